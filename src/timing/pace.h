/* When a moving screen wakes: once for each frame, on a tick, running the ticks that are due. */
#ifndef TIMING_PACE_H
#define TIMING_PACE_H

#include "timing/scheduler.h"

/* For which a finished game's last effects run. */
#define ENDING_TIME (1200 * MILLISECOND)

struct pace {
    struct scheduler ticks;
    nanos frame_period;
    nanos next_frame;
};

/* The first tick and the first frame are due at once. */
static inline void pace_start(struct pace *pace, nanos tick_period, int frames_per_second,
                              nanos now)
{
    scheduler_start(&pace->ticks, tick_period, now);
    pace->frame_period = SECOND / frames_per_second;
    pace->next_frame = now;
}

static inline nanos pace_wake(const struct pace *pace)
{
    return scheduler_tick_after(&pace->ticks, pace->next_frame);
}

/* For after a key: its effect should not wait for the next frame. */
static inline void pace_hurry(struct pace *pace)
{
    pace->next_frame = earlier_of(pace->next_frame, pace->ticks.next_tick);
}

/* Call it after running at least one tick. */
static inline bool pace_take_frame(struct pace *pace, nanos now)
{
    if (pace->next_frame > now)
        return false;
    pace->next_frame = later_of(pace->next_frame + pace->frame_period, now);
    return true;
}

#endif
