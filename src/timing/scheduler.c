#include "timing/scheduler.h"

void scheduler_start(struct scheduler *scheduler, nanos period, nanos first_tick)
{
    *scheduler = (struct scheduler){period, first_tick};
}

nanos scheduler_tick_after(const struct scheduler *scheduler, nanos moment)
{
    nanos ahead = later_of(0, moment - scheduler->next_tick);
    nanos ticks = (ahead + scheduler->period - 1) / scheduler->period;
    return scheduler->next_tick + ticks * scheduler->period;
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
