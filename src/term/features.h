/* What this terminal can do: guessed from terminfo and the locale, and then asked of it. */
#ifndef TERM_FEATURES_H
#define TERM_FEATURES_H

#include "term/device.h"
#include "term/event.h"
#include "term/look.h"

enum key_protocol { KEYS_PLAIN, KEYS_WIN32, KEYS_KITTY };

struct features {
    struct look look; /* the one that suits it */
    enum device device;
    bool may_take_utf8, locale_says_utf8;
    bool awaits_width;
    bool ignores_client; /* its answers say nothing of the terminal that it is shown on */
    bool mouse_holds_escape;
    enum key_protocol best_keys, keys_on;
};

/* Call it before ncurses starts. */
struct features features_guess(const char *type);

/* The screen must be painted afresh afterwards. Pass whatever comes back to features_note. */
void features_ask(struct features *features, bool about_width);
void features_note(struct features *features, struct event answer);

void features_ask_status(void);

/* The mouse and focus reports. */
void features_switch_reports(const struct features *features, bool on);

/* Does nothing if the terminal has not said that it has them. */
void features_switch_releases(struct features *features, bool on);

#endif
