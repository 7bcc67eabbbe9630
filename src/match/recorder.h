/*
 * Turns a match into a script that needs nothing else: the whole pack, every setting, and the
 * controls as they were applied. It only makes text; the caller writes `out` to a file.
 */
#ifndef MATCH_RECORDER_H
#define MATCH_RECORDER_H

#include "match/match.h"

#include <time.h>

/* Starts as {0}. */
struct recorder {
    struct text out;
    struct controls held;
    int64_t held_ticks;
    int64_t unchecked_ticks; /* since the last hash */
    bool marked_piloted;
};

void recorder_begin(struct recorder *recorder, const struct match *match, time_t now);

/* After each tick. */
void recorder_tick(struct recorder *recorder, const struct match *match);

/*
 * Brings the text up to date and ends it with `expect hash`, so that no control line counts as
 * cut off when an editor strips the last newline.
 */
void recorder_checkpoint(struct recorder *recorder, const struct match *match);

/* The last lines of a finished game: its player and its result. */
void recorder_sign(struct recorder *recorder, const struct match *match, const char *player);

#endif
