#include "term/decoder.h"

#include <stdlib.h>
#include <string.h>

#define ESCAPE_WAIT (50 * MILLISECOND)
#define SEQUENCE_WAIT (250 * MILLISECOND)
#define PASTE_WAIT (2 * SECOND)

enum { PASTE_BEGINS = 200, PASTE_ENDS = 201 };
enum { LARGEST_NUMBER = 0x10ffff };

static struct parameters parse(const struct decoder *decoder)
{
    struct parameters parsed = {0};
    int field = 0;
    int subfield = 0;
    for (int i = 0; i < decoder->length; i++) {
        char byte = decoder->body[i];
        if (byte == ';') {
            field++;
            subfield = 0;
        } else if (byte == ':') {
            subfield++;
        } else if (byte < '0') {
            parsed.intermediate = byte;
        } else if (byte > '9') {
            parsed.prefix = byte;
        } else if (field < PARAMETER_FIELDS && subfield < PARAMETER_SUBFIELDS) {
            int *number = &parsed.field[field][subfield];
            *number = min_int(*number * 10 + (byte - '0'), LARGEST_NUMBER);
        }
    }
    return parsed;
}

static struct event pointer_event(int buttons, int column, int row, bool pressed)
{
    enum { WHICH = 3, MOTION = 32, WHEEL = 64 };
    static const int turns[WHICH + 1] = {KEYCODE_UP, KEYCODE_DOWN};
    if (buttons & WHEEL) {
        int turn = pressed && !(buttons & MOTION) ? turns[buttons & WHICH] : KEYCODE_NONE;
        return (struct event){.kind = turn ? EVENT_WHEEL : EVENT_NONE, .key = turn};
    }
    bool clicked = pressed && !(buttons & MOTION) && (buttons & WHICH) != WHICH;
    return (struct event){
        .kind = clicked ? EVENT_CLICK : EVENT_POINTER, .column = column - 1, .row = row - 1};
}

static struct event answer_event(int final, const struct parameters *with)
{
    enum { WIN32_INPUT_MODE = 9001, SYNCHRONIZED_OUTPUT = 2026, MODE_SET = 1, MODE_RESET = 2 };
    int first = with->field[0][0];
    int second = with->field[1][0];
    if (with->prefix == '>' && final == 'c')
        return (struct event){.kind = EVENT_IDENTITY, .model = first, .version = second};
    bool has_mode =
        with->prefix == '?' && final == 'y' && (second == MODE_SET || second == MODE_RESET);
    if (has_mode && first == WIN32_INPUT_MODE)
        return event_of(EVENT_HAS_WIN32_KEYS);
    if (has_mode && first == SYNCHRONIZED_OUTPUT)
        return event_of(EVENT_HAS_SYNCHRONIZED_OUTPUT);
    return event_of(with->prefix == '?' && final == 'u' ? EVENT_HAS_KITTY_KEYS : EVENT_NONE);
}

static struct event finish_csi(struct decoder *decoder, int final)
{
    struct parameters with = parse(decoder);
    int first = with.field[0][0];
    if (with.prefix == '<' && (final == 'M' || final == 'm'))
        return pointer_event(first, with.field[1][0], with.field[2][0], final == 'M');
    if (with.prefix || with.intermediate)
        return answer_event(final, &with);
    if (final == '~' && (first == PASTE_BEGINS || first == PASTE_ENDS))
        decoder->in_paste = first == PASTE_BEGINS;
    switch (final) {
    case 'n':
        return event_of(EVENT_STATUS);
    case 'R':
        return (struct event){
            .kind = EVENT_CURSOR, .column = with.field[1][0] - 1, .row = first - 1};
    case 'I':
        return event_of(EVENT_FOCUS_GAINED);
    case 'O':
        decoder->keys.last_down = 0; /* its release goes to another window */
        return event_of(EVENT_FOCUS_LOST);
    case 'M':
    case '[': /* the Linux console's function keys have one more byte */
        decoder->state = decoder->length ? DECODING_TEXT
                         : final == 'M'  ? DECODING_OLD_MOUSE
                                         : DECODING_SKIPPED;
        return event_of(EVENT_NONE);
    default:
        return key_reports_csi(&decoder->keys, final, &with);
    }
}

/* The answer is `11;rgb:RRRR/GGGG/BBBB`, with one to four digits to a colour. */
static struct event finish_osc(const struct decoder *decoder)
{
    static const char start[] = "11;rgb:";
    static const int weights[] = {3, 6, 1};
    if (strncmp(decoder->body, start, strlen(start)) != 0)
        return event_of(EVENT_NONE);
    const char *colour = decoder->body + strlen(start);
    long brightness = 0;
    for (int i = 0; i < COUNT_OF(weights) && colour; i++) {
        brightness += weights[i] * strtol((char[]){colour[0], '\0'}, NULL, 16);
        colour = strchr(colour, '/');
        colour = colour ? colour + 1 : NULL;
    }
    return event_of(brightness >= 80 ? EVENT_LIGHT_BACKGROUND : EVENT_DARK_BACKGROUND);
}

