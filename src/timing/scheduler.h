/*
 * The fixed tick scheduler. Deadlines are absolute, so lateness never accumulates, and the caller
 * supplies the clock. Frames may be dropped; ticks never are.
 */
#ifndef TIMING_SCHEDULER_H
#define TIMING_SCHEDULER_H

#include "timing/clock.h"

/* Catching up on more than this would play part of the game unseen. */
#define SCHEDULER_STALL (250 * MILLISECOND)

/* A moving screen wakes once for each frame, on a tick, and runs the ticks that are due. */
struct scheduler {
    nanos period, next_tick;
    nanos frame_period, next_frame;
};

/* The first tick and the first frame are due at once. */
void scheduler_start(struct scheduler *scheduler, nanos period, int frames_per_second, nanos now);

/* Leaves the ticks as they are. */
void scheduler_set_frame_rate(struct scheduler *scheduler, int frames_per_second);

/* The deadline of the first tick that brings a frame. */
nanos scheduler_wake(const struct scheduler *scheduler);

/* For after a key: its effect should not wait for the next frame. */
void scheduler_hurry(struct scheduler *scheduler);

/* Whether the next tick is so overdue that the game should pause instead. */
bool scheduler_stalled(const struct scheduler *scheduler, nanos now);

/* Takes one tick if one is due. */
bool scheduler_take(struct scheduler *scheduler, nanos now);

/* The same for a frame, after at least one tick. */
bool scheduler_take_frame(struct scheduler *scheduler, nanos now);

#endif
