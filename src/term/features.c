#include "term/features.h"

#include "term/presenter.h"

#include <stdlib.h>

#define CSI "\033["
#define ASK_STATUS CSI "5n"
#define ASK_RELEASES CSI "?u"
#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_BLOCK_WIDTH "\r█" CSI "6n\r"
/* Mouse motion, its modern encoding, focus reports and marked pastes. terminfo turns none of them
 * on. */
#define REPORTS_ON CSI "?1003h" CSI "?1006h" CSI "?1004h" CSI "?2004h"
#define REPORTS_OFF CSI "?1003l" CSI "?1006l" CSI "?1004l" CSI "?2004l"
/* Every key as a sequence, with its releases and with the text that it types. */
#define RELEASES_ON CSI ">27u"
#define RELEASES_OFF CSI "<u"

static void send(const char *sequence)
{
    /* A failure here means a hang-up, which the next read reports. */
    fputs(sequence, stdout);
    fflush(stdout);
}

/* By the locale's name: over SSH it describes the far terminal, and is often not installed here. */
static bool takes_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale)
            return strcasestr(locale, "utf-8") || strcasestr(locale, "utf8");
    }
    return false;
}

/*
 * ncurses itself always runs in UTF-8. That also keeps it from using REP and the VT100's line
 * characters, which terminals that claim to be xterm get wrong.
 */
static enum glyphs glyphs_of(const char *type)
{
    if (!takes_utf8() || strncmp(type, "vt", 2) == 0)
        return GLYPHS_ASCII;
    return strncmp(type, "linux", strlen("linux")) == 0 ? GLYPHS_BLOCKS : GLYPHS_UNICODE;
}

struct features features_guess(const char *type)
{
    const char *no_colour = getenv("NO_COLOR");
    return (struct features){
        .look = {.glyphs = glyphs_of(type ? type : ""), .colour = !no_colour || !*no_colour}};
}

void features_ask(struct features *features, bool about_width)
{
    send(ASK_RELEASES);
    /* Old consoles would print this question, or hang on it. */
    if (presenter_has_colour() && features->look.glyphs != GLYPHS_BLOCKS)
        send(ASK_BACKGROUND);
    features->awaits_block_width = about_width && features->look.glyphs != GLYPHS_ASCII;
    if (features->awaits_block_width)
        send(ASK_BLOCK_WIDTH);
}

void features_note(struct features *features, struct event answer)
{
    if (answer.kind == EVENT_HAS_RELEASES) {
        features->has_releases = true;
    } else if (answer.kind != EVENT_CURSOR) {
        features->look.light = answer.kind == EVENT_LIGHT_BACKGROUND;
    } else if (features->awaits_block_width) {
        features->awaits_block_width = false;
        if (answer.column > 1) /* double width, or not UTF-8 at all */
            features->look.glyphs = GLYPHS_ASCII;
    }
}

void features_ask_status(void)
{
    send(ASK_STATUS);
}

void features_switch_reports(bool on)
{
    send(on ? REPORTS_ON : REPORTS_OFF);
}

bool features_switch_releases(struct features *features, bool on)
{
    if (features->has_releases && on != features->releases_on)
        send(on ? RELEASES_ON : RELEASES_OFF);
    features->releases_on = features->has_releases && on;
    return features->releases_on;
}
