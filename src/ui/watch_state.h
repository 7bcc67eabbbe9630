/* What the files of the watch screen share. */
#ifndef UI_WATCH_STATE_H
#define UI_WATCH_STATE_H

#include "store/race.h"
#include "ui/arcade.h"
#include "ui/budget.h"

struct watch {
    struct arcade *arcade;
    struct timeline *timeline;
    struct budget budget;
    struct scheduler scheduler;
    int speed;
    bool paused, leaves_at_end, left;
    bool joins_live; /* as soon as the end has been read */
    bool was_live;
    struct race race; /* that the game is part of; else it has no racers */
    int ticks_after_end;
    nanos bar_until;
};

static inline int64_t watch_position(const struct watch *watch)
{
    return watch->timeline->shown.progress->ticks;
}

static inline int64_t watch_ticks_in(const struct watch *watch, nanos time)
{
    return time / setup_tick_period(&watch->timeline->shown.setup);
}

/* Whether the script has nothing more to give, now or later. */
static inline bool watch_is_complete(const struct watch *watch)
{
    const struct timeline *timeline = watch->timeline;
    return timeline->stopped == STEP_NOT_YET
               ? !watch->leaves_at_end && progress_finished(timeline->runner->match.progress)
               : timeline->stopped >= STEP_END;
}

static inline bool watch_is_over(const struct watch *watch)
{
    return watch->ticks_after_end > watch_ticks_in(watch, ENDING_TIME);
}

/* watch_picture.c. The context of the first is the watch. The last waits for a key. */
void watch_draw_game(const void *context);
void watch_show(struct watch *watch, nanos now);
void watch_show_keys(const struct watch *watch);

#endif
