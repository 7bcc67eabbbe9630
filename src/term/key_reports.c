#include "term/key_reports.h"

/* One key's movement, whichever protocol told of it. */
struct stroke {
    int key;   /* without Shift, if the protocol says */
    int text;  /* what it types, or 0 */
    int place; /* the key that a US keyboard has there, or 0 */
    bool shift, control, repeated, released;
};

static bool is_a_to_z(int key)
{
    return key >= 'a' && key <= 'z';
}

struct event key_reports_plain(int key)
{
    return (struct event){.kind = key ? EVENT_KEY : EVENT_NONE,
                          .key = key,
                          .base_key = key,
                          .place = key_usual_place(key)};
}

/* Greek has a semicolon where Q would be, but so has a Dvorak layout: the other keys tell. */
static int place_of(struct key_reports *reports, struct stroke stroke)
{
    if (key_is_non_latin(stroke.key)) {
        reports->is_non_latin = true;
        return stroke.place ? stroke.place : key_usual_place(stroke.key);
    }
    if (is_a_to_z(stroke.key))
        reports->is_non_latin = false;
    return reports->is_non_latin && is_a_to_z(stroke.place) ? stroke.place : KEYCODE_NONE;
}

static struct event event_of_stroke(struct key_reports *reports, struct stroke stroke)
{
    struct event event = key_reports_plain(stroke.key ? stroke.key : stroke.text);
    int place = place_of(reports, stroke);
    int latin = place ? place : stroke.key;
    event.place = stroke.shift && place == '/' ? '?' : place;
    if (stroke.control && is_a_to_z(latin)) {
        event.key = KEYCODE_CONTROL(latin);
        event.place = KEYCODE_NONE;
    } else if (stroke.text) {
        event.key = stroke.text;
    } else if (stroke.shift && stroke.key == '/') { /* some terminals leave the text out */
        event.key = '?';
    }
    reports->has_released |= stroke.released;
    event.will_release = reports->has_released;
    event.repeated = stroke.repeated;
    if (event.kind == EVENT_KEY && stroke.released)
        event.kind = EVENT_RELEASE;
    return event;
}

static int key_of_letter(int final)
{
    if (final >= 'A' && final <= 'D')
        return KEYCODE_UP + (final - 'A');
    return final == 'H' ? KEYCODE_HOME : final == 'F' ? KEYCODE_END : KEYCODE_NONE;
}

static int key_of_tilde(int number)
{
    static const int keys[] = {
        [1] = KEYCODE_HOME,      [3] = KEYCODE_BACKSPACE, [4] = KEYCODE_END, [5] = KEYCODE_PAGE_UP,
        [6] = KEYCODE_PAGE_DOWN, [7] = KEYCODE_HOME,      [8] = KEYCODE_END};
    return number < COUNT_OF(keys) ? keys[number] : KEYCODE_NONE;
}

/* kitty numbers the keypad, and keys such as Shift, in Unicode's private area. */
static int key_of_kitty(int number)
{
    enum { PRIVATE_FIRST = 0xe000, PRIVATE_LAST = 0xf8ff };
    enum { KEYPAD_TYPED = 57399, KEYPAD_MOVES = 57417 };
    static const char typed[] = "0123456789./*-+\r=,";
    static const int moves[] = {KEYCODE_LEFT,    KEYCODE_RIGHT,     KEYCODE_UP,   KEYCODE_DOWN,
                                KEYCODE_PAGE_UP, KEYCODE_PAGE_DOWN, KEYCODE_HOME, KEYCODE_END};
    if (number >= KEYPAD_TYPED && number < KEYPAD_MOVES)
        return typed[number - KEYPAD_TYPED];
    if (number >= KEYPAD_MOVES && number < KEYPAD_MOVES + COUNT_OF(moves))
        return moves[number - KEYPAD_MOVES];
    return number >= PRIVATE_FIRST && number <= PRIVATE_LAST ? KEYCODE_NONE : number;
}

