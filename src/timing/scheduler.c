#include "timing/scheduler.h"

void scheduler_start(struct scheduler *scheduler, nanos period, int frames_per_second, nanos now)
{
    *scheduler = (struct scheduler){period, now, SECOND / frames_per_second, now};
}

void scheduler_set_frame_rate(struct scheduler *scheduler, int frames_per_second)
{
    scheduler->frame_period = SECOND / frames_per_second;
}

nanos scheduler_wake(const struct scheduler *scheduler)
{
    nanos ahead = later_of(0, scheduler->next_frame - scheduler->next_tick);
    nanos ticks = (ahead + scheduler->period - 1) / scheduler->period;
    return scheduler->next_tick + ticks * scheduler->period;
}

void scheduler_hurry(struct scheduler *scheduler)
{
    scheduler->next_frame = earlier_of(scheduler->next_frame, scheduler->next_tick);
}

bool scheduler_stalled(const struct scheduler *scheduler, nanos now)
{
    return now - scheduler->next_tick > SCHEDULER_STALL;
}

bool scheduler_take(struct scheduler *scheduler, nanos now)
{
    if (now < scheduler->next_tick)
        return false;
    scheduler->next_tick += scheduler->period;
    return true;
}

bool scheduler_take_frame(struct scheduler *scheduler, nanos now)
{
    if (now < scheduler->next_frame)
        return false;
    scheduler->next_frame = later_of(scheduler->next_frame + scheduler->frame_period, now);
    return true;
}
