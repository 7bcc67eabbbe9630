/* What a closed loop captures, and what that scores. */
#include "games/quantum/quantum.h"

void quantum_note_burst(struct quantum *game, struct burst burst)
{
    burst.tick = game->progress.ticks;
    game->events.bursts[game->events.burst_count++ % PARTICLES_LIMIT] = burst;
}

static struct verdict judge(const struct quantum *game, struct loop *loop, enum kind kind,
                            struct vector at, struct account *cost)
{
    if (!quantum_is_faithful(game))
        return loop_judge(loop, game->method, at, cost);
    struct box body = box_with_margin(box_between(at, at), quantum_radius(game, kind) * FINE, cost);
    return loop_judge_box(loop, body, cost);
}

/* Fills in a burst for each particle that is caught, and returns how many are nuclei. */
static int judge_particles(const struct quantum *game, struct loop *loop, struct burst *caught,
                           struct account *cost)
{
    int nuclei = 0;
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        if (!quantum_is_present(particle))
            continue;
        struct burst burst = {.kind = particle->kind, .at = quantum_forecast(game, particle, 0)};
        /* A nucleus comes before its electrons, so it has been judged already. */
        if (particle->kind == KIND_ELECTRON && caught[particle->partner].kind != KIND_GONE) {
            caught[i] = burst;
            continue;
        }
        struct verdict verdict = judge(game, loop, particle->kind, burst.at, cost);
        if (!verdict.inside)
            continue;
        burst.points = quantum_setting(game, particle_types[particle->kind].points);
        burst.stage = loop_stage_names[verdict.stage];
        caught[i] = burst;
        nuclei += particle->kind == KIND_NUCLEUS;
    }
    return nuclei;
}

void quantum_capture(struct quantum *game, struct loop *loop, struct account *cost)
{
    struct burst caught[PARTICLES_LIMIT] = {0};
    int nuclei = judge_particles(game, loop, caught, cost);
    int multiplier = clamp_int(nuclei, 1, quantum_most_multiplier(game));
    game->nuclei -= nuclei;
    game->loops++;
    game->events.loop = *loop;
    game->events.loop_tick = game->progress.ticks;
    game->events.loop_catch = 0;
    for (int i = 0; i < game->particle_count; i++) {
        struct particle *particle = &game->particles[i];
        if (quantum_is_bonded(particle) && caught[particle->partner].kind != KIND_GONE)
            particle->partner = NO_PARTNER;
        if (caught[i].kind == KIND_GONE)
            continue;
        cycles_estimate(cost, ROUTINE_HIT, 1);
        particle->kind = KIND_GONE;
        cycles_add_to_score(cost);
        if (progress_add_points(&game->progress, caught[i].points * multiplier,
                                quantum_setting(game, SET_EXTRA_LIFE_POINTS), LIVES_LIMIT))
            game->events.extra_life_tick = game->progress.ticks;
        caught[i].multiplier = multiplier;
        quantum_note_burst(game, caught[i]);
        game->events.loop_catch++;
    }
}
