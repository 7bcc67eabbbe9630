/*
 * Turns a match into a script that needs nothing else: the whole pack, every setting, and the
 * controls as they were applied. The caller writes the heading to a file, and then `out` as it
 * grows.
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

/* All that comes before `out`. On failure errno says why. */
bool recorder_write_heading(int fd, const struct setup *setup, time_t now);

void recorder_begin(struct recorder *recorder, const struct match *match);

/* After each tick. */
void recorder_tick(struct recorder *recorder, const struct match *match);

/* Brings the text up to date. */
void recorder_write_held(struct recorder *recorder);

/*
 * Brings the text up to date and ends it with `expect hash`, so that no control line counts as
 * cut off when an editor strips the last newline.
 */
void recorder_checkpoint(struct recorder *recorder, const struct match *match);

/* The same, even if no tick has been played since the last. */
void recorder_write_hash(struct recorder *recorder, const struct match *match);

/* The last lines of a finished game: its player and its result. */
void recorder_sign(struct recorder *recorder, const struct match *match, const char *player);

#endif
