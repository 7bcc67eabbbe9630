#include "match/history.h"

#include <stdlib.h>

struct timed_run {
    struct timed_run *before;
    int index; /* how many runs lead to it */
    int users; /* the runs that follow it, its marks, and the history if it is the last */
    int64_t start;
    struct control_run run;
};

static struct timed_run *last_run(const struct history *history)
{
    return history->count ? history->runs[history->count - 1] : NULL;
}

static struct timed_run *share(struct timed_run *run)
{
    if (run)
        run->users++;
    return run;
}

void history_add(struct history *history, int64_t start, struct control_run run)
{
    struct timed_run *last = last_run(history);
    if (last && last->users == 1 && last->run.by_pilot == run.by_pilot &&
        controls_equal(last->run.controls, run.controls)) {
        last->run.ticks += run.ticks;
        return;
    }
    if (history->count == history->capacity) {
        history->capacity = 2 * history->capacity + 1;
        history->runs =
            memory_resize(history->runs, (size_t)history->capacity * sizeof(struct timed_run *));
    }
    struct timed_run *added = memory_resize(NULL, sizeof *added);
    *added = (struct timed_run){last, history->count, 1, start, run};
    history->runs[history->count++] = added;
}

struct timed_run *history_mark(const struct history *history)
{
    return share(last_run(history));
}

void history_forget(struct timed_run *mark)
{
    while (mark && --mark->users == 0) {
        struct timed_run *before = mark->before;
        free(mark);
        mark = before;
    }
}

/* Every mark was once the last run, so there is room for the way to it. */
int64_t history_return(struct history *history, struct timed_run *mark)
{
    struct timed_run *left = last_run(history);
    struct timed_run *common = mark;
    for (; common && (common->index >= history->count || history->runs[common->index] != common);
         common = common->before)
        history->runs[common->index] = common;
    history->count = share(mark) ? mark->index + 1 : 0;
    int64_t unchanged = common ? common->start + common->run.ticks : 0;
    history_forget(left);
    return unchanged;
}

static const struct timed_run *run_at(const struct history *history, int64_t tick)
{
    int low = 0;
    for (int high = history->count; high - low > 1;) {
        int middle = (low + high) / 2;
        if (history->runs[middle]->start <= tick)
            low = middle;
        else
            high = middle;
    }
    return history->runs[low];
}

void history_play(const struct history *history, struct match *match, int64_t tick)
{
    while (match->progress->ticks < tick) {
        const struct timed_run *next = run_at(history, match->progress->ticks);
        struct control_run part = next->run;
        part.ticks = earlier_of(tick, next->start + part.ticks) - match->progress->ticks;
        match_play(match, part);
    }
}

void history_free(struct history *history)
{
    history_forget(last_run(history));
    free(history->runs);
    *history = (struct history){0};
}
