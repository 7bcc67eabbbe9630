/*
 * Keys that come as control sequences: xterm's, the kitty keyboard protocol's, and those of
 * Windows Terminal's win32-input-mode.
 */
#ifndef TERM_KEY_REPORTS_H
#define TERM_KEY_REPORTS_H

#include "term/event.h"

enum { PARAMETER_FIELDS = 5, PARAMETER_SUBFIELDS = 3 };

/* `97;5:3` is field[0][0] = 97, field[1][0] = 5 and field[1][1] = 3. What is absent is 0. */
struct parameters {
    char prefix, intermediate;
    int field[PARAMETER_FIELDS][PARAMETER_SUBFIELDS];
};

/* What the keys so far have shown. Starts as {0}. */
struct key_reports {
    bool has_released; /* some terminals promise releases and send none, so only this is proof */
    bool is_non_latin; /* the layout, going by the last letter */
    int last_down;     /* win32-input-mode does not mark a repeat */
};

/* Each returns EVENT_NONE for a key that is of no use. */
struct event key_reports_plain(int key);
struct event key_reports_ss3(int final);
struct event key_reports_csi(struct key_reports *reports, int final, const struct parameters *with);

#endif
