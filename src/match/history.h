/*
 * The controls that led to the present moment of a game. A save marks a moment and keeps the runs
 * before it alive, so all the lines of play form a tree, and one path through it is the history.
 */
#ifndef MATCH_HISTORY_H
#define MATCH_HISTORY_H

#include "match/match.h"

struct timed_run;

/* Starts as {0}, at any tick of a game. */
struct history {
    struct timed_run **runs;
    int count, capacity;
};

/* After the run has been played, from this tick. */
void history_add(struct history *history, int64_t start, struct control_run run);

/* The present moment, which lasts until it is forgotten. It is NULL before the first run. */
struct timed_run *history_mark(const struct history *history);
void history_forget(struct timed_run *mark);

/* Makes the mark the present. Returns the tick up to which the history is as it was. */
int64_t history_return(struct history *history, struct timed_run *mark);

/* Plays a match that is somewhere in this history on to a later tick of it. */
void history_play(const struct history *history, struct match *match, int64_t tick);

void history_free(struct history *history);

#endif
