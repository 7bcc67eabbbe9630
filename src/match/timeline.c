#include "match/timeline.h"

#include <stdlib.h>

enum { FIRST_TICKS_PER_SNAPSHOT = 600, MOST_SNAPSHOTS = 1024 };

static char *snapshot(const struct timeline *timeline, int64_t index)
{
    return timeline->snapshots + (size_t)index * timeline->shown.snapshot_size;
}

static void take_snapshot(struct timeline *timeline)
{
    size_t size = timeline->shown.snapshot_size;
    if (timeline->snapshot_count == MOST_SNAPSHOTS) {
        timeline->snapshot_count /= 2;
        timeline->ticks_per_snapshot *= 2;
        for (int64_t i = 1; i < timeline->snapshot_count; i++)
            memcpy(snapshot(timeline, i), snapshot(timeline, 2 * i), size);
    }
    timeline->snapshots = memory_for_one_more(timeline->snapshots, timeline->snapshot_count, size);
    memcpy(snapshot(timeline, timeline->snapshot_count++), timeline->runner->match.now, size);
}

static void begin_game(struct timeline *timeline)
{
    timeline_free(timeline);
    timeline->ticks_per_snapshot = FIRST_TICKS_PER_SNAPSHOT;
    match_start(&timeline->shown, &timeline->runner->match.setup);
    take_snapshot(timeline);
}

static void add_run(struct timeline *timeline, struct control_run played)
{
    int count = timeline->run_count;
    struct control_run *last = count ? &timeline->runs[count - 1].run : NULL;
    if (last && last->by_pilot == played.by_pilot &&
        controls_equal(last->controls, played.controls)) {
        last->ticks += played.ticks;
    } else {
        timeline->runs = memory_for_one_more(timeline->runs, count, sizeof *timeline->runs);
        timeline->runs[timeline->run_count++] = (struct timed_run){timeline->length, played};
    }
    timeline->length += played.ticks;
    if (timeline->length == timeline->snapshot_count * timeline->ticks_per_snapshot)
        take_snapshot(timeline);
}

void timeline_read(struct timeline *timeline, int64_t ticks)
{
    if (timeline->stopped == STEP_END || timeline->stopped > STEP_NOT_YET)
        return;
    timeline->stopped = STEP_CONTROLS;
    while (ticks > 0 && timeline->stopped == STEP_CONTROLS) {
        int64_t to_snapshot =
            timeline->snapshot_count * timeline->ticks_per_snapshot - timeline->length;
        enum step step = runner_next(timeline->runner, to_snapshot);
        ticks -= step == STEP_CONTROLS ? timeline->runner->played.ticks : 1;
        if (timeline->printed)
            runner_print(timeline->runner, step, timeline->printed);
        if (step == STEP_BEGIN)
            begin_game(timeline);
        else if (step == STEP_CONTROLS)
            add_run(timeline, timeline->runner->played);
        if (step >= STEP_END)
            timeline->stopped = step;
    }
}

void timeline_next_game(struct timeline *timeline)
{
    if (timeline->stopped == STEP_END)
        timeline->stopped = STEP_CONTROLS;
    timeline_read(timeline, 1);
}

static const struct timed_run *run_at(const struct timeline *timeline, int64_t tick)
{
    int low = 0;
    for (int high = timeline->run_count; high - low > 1;) {
        int middle = (low + high) / 2;
        if (timeline->runs[middle].start <= tick)
            low = middle;
        else
            high = middle;
    }
    return &timeline->runs[low];
}

void timeline_seek(struct timeline *timeline, int64_t tick)
{
    struct match *shown = &timeline->shown;
    tick = later_of(0, earlier_of(tick, timeline->length));
    int64_t nearest = tick / timeline->ticks_per_snapshot;
    if (shown->progress->ticks > tick ||
        shown->progress->ticks < nearest * timeline->ticks_per_snapshot)
        memcpy(shown->now, snapshot(timeline, nearest), shown->snapshot_size);
    while (shown->progress->ticks < tick) {
        const struct timed_run *next = run_at(timeline, shown->progress->ticks);
        struct control_run part = next->run;
        part.ticks = earlier_of(tick, next->start + part.ticks) - shown->progress->ticks;
        match_play(shown, part);
    }
}

void timeline_free(struct timeline *timeline)
{
    match_free(&timeline->shown);
    free(timeline->runs);
    free(timeline->snapshots);
    *timeline = (struct timeline){
        .runner = timeline->runner, .stopped = timeline->stopped, .printed = timeline->printed};
}
