#include "match/timeline.h"

#include <stdlib.h>

enum { FIRST_TICKS_PER_SNAPSHOT = 600, MOST_SNAPSHOTS = 1024 };

static char *snapshot(const struct timeline *timeline, int64_t index)
{
    return timeline->snapshots + (size_t)index * timeline->shown.snapshot_size;
}

/* If it is of the tick that is due next. */
static void keep_snapshot(struct timeline *timeline, const struct match *match)
{
    size_t size = match->snapshot_size;
    if (match->progress->ticks != timeline->snapshot_count * timeline->ticks_per_snapshot)
        return;
    if (timeline->snapshot_count == MOST_SNAPSHOTS) {
        timeline->snapshot_count /= 2;
        timeline->ticks_per_snapshot *= 2;
        for (int64_t i = 1; i < timeline->snapshot_count; i++)
            memcpy(snapshot(timeline, i), snapshot(timeline, 2 * i), size);
    }
    timeline->snapshots = memory_for_one_more(timeline->snapshots, timeline->snapshot_count, size);
    memcpy(snapshot(timeline, timeline->snapshot_count++), match->now, size);
}

static int64_t next_snapshot_tick(const struct timeline *timeline, int64_t tick)
{
    return tick + timeline->ticks_per_snapshot - tick % timeline->ticks_per_snapshot;
}

static void show_snapshot_before(struct timeline *timeline, int64_t tick)
{
    int64_t index = earlier_of(tick / timeline->ticks_per_snapshot, timeline->snapshot_count - 1);
    memcpy(timeline->shown.now, snapshot(timeline, index), timeline->shown.snapshot_size);
}

static void begin_game(struct timeline *timeline)
{
    match_free(&timeline->shown);
    timeline->snapshot_count = 0;
    timeline->runner->keeps_history = true;
    timeline->ticks_per_snapshot = FIRST_TICKS_PER_SNAPSHOT;
    match_start(&timeline->shown, &timeline->runner->match.setup);
    keep_snapshot(timeline, &timeline->shown);
}

static void drop_branch(struct timeline *timeline)
{
    int64_t unchanged = timeline->runner->unchanged_ticks;
    timeline->snapshot_count =
        (int)earlier_of(timeline->snapshot_count, unchanged / timeline->ticks_per_snapshot + 1);
    if (timeline->shown.progress->ticks > unchanged) {
        show_snapshot_before(timeline, unchanged);
        timeline_seek(timeline, unchanged);
    }
}

void timeline_read(struct timeline *timeline, int64_t ticks)
{
    struct runner *runner = timeline->runner;
    if (timeline->stopped == STEP_END || timeline->stopped > STEP_NOT_YET)
        return;
    timeline->stopped = STEP_CONTROLS;
    while (ticks > 0 && timeline->stopped == STEP_CONTROLS) {
        int64_t length = timeline->length;
        enum step step = runner_next(
            runner, timeline->snapshot_count ? next_snapshot_tick(timeline, length) - length : 0);
        ticks -= step == STEP_CONTROLS ? runner->played.ticks : 1;
        if (timeline->printed)
            runner_print(runner, step, timeline->printed);
        if (step == STEP_BEGIN)
            begin_game(timeline);
        else if (step == STEP_CONTROLS)
            keep_snapshot(timeline, &runner->match);
        else if (step == STEP_RESTORE)
            drop_branch(timeline);
        if (step >= STEP_END)
            timeline->stopped = step;
        else
            timeline->length = runner->match.progress->ticks;
    }
}

bool timeline_next_game(struct timeline *timeline)
{
    if (timeline->stopped == STEP_END)
        timeline->stopped = STEP_CONTROLS;
    timeline_read(timeline, 1);
    return timeline->stopped == STEP_CONTROLS;
}

bool timeline_read_game(struct timeline *timeline)
{
    enum { MOST_TICKS = TIMELINE_MOST_HOURS * 60 * 60 * 60 };
    do
        timeline_read(timeline, FIRST_TICKS_PER_SNAPSHOT);
    while (timeline->stopped == STEP_CONTROLS && timeline->length <= MOST_TICKS);
    return timeline->length <= MOST_TICKS;
}

void timeline_seek(struct timeline *timeline, int64_t tick)
{
    const struct progress *shown = timeline->shown.progress;
    tick = later_of(0, earlier_of(tick, timeline->length));
    int64_t last_snapshot = (timeline->snapshot_count - 1) * timeline->ticks_per_snapshot;
    if (shown->ticks > tick ||
        next_snapshot_tick(timeline, shown->ticks) <= earlier_of(tick, last_snapshot))
        show_snapshot_before(timeline, tick);
    while (shown->ticks < tick) {
        history_play(&timeline->runner->history, &timeline->shown,
                     earlier_of(tick, next_snapshot_tick(timeline, shown->ticks)));
        keep_snapshot(timeline, &timeline->shown); /* a restore can leave some to be made again */
    }
}

bool timeline_step(struct timeline *timeline)
{
    while (timeline->stopped == STEP_CONTROLS &&
           (timeline->runner->saves.count || timeline->shown.progress->ticks == timeline->length))
        timeline_read(timeline, 1);
    int64_t tick = timeline->shown.progress->ticks;
    timeline_seek(timeline, tick + 1);
    return tick < timeline->length;
}

bool timeline_seek_typed(struct timeline *timeline, const char *tick, struct problems *problems)
{
    int64_t number = 0;
    if (tick && !words_number(&(struct words){.problems = problems}, tick, "--tick",
                              (struct range){-INT32_MAX, INT32_MAX}, &number))
        return false;
    struct problems *of_file = &timeline->runner->problems;
    if (!timeline_read_game(timeline))
        problem(of_file, 0, "the game is too long; the limit is %d hours", TIMELINE_MOST_HOURS);
    else if (!of_file->errors && !timeline->shown.now)
        problem(of_file, 0, "there is no game in it");
    else if (!of_file->errors && llabs(number) > timeline->length)
        problem(of_file, 0, "the game has only %lld ticks", (long long)timeline->length);
    if (!problems_adopt(problems, of_file) || !timeline->shown.now)
        return false;
    timeline_seek(timeline, !tick || *tick == '-' ? timeline->length + number : number);
    return true;
}

void timeline_close(struct timeline *timeline)
{
    match_free(&timeline->shown);
    free(timeline->snapshots);
    runner_close(timeline->runner);
}
