/* What this terminal can do: guessed from its name and locale, and then asked of it. */
#ifndef TERM_FEATURES_H
#define TERM_FEATURES_H

#include "term/event.h"
#include "term/look.h"

struct features {
    struct look look; /* the one that suits it */
    bool has_releases;
    bool awaits_block_width;
    bool releases_on;
};

struct features features_guess(const char *type);

/* The screen must be painted afresh afterwards. Pass whatever comes back to features_note. */
void features_ask(struct features *features, bool about_width);
void features_note(struct features *features, struct event answer);

void features_ask_status(void);

/* The mouse and focus reports. */
void features_switch_reports(bool on);

/* Does nothing if the terminal has not said that it has them. Returns whether they are on. */
bool features_switch_releases(struct features *features, bool on);

#endif
