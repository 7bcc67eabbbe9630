/*
 * One game of a script, with seeking both ways. A runner reads ahead and leaves snapshots behind
 * it; a second match shows any moment by copying the snapshot before it and playing on. Where the
 * script restores a save, the timeline becomes the line of play that survives.
 */
#ifndef MATCH_TIMELINE_H
#define MATCH_TIMELINE_H

#include "match/runner.h"

/* A script can go on for ever, and what is read whole must not. */
enum { TIMELINE_MOST_HOURS = 12 };

/* Starts as {.runner = runner}. */
struct timeline {
    struct runner *runner;
    struct match shown;   /* shown.now is NULL until a game has begun */
    int64_t length;       /* in ticks, so far */
    enum step stopped;    /* why reading last stopped: STEP_CONTROLS if it could go on */
    struct text *printed; /* optional: gets what `overscan run` would print */

    char *snapshots;
    int snapshot_count;
    int64_t ticks_per_snapshot;
};

/* Reads about this many more ticks, unless the game has ended or the script has stopped. */
void timeline_read(struct timeline *timeline, int64_t ticks);

/* At first, or after STEP_END: reads on to the next game, and returns whether there is one. */
bool timeline_next_game(struct timeline *timeline);

/* Reads on to the end of the game. Returns false, having stopped, if it is too long for that. */
bool timeline_read_game(struct timeline *timeline);

void timeline_seek(struct timeline *timeline, int64_t tick);

/* Shows the next tick, and reads ahead for it as far as a restore could undo. False at the end. */
bool timeline_step(struct timeline *timeline);

/* Reads the game whole and seeks the tick, which is as --tick takes it. NULL is the end. */
bool timeline_seek_typed(struct timeline *timeline, const char *tick, struct problems *problems);

/* And its runner. */
void timeline_close(struct timeline *timeline);

#endif