static void enter(struct decoder *decoder, enum decoding state)
{
    decoder->state = state;
    decoder->length = 0;
    decoder->body[0] = '\0';
}

static void collect(struct decoder *decoder, unsigned char byte)
{
    if (decoder->length < COUNT_OF(decoder->body) - 1) {
        decoder->body[decoder->length++] = (char)byte;
        decoder->body[decoder->length] = '\0';
    }
}

static struct event feed_text(struct decoder *decoder, unsigned char byte)
{
    enter(decoder, byte == KEYCODE_ESCAPE ? DECODING_ESCAPE : DECODING_TEXT);
    if (byte < 0x80) {
        decoder->character = (mbstate_t){0};
        int key = byte == '\n' ? KEYCODE_ENTER : byte == '\b' ? KEYCODE_BACKSPACE : byte;
        return key_reports_plain(byte == KEYCODE_ESCAPE ? KEYCODE_NONE : key);
    }
    wchar_t character = 0;
    if (mbrtowc(&character, (const char *)&byte, 1, &decoder->character) == (size_t)-1)
        decoder->character = (mbstate_t){0};
    return key_reports_plain(character < KEYCODE_UP ? (int)character : KEYCODE_NONE);
}

static struct event feed_old_mouse(struct decoder *decoder, unsigned char byte)
{
    collect(decoder, (unsigned char)(byte - ' '));
    if (decoder->length < 3)
        return event_of(EVENT_NONE);
    const unsigned char *body = (const unsigned char *)decoder->body;
    decoder->state = DECODING_TEXT;
    return pointer_event(body[0], body[1], body[2], true);
}

static struct event feed_sequence(struct decoder *decoder, unsigned char byte)
{
    enum { BELL = 7 };
    if (decoder->state == DECODING_OSC && (byte == BELL || byte == KEYCODE_ESCAPE)) {
        decoder->state = byte == BELL ? DECODING_TEXT : DECODING_SKIPPED;
        return finish_osc(decoder);
    }
    if (byte < ' ') /* so Ctrl-C works in the middle of anything */
        return feed_text(decoder, byte);
    if (decoder->state == DECODING_OLD_MOUSE)
        return feed_old_mouse(decoder, byte);
    if (decoder->state == DECODING_OSC || (decoder->state != DECODING_SKIPPED && byte < '@')) {
        collect(decoder, byte);
        return event_of(EVENT_NONE);
    }
    enum decoding state = decoder->state;
    decoder->state = DECODING_TEXT;
    if (state == DECODING_SS3)
        return key_reports_ss3(byte);
    return state == DECODING_CSI ? finish_csi(decoder, byte) : event_of(EVENT_NONE);
}

int decoder_feed(struct decoder *decoder, unsigned char byte, nanos now,
                 struct event events[DECODER_MOST_EVENTS])
{
    int count = 0;
    if (now - decoder->last_byte > SEQUENCE_WAIT && decoder->state != DECODING_ESCAPE)
        decoder->state = DECODING_TEXT;
    decoder->in_paste &= now - decoder->last_byte < PASTE_WAIT;
    decoder->last_byte = now;

    bool after_escape = decoder->state == DECODING_ESCAPE;
    if ((after_escape || decoder->state == DECODING_LATE_ESCAPE) && (byte == '[' || byte == ']')) {
        enter(decoder, byte == '[' ? DECODING_CSI : DECODING_OSC);
        return 0;
    }
    if (after_escape && byte == 'O') {
        enter(decoder, DECODING_SS3);
        return 0;
    }
    if (after_escape)
        events[count++] = key_reports_plain(KEYCODE_ESCAPE);
    events[count] = decoder->state <= DECODING_LATE_ESCAPE ? feed_text(decoder, byte)
                                                           : feed_sequence(decoder, byte);
    count += events[count].kind != EVENT_NONE;
    for (int i = 0; decoder->in_paste && i < count; i++)
        events[i].kind = events[i].kind == EVENT_KEY ? EVENT_PASTE : events[i].kind;
    return count;
}

nanos decoder_deadline(const struct decoder *decoder)
{
    return decoder->state == DECODING_ESCAPE ? decoder->last_byte + ESCAPE_WAIT : NEVER;
}

struct event decoder_expire(struct decoder *decoder)
{
    if (decoder->state != DECODING_ESCAPE)
        return event_of(EVENT_NONE);
    decoder->state = DECODING_LATE_ESCAPE;
    return key_reports_plain(KEYCODE_ESCAPE);
}
