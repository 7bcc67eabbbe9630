/*
 * It draws clockwise boxes of uneven sides round the nearest nucleus, with one key at a time, and
 * turns aside from what it is about to hit. It allows for its own delay, but not exactly.
 */
#include "games/quantum/quantum.h"
#include "player/player.h"

#include <math.h>

enum { SIDES = 4, HALF_BOX = 52 * FINE, TURNING = 17 * FINE, CAUTION = 10 * FINE };
enum { FORESIGHT_TICKS = 24, LEAD_TICKS = 25, QUICKEST_TURN_TICKS = 8, THINKING_TICKS = 2 };

static const struct vector courses[SIDES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static uint32_t fingers_at(const struct player *player, int tick)
{
    return tick < 0 ? 0 : player->fingers[tick % PLAN_TICKS] & HELD_DIRECTIONS;
}

/* Where the keys that it has pressed since should have taken the probe. */
static struct probe expected_probe(const struct player *player, int ticks)
{
    const struct quantum *game = player->seen;
    struct probe probe = game->probe;
    for (int tick = player->now - player->lag; ticks-- > 0; tick++) {
        struct controls held = {.held = fingers_at(player, tick)};
        if (held.held)
            quantum_press(&probe, (struct vector){controls_across(held), controls_down(held)});
        if (!vector_is_zero(probe.course))
            quantum_fly_probe(game, &probe, 1, &(struct account){0});
    }
    return probe;
}

static bool is_near_danger(const struct quantum *game, struct vector at, int ticks)
{
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        if (!quantum_is_deadly(particle->kind))
            continue;
        struct vector place = quantum_forecast(game, particle, ticks);
        if (vector_length(vector_minus(place, at)) < quantum_reach(game, particle->kind) + CAUTION)
            return true;
        if (quantum_is_bonded(particle) && quantum_bonds_live(game, ticks) &&
            edge_passes_within(
                (struct edge){place,
                              quantum_forecast(game, &game->particles[particle->partner], ticks)},
                at, CAUTION, &(struct account){0}))
            return true;
    }
    return false;
}

static int safe_ticks(const struct player *player, struct probe probe, int side)
{
    enum { STEP = 3 };
    int ticks = 0;
    quantum_press(&probe, courses[side]);
    while (ticks < FORESIGHT_TICKS) {
        quantum_fly_probe(player->seen, &probe, STEP, &(struct account){0});
        if (is_near_danger(player->seen, probe.at, player->lag + ticks + STEP))
            break;
        ticks += STEP;
    }
    return ticks;
}

static struct vector nearest_prey(const struct player *player, struct vector from)
{
    const struct quantum *game = player->seen;
    struct vector nearest = {INT16_MAX * FINE, 0};
    for (int i = 0; i < game->particle_count; i++) {
        if (game->particles[i].kind != KIND_NUCLEUS)
            continue;
        struct vector at = quantum_forecast(game, &game->particles[i], player->lag + LEAD_TICKS);
        if (vector_length(vector_minus(at, from)) < vector_length(vector_minus(nearest, from)))
            nearest = at;
    }
    return nearest;
}

/* It turns at the end of a side, or early to come back toward prey that lies on its left. */
static int wanted_side(const struct player *player, const struct probe *probe, int side)
{
    struct vector prey = nearest_prey(player, probe->at);
    struct vector past = vector_minus(probe->at, prey);
    struct vector next = vector_plus(probe->at, vector_scaled(courses[side], TURNING + CAUTION, 1));
    int64_t beyond = vector_dot(past, courses[side]);
    int64_t to_the_right = -vector_dot(past, courses[(side + 1) % SIDES]);
    if ((double)beyond > HALF_BOX * (1 + player->aim) - TURNING ||
        !vector_equal(next, box_nearest(quantum_field(), next)))
        return (side + 1) % SIDES;
    return beyond < -2 * HALF_BOX && to_the_right < HALF_BOX / 2 ? (side + SIDES - 1) % SIDES
                                                                 : side;
}

static int choose_side(struct player *player, int side)
{
    double allowance = player->habit == HABIT_WATCH ? 0.75 : 1;
    struct probe probe =
        expected_probe(player, (int)lround(player->lag * allowance + player->misjudging));
    int wanted = wanted_side(player, &probe, side);
    int best = wanted;
    int best_ticks = safe_ticks(player, probe, wanted);
    for (int turn = 0; turn < SIDES && best_ticks < FORESIGHT_TICKS; turn++) {
        int other = (side + SIDES - turn) % SIDES;
        int ticks = safe_ticks(player, probe, other);
        if (ticks > best_ticks) {
            best = other;
            best_ticks = ticks;
        }
    }
    return best;
}

/* `holding` is the side that it is drawing, from 1. */
void player_of_quantum(struct player *player)
{
    int side = max_int(player->holding - 1, 0);
    if (player->now >= player->free_at) {
        side = choose_side(player, side);
        player->free_at = player->now + THINKING_TICKS;
    }
    uint32_t key = keys_toward(courses[side].x, courses[side].y);
    if (side + 1 != player->holding) {
        player->holding = side + 1;
        player->aim = player_gauss(player, 0.1, 0.18);
        player->misjudging = player_gauss(player, 0, 2);
        player->free_at = player->now + QUICKEST_TURN_TICKS;
        player_tap(player, key, 1);
    }
    if (player->habit != HABIT_TAP)
        player_hold(player, key, 0, 1);
}
