#include "match/match.h"

#include <stdlib.h>

static size_t aligned(size_t size)
{
    return (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
}

static void restart(struct match *match)
{
    const struct setup *setup = &match->setup;
    struct progress fresh = {.level_number = setup->first_level,
                             .ticks = match->progress->ticks,
                             .rng = {(uint64_t)setup->seed},
                             .pack = setup->pack};
    if (setup->pack->count) {
        fresh.level = &setup->pack->levels[setup->first_level - 1];
        fresh.lives = fresh.level->settings[SETTING_LIVES];
    }
    memset(match->progress, 0, setup->rules->state_size);
    *match->progress = fresh;
    setup->rules->begin_level(match->progress);
    if (setup_starts_midway(setup))
        setup->game->midway->begin_at(match->progress, setup->first_row);
}

void match_start(struct match *match, const struct setup *setup)
{
    size_t state_at = aligned(sizeof(struct snapshot));
    size_t mind_at = state_at + aligned(setup->rules->state_size);
    match->setup = *setup;
    pack_share(setup->pack);
    match->snapshot_size = mind_at + setup->rules->mind_size;
    match->now = memory_zeroed(match->snapshot_size);
    match->progress = (void *)((char *)match->now + state_at);
    match->mind = (char *)match->now + mind_at;
    match->now->cycles.budget = tv_budget_cycles(setup->tv);
    match->now->piloted = setup->piloted;
    restart(match);
}

void match_free(struct match *match)
{
    pack_release(match->setup.pack);
    free(match->now);
    *match = (struct match){0};
}

static void skip_level(struct match *match)
{
    match->now->skipped = true;
    if (match->setup.rules->is_practice)
        return;
    if (progress_next_level(match->progress))
        match->setup.rules->begin_level(match->progress);
    else
        match->progress->status = STATUS_OVER; /* nobody wins by skipping */
}

/* The hottest loop in the program, so what it needs is held in locals. */
int64_t match_play(struct match *match, struct control_run run)
{
    const struct setup *setup = &match->setup;
    struct controls (*choose)(const void *, void *, struct cycles *) = setup->pilot->choose;
    void (*tick)(void *, struct controls, struct cycles *) = setup->rules->tick;
    struct progress *progress = match->progress;
    struct snapshot *now = match->now;
    int64_t before = progress->ticks;
    int64_t until = before + run.ticks;
    if (run.ticks <= 0 || progress_finished(progress))
        return 0;
    if (run.by_pilot && !now->piloting)
        memset(match->mind, 0, setup->rules->mind_size);
    now->piloting = run.by_pilot;
    now->piloted |= run.by_pilot;
    now->applied = run.controls;
    do {
        if (run.by_pilot)
            now->applied = choose(progress, match->mind, &now->cycles);
        if (!(now->applied.held & (HELD_RETRY | HELD_SKIP)))
            tick(progress, now->applied, &now->cycles);
        else if (now->applied.held & HELD_RETRY)
            restart(match);
        else
            skip_level(match);
        cycles_end_frame(&now->cycles);
    } while (++progress->ticks < until && !progress_finished(progress));
    return progress->ticks - before;
}

uint64_t match_hash(const struct match *match)
{
    const struct progress *progress = match->progress;
    uint64_t hash = 0;
    hash_add(&hash, progress->status);
    hash_add(&hash, progress->lives);
    hash_add(&hash, progress->level_number);
    hash_add(&hash, progress->score);
    hash_add(&hash, progress->ticks);
    hash_add(&hash, (int64_t)progress->rng.state);
    match->setup.rules->hash(progress, &hash);
    return rng_scramble(hash);
}

bool match_is_ranked(const struct match *match)
{
    return !match->now->skipped && !match->setup.is_takeover &&
           !setup_starts_midway(&match->setup) && !match->setup.rules->is_practice;
}

void match_draw(const struct match *match, struct view view, struct frame *frame)
{
    view.pilot = match->now->piloting ? match->setup.pilot : NULL;
    frame_clear(frame);
    match->setup.rules->draw(match->progress, &view, frame);
}
