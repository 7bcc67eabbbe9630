/* A tick of Quantum Loop. The two rules differ only in how a loop is judged and scored. */
#include "games/quantum/quantum.h"

static void begin_level(struct quantum *game, enum loop_method method)
{
    struct account between_frames = {0};
    game->method = method;
    game->clock = 0;
    quantum_lay_out(game);
    quantum_restart_probe(game, &between_frames);
}

void quantum_begin_standard(void *state)
{
    begin_level(state, LOOP_EXACT);
}

void quantum_begin_arcade(void *state)
{
    begin_level(state, LOOP_ARCADE);
}

/* Entries are laid less often as the score grows, so the same fifty make a longer trail. */
int quantum_trail_period(const struct quantum *game)
{
    int64_t earned = game->progress.score / quantum_setting(game, SET_TRAIL_GROWTH_POINTS);
    int most = quantum_setting(game, SET_TRAIL_GROWTH);
    return quantum_setting(game, SET_TRAIL_TICKS) + (earned < most ? (int)earned : most);
}

/* The machine takes all of the segment that was hit. The rest of it now ends the trail. */
static void widen_to_hit_segment(struct loop *loop, const struct trail *trail, struct account *cost)
{
    int last_edge = max_int(0, trail->count - 2);
    struct box rest = trail->segments[(last_edge + trail->missing_edges) / SEGMENT_EDGES];
    loop->segments[0] = box_joined(loop->segments[0], rest, cost);
    loop->outer = box_joined(loop->outer, rest, cost);
}

static void close_loops(struct quantum *game, struct account *cost)
{
    int64_t least_area = (int64_t)quantum_length(game, SET_LEAST_LOOP_AREA) * FINE;
    struct loop loop;
    trail_extend(&game->trail, game->probe.at, quantum_trail_period(game), cost);
    while (trail_close(&game->trail, least_area, &loop, cost)) {
        if (quantum_is_faithful(game))
            widen_to_hit_segment(&loop, &game->trail, cost);
        quantum_capture(game, &loop, cost);
    }
}

/* Crossing it, or being swept by it: no nucleus moves more than the probe's width in a tick. */
static bool touches_bond(const struct quantum *game, const struct particle *nucleus,
                         struct edge move, struct account *cost)
{
    struct edge bond = {nucleus->at, game->particles[nucleus->partner].at};
    struct fraction along;
    return edge_meets(move, bond, &along, cost) ||
           edge_passes_within(bond, move.to, quantum_length(game, SET_PROBE_RADIUS), cost);
}

/* The whole move is tested, as each particle saw it, so no speed can jump over one. */
static const char *thing_touched(const struct quantum *game, struct edge move, struct account *cost)
{
    bool bonds_live = quantum_bonds_live(game, 0);
    int most_reach = max_int(quantum_reach(game, KIND_NUCLEUS), quantum_reach(game, KIND_TRIANGLE));
    struct box near =
        box_with_margin(box_of_edge(move.from, move.to, cost), most_reach + FASTEST_HAZARD, cost);
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        if (!quantum_is_deadly(particle->kind))
            continue;
        struct edge seen = {vector_plus(move.from, particle->velocity), move.to};
        if (box_holds(near, particle->at, cost) &&
            edge_passes_within(seen, particle->at, quantum_reach(game, particle->kind), cost))
            return particle_types[particle->kind].name;
        if (bonds_live && quantum_is_bonded(particle) && touches_bond(game, particle, move, cost))
            return "bond";
    }
    return NULL;
}

static void meet_dangers(struct quantum *game, struct edge move, struct account *cost)
{
    const char *killer = thing_touched(game, move, cost);
    if (!killer)
        return;
    game->events.killer = killer;
    cycles_estimate(cost, ROUTINE_HIT, 1);
    quantum_note_burst(game, (struct burst){.kind = KIND_GONE, .at = game->probe.at});
    game->events.ending = ENDED_IN_DEATH;
    game->events.ending_tick = game->progress.ticks;
    if (progress_lose_life(&game->progress))
        quantum_restart_probe(game, cost);
}

static void clear_level(struct quantum *game)
{
    game->events.ending = ENDED_IN_CLEAR;
    game->events.ending_tick = game->progress.ticks;
    if (progress_next_level(&game->progress))
        begin_level(game, game->method);
}

void quantum_tick(void *state, struct controls held, struct cycles *cost)
{
    struct quantum *game = state;
    struct account *collision = &cost->phase[PHASE_COLLISION];
    if (game->progress.status == STATUS_READY && (held.held & HELD_FIRE))
        game->progress.status = STATUS_PLAYING;
    if (game->progress.status != STATUS_PLAYING)
        return;

    struct vector from = game->probe.at;
    quantum_move_probe(game, held, cost);
    quantum_move_particles(game, &cost->phase[PHASE_MOTION]);
    close_loops(game, collision);
    if (game->nuclei == 0)
        clear_level(game);
    else if (game->shield_ticks > 0)
        game->shield_ticks--;
    else
        meet_dangers(game, (struct edge){from, game->probe.at}, collision);
}
