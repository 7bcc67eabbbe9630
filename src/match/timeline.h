/*
 * One game of a script, with seeking both ways. A runner reads ahead and leaves snapshots behind
 * it; a second match shows any moment by copying the snapshot before it and playing on.
 */
#ifndef MATCH_TIMELINE_H
#define MATCH_TIMELINE_H

#include "match/runner.h"

struct timed_run {
    int64_t start;
    struct control_run run;
};

/* Starts as {.runner = runner}. */
struct timeline {
    struct runner *runner;
    struct match shown;   /* shown.now is NULL until a game has begun */
    int64_t length;       /* in ticks, so far */
    enum step stopped;    /* why reading last stopped: STEP_CONTROLS if it could go on */
    struct text *printed; /* optional: gets what `overscan run` would print */

    struct timed_run *runs;
    int run_count;
    char *snapshots;
    int snapshot_count;
    int64_t ticks_per_snapshot;
};

/* Reads about this many more ticks, unless the game has ended or the script has stopped. */
void timeline_read(struct timeline *timeline, int64_t ticks);

/* After STEP_END: reads on to the next game, if there is one. */
void timeline_next_game(struct timeline *timeline);

void timeline_seek(struct timeline *timeline, int64_t tick);

/* Leaves the runner open. */
void timeline_free(struct timeline *timeline);

#endif
