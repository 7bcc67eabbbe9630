#include "term/features.h"

#include "term/presenter.h"

#include <stdlib.h>

#define CSI "\033["
#define ASK_STATUS CSI "5n"
#define ASK_KITTY_KEYS CSI "?u"
#define ASK_WIN32_KEYS CSI "?9001$p"
#define ASK_SYNCHRONIZED CSI "?2026$p"
#define ASK_IDENTITY CSI ">c"
#define ASK_BACKGROUND "\033]11;?\033\\"
/*
 * This sign takes one column only in UTF-8, and two wherever blocks do. Unlike a block, it has no
 * byte that an 8-bit terminal would take for a control.
 */
#define ASK_WIDTH "\r°" CSI "6n\r"
#define UNPROTECT CSI "0\"q"
#define CLEAR_TAB_STOPS CSI "3g"
#define SET_NEXT_TAB_STOP CSI "8C\033H"
/* Drags, then all motion for the terminals that have that too, and the modern encoding. */
#define MOUSE_ON CSI "?1002h" CSI "?1003h" CSI "?1006h"
#define MOUSE_OFF CSI "?1003l" CSI "?1002l" CSI "?1006l"
/* Focus reports and marked pastes. */
#define REPORTS_ON CSI "?1004h" CSI "?2004h"
#define REPORTS_OFF CSI "?1004l" CSI "?2004l"

/* Every key as a sequence, with its releases, its place and the text that it types. */
static const struct {
    const char *on, *off;
} key_modes[] = {[KEYS_PLAIN] = {"", ""},
                 [KEYS_WIN32] = {CSI "?9001h", CSI "?9001l"},
                 [KEYS_KITTY] = {CSI ">31u", CSI "<u"}};

static void send(const char *sequence)
{
    /* A failure here means a hang-up, which the next read reports. */
    fputs(sequence, stdout);
    fflush(stdout);
}

/* Only its name is of use: over SSH it is often not installed here. */
static const char *locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale)
            return locale;
    }
    return "";
}

/*
 * ncurses itself always runs in UTF-8. That also keeps it from using REP and the VT100's line
 * characters, which terminals that claim to be xterm get wrong.
 */
static enum glyphs glyphs_of(const struct features *features, bool takes_utf8)
{
    if (!takes_utf8 || !features->may_take_utf8)
        return GLYPHS_ASCII;
    return features->device == DEVICE_CONSOLE ? GLYPHS_BLOCKS : GLYPHS_UNICODE;
}

struct features features_guess(const char *type)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *locale = locale_name();
    struct features features = {.look.colour = !no_colour || !*no_colour,
                                .device = device_of(type),
                                .locale_says_utf8 =
                                    strcasestr(locale, "utf-8") || strcasestr(locale, "utf8")};
    features.may_take_utf8 = features.device != DEVICE_HARDWARE && strcmp(locale, "C") != 0 &&
                             strcmp(locale, "POSIX") != 0;
    features.look.glyphs = glyphs_of(&features, features.locale_says_utf8);
    return features;
}

void features_ask(struct features *features, bool about_width)
{
    send(ASK_KITTY_KEYS);
    /* Consoles would print these questions, or hang on them. */
    if (features->device == DEVICE_WINDOW)
        send(presenter_has_colour() ? ASK_WIN32_KEYS ASK_SYNCHRONIZED ASK_IDENTITY ASK_BACKGROUND
                                    : ASK_WIN32_KEYS ASK_SYNCHRONIZED ASK_IDENTITY);
    features->awaits_width = about_width && features->may_take_utf8;
    if (features->awaits_width)
        send(ASK_WIDTH);
}

/*
 * No question reveals these two habits, but both programs say who they are. While the mouse is on,
 * GNU screen 4.7 to 4.9 keeps an Esc until the next key. tmux always counts columns in UTF-8, but
 * draws underscores if its locale is another.
 */
static void note_identity(struct features *features, struct event answer)
{
    enum { SCREEN = 'S', TMUX = 'T', FIRST_HOLDING = 40700, FIRST_MENDED = 50000 };
    features->ignores_client = answer.model == TMUX;
    features->mouse_holds_escape =
        answer.model == SCREEN && answer.version >= FIRST_HOLDING && answer.version < FIRST_MENDED;
    if (features->mouse_holds_escape)
        send(MOUSE_OFF);
}

/* To an 8-bit terminal, the bytes of a block protect cells from being cleared and set tab stops. */
static void undo_stray_controls(void)
{
    enum { TAB_STOPS = 32 };
    send(UNPROTECT CLEAR_TAB_STOPS "\r");
    for (int i = 0; i < TAB_STOPS; i++)
        fputs(SET_NEXT_TAB_STOP, stdout);
    send("\r");
}

static void note_width(struct features *features, int columns)
{
    bool is_believed = features->locale_says_utf8 || !features->ignores_client;
    if (!features->awaits_width)
        return;
    features->awaits_width = false;
    if (columns != 1 && features->look.glyphs != GLYPHS_ASCII)
        undo_stray_controls();
    features->look.glyphs = glyphs_of(features, columns == 1 && is_believed);
}

void features_note(struct features *features, struct event answer)
{
    if (answer.kind == EVENT_HAS_KITTY_KEYS)
        features->best_keys = KEYS_KITTY;
    else if (answer.kind == EVENT_HAS_WIN32_KEYS && features->best_keys == KEYS_PLAIN)
        features->best_keys = KEYS_WIN32;
    else if (answer.kind == EVENT_HAS_SYNCHRONIZED_OUTPUT)
        features->look.synchronized = true;
    else if (answer.kind == EVENT_IDENTITY)
        note_identity(features, answer);
    else if (answer.kind == EVENT_CURSOR)
        note_width(features, answer.column);
    else if (answer.kind == EVENT_LIGHT_BACKGROUND || answer.kind == EVENT_DARK_BACKGROUND)
        features->look.light = answer.kind == EVENT_LIGHT_BACKGROUND;
}

void features_ask_status(void)
{
    send(ASK_STATUS);
}

void features_switch_reports(const struct features *features, bool on)
{
    if (!features->mouse_holds_escape)
        send(on ? MOUSE_ON : MOUSE_OFF);
    send(on ? REPORTS_ON : REPORTS_OFF);
}

void features_switch_releases(struct features *features, bool on)
{
    enum key_protocol wanted = on ? features->best_keys : KEYS_PLAIN;
    if (wanted != features->keys_on) {
        send(key_modes[features->keys_on].off);
        send(key_modes[wanted].on);
    }
    features->keys_on = wanted;
}