static struct event kitty_event(struct key_reports *reports, int key, const struct parameters *with)
{
    enum { SHIFT = 1, CONTROL = 4, REPEAT = 2, RELEASE = 3 };
    int modifiers = max_int(with->field[1][0] - 1, 0);
    return event_of_stroke(reports, (struct stroke){.key = key,
                                                    .text = with->field[2][0],
                                                    .place = with->field[0][2],
                                                    .shift = modifiers & SHIFT,
                                                    .control = modifiers & CONTROL,
                                                    .repeated = with->field[1][1] == REPEAT,
                                                    .released = with->field[1][1] == RELEASE});
}

/* Windows numbers the letters of a non-Latin layout by their places on a US keyboard. */
static int key_of_windows(int virtual_key)
{
    static const int keys[] = {
        [0x08] = KEYCODE_BACKSPACE, [0x21] = KEYCODE_PAGE_UP, [0x22] = KEYCODE_PAGE_DOWN,
        [0x23] = KEYCODE_END,       [0x24] = KEYCODE_HOME,    [0x25] = KEYCODE_LEFT,
        [0x26] = KEYCODE_UP,        [0x27] = KEYCODE_RIGHT,   [0x28] = KEYCODE_DOWN,
        [0x2e] = KEYCODE_BACKSPACE};
    if (virtual_key >= 'A' && virtual_key <= 'Z')
        return key_fold(virtual_key);
    return virtual_key < COUNT_OF(keys) ? keys[virtual_key] : KEYCODE_NONE;
}

/* The fields are the virtual key, scan code, UTF-16 unit, whether it is down, and modifiers. */
static struct event win32_event(struct key_reports *reports, const struct parameters *with)
{
    enum { ALT = 0x3, CONTROL = 0xc, SURROGATE_FIRST = 0xd800, SURROGATE_LAST = 0xdfff };
    int virtual_key = with->field[0][0];
    int text = with->field[2][0];
    bool down = with->field[3][0];
    int modifiers = with->field[4][0];
    if ((text >= SURROGATE_FIRST && text <= SURROGATE_LAST) || (!virtual_key && !down))
        return event_of(EVENT_NONE);
    if (!virtual_key)
        return text && text < 0x80 ? (struct event){.kind = EVENT_WRAPPED_BYTE, .key = text}
                                   : key_reports_plain(text);

    int named = key_of_windows(virtual_key);
    bool is_letter = is_a_to_z(named);
    bool control = modifiers & CONTROL && !(modifiers & ALT); /* both together are AltGr */
    struct stroke stroke = {.key = named,
                            .control = control,
                            .repeated = down && virtual_key == reports->last_down,
                            .released = !down};
    if (!named || (is_letter && !control)) {
        stroke.key = text || down ? key_fold(text) : virtual_key; /* a release may have no text */
        stroke.text = text;
        stroke.place = named;
    }
    if (down || virtual_key == reports->last_down)
        reports->last_down = down ? virtual_key : 0;
    struct event event = event_of_stroke(reports, stroke);
    event.base_key = virtual_key;
    return event;
}

/* In application mode the keypad sends the letters that lie 64 above its characters. */
struct event key_reports_ss3(int final)
{
    bool is_keypad = final == 'M' || (final >= 'j' && final <= 'y');
    return key_reports_plain(is_keypad ? final - 64 : key_of_letter(final));
}

struct event key_reports_csi(struct key_reports *reports, int final, const struct parameters *with)
{
    int first = with->field[0][0];
    switch (final) {
    case '_':
        return win32_event(reports, with);
    case 'u':
        return kitty_event(reports, key_of_kitty(first), with);
    case '~':
        return kitty_event(reports, key_of_tilde(first),
                           &(struct parameters){.field[1][1] = with->field[1][1]});
    default:
        return kitty_event(reports, key_of_letter(final), with);
    }
}
