/*
 * The fixed tick scheduler. Deadlines are absolute, so lateness never accumulates, and the caller
 * supplies the clock. Frames may be dropped; ticks never are.
 */
#ifndef TIMING_SCHEDULER_H
#define TIMING_SCHEDULER_H

#include "timing/clock.h"

/* Catching up on more than this would play part of the game unseen. */
#define SCHEDULER_STALL (250 * MILLISECOND)

struct scheduler {
    nanos period;
    nanos next_tick;
};

/* The first tick falls due at `first_tick`. */
void scheduler_start(struct scheduler *scheduler, nanos period, nanos first_tick);

/* The deadline of the first tick that is due at or after `moment`. */
nanos scheduler_tick_after(const struct scheduler *scheduler, nanos moment);

/* Whether the next tick is so overdue that the game should pause instead. */
bool scheduler_stalled(const struct scheduler *scheduler, nanos now);

/* Takes one tick if one is due. */
bool scheduler_take(struct scheduler *scheduler, nanos now);

#endif
