/* How each kind of particle moves. */
#include "games/quantum/quantum.h"

enum { TICKS_PER_SECOND = FINE };

const struct particle_type particle_types[KIND_COUNT] = {
    [KIND_GONE] = {.number = 0},
    [KIND_ELECTRON] = {1, "electron", .points = SET_ELECTRON_POINTS},
    [KIND_PHOTON] = {2, "photon", "*", SET_PHOTON_POINTS, SET_PHOTON_SPEED},
    [KIND_NUCLEUS] = {3, "nucleus", "O+>v<^123456789", SET_NUCLEUS_POINTS, SET_NUCLEUS_SPEED},
    [KIND_TRIANGLE] = {4, "triangle", "T", SET_TRIANGLE_POINTS, SET_TRIANGLE_SPEED},
    [KIND_PULSAR] = {5, "pulsar", "P", SET_PULSAR_POINTS, SET_PULSAR_SPEED},
    [KIND_SPLITTER] = {6, "splitter", "S", SET_SPLITTER_POINTS, SET_SPLITTER_SPEED},
};

/* Particles bounce short of the walls, so that the probe can always get round them. */
struct box quantum_room(const struct quantum *game)
{
    return box_widened(quantum_field(), -quantum_length(game, SET_WALL_GAP));
}

/* Gives it the speed of its kind, and starts the wait for its next turn or split. */
void quantum_launch(struct quantum *game, struct particle *particle, int heading)
{
    particle->heading = heading % FULL_TURN;
    particle->velocity =
        vector_toward(heading, quantum_setting(game, particle_types[particle->kind].speed));
    if (particle->kind == KIND_SPLITTER)
        particle->timer = quantum_setting(game, SET_SPLIT_TICKS);
    if (particle->kind == KIND_TRIANGLE)
        particle->timer =
            1 + rng_below(&game->progress.rng, quantum_setting(game, SET_WANDER_TICKS));
}

/* Whether a cycle that starts with the level is in its second part. */
static bool in_second_part(int64_t clock, int first_ticks, int second_ticks)
{
    return clock % (first_ticks + second_ticks) >= first_ticks;
}

bool quantum_bonds_live(const struct quantum *game, int ticks_ahead)
{
    return in_second_part(game->clock + ticks_ahead, quantum_setting(game, SET_BOND_SLACK_TICKS),
                          quantum_setting(game, SET_BOND_LIVE_TICKS));
}

bool quantum_pulsars_chase(const struct quantum *game)
{
    return in_second_part(game->clock, quantum_setting(game, SET_REST_TICKS),
                          quantum_setting(game, SET_CHASE_TICKS));
}

static inline void drift(struct particle *particle, struct box room, struct account *cost)
{
    cycles_estimate(cost, ROUTINE_MOVE, 1);
    particle->at = vector_plus(particle->at, particle->velocity);
    if (reflect_within(room.x, &particle->at.x, &particle->velocity.x, cost))
        particle->heading = (FULL_TURN + HALF_TURN - particle->heading) % FULL_TURN;
    if (reflect_within(room.y, &particle->at.y, &particle->velocity.y, cost))
        particle->heading = (FULL_TURN - particle->heading) % FULL_TURN;
}

/* A bond at full stretch swaps the velocities of its ends, so they swing back together. */
static void tug(struct quantum *game, struct particle *nucleus, struct account *cost)
{
    struct particle *other = &game->particles[nucleus->partner];
    struct vector bond = vector_minus(nucleus->at, other->at);
    struct vector velocity = nucleus->velocity;
    cycles_estimate(cost, ROUTINE_DECIDE, 1);
    if (vector_length(bond) <= quantum_length(game, SET_BOND_LENGTH))
        return;
    cycles_estimate(cost, ROUTINE_MULTIPLY, 2);
    if (vector_dot(bond, vector_minus(velocity, other->velocity)) > 0) {
        nucleus->velocity = other->velocity;
        other->velocity = velocity;
    }
}

static void wander(struct quantum *game, struct particle *triangle, struct account *cost)
{
    if (--triangle->timer > 0)
        return;
    int most = quantum_setting(game, SET_WANDER_DEGREES);
    int turn = rng_between(&game->progress.rng, -most, most);
    quantum_launch(game, triangle, triangle->heading + FULL_TURN + turn);
    cycles_estimate(cost, ROUTINE_SPAWN, 1);
}

static void chase(const struct quantum *game, struct particle *pulsar, struct account *cost)
{
    pulsar->velocity = (struct vector){0, 0};
    if (!quantum_pulsars_chase(game))
        return;
    struct vector way = vector_minus(game->probe.at, pulsar->at);
    pulsar->velocity = vector_at_most(way, quantum_setting(game, SET_PULSAR_SPEED));
    pulsar->at = vector_plus(pulsar->at, pulsar->velocity);
    cycles_estimate(cost, ROUTINE_DIVIDE, 2);
    cycles_estimate(cost, ROUTINE_MOVE, 1);
}

/* The pieces fan out evenly. Those for which there is no room are not made. */
static void split(struct quantum *game, struct particle *splitter, struct account *cost)
{
    if (splitter->splits_left == 0 || --splitter->timer > 0)
        return;
    int pieces = quantum_setting(game, SET_SPLIT_PIECES);
    splitter->splits_left--;
    quantum_launch(game, splitter, splitter->heading);
    for (int i = 1; i < pieces && game->particle_count < PARTICLES_LIMIT; i++) {
        struct particle *piece = &game->particles[game->particle_count++];
        *piece = *splitter;
        quantum_launch(game, piece, splitter->heading + i * FULL_TURN / pieces);
        cycles_estimate(cost, ROUTINE_SPAWN, 1);
    }
}

/* It leaves by one side, waits, and comes back along the same row. */
static void cross(const struct quantum *game, struct particle *photon, struct account *cost)
{
    if (photon->timer > 0) {
        photon->timer--;
        return;
    }
    cycles_estimate(cost, ROUTINE_MOVE, 1);
    photon->at.x += photon->velocity.x;
    if (reflect_within(quantum_field().x, &photon->at.x, &photon->velocity.x, cost))
        photon->timer = quantum_setting(game, SET_PHOTON_TICKS);
}

void quantum_move_particles(struct quantum *game, struct account *cost)
{
    struct box room = quantum_room(game);
    /* The pieces of a splitter first move on the next tick. */
    struct particle *end = game->particles + game->particle_count;
    game->clock++;
    for (struct particle *particle = game->particles; particle < end; particle++) {
        switch (particle->kind) {
        case KIND_NUCLEUS:
            if (particle->partner != NO_PARTNER)
                tug(game, particle, cost);
            drift(particle, room, cost);
            break;
        case KIND_TRIANGLE:
            wander(game, particle, cost);
            drift(particle, room, cost);
            break;
        case KIND_SPLITTER:
            split(game, particle, cost);
            drift(particle, room, cost);
            break;
        case KIND_PULSAR:
            chase(game, particle, cost);
            break;
        case KIND_PHOTON:
            cross(game, particle, cost);
            break;
        default:
            break;
        }
    }
}

static struct vector coast(const struct quantum *game, const struct particle *particle, int ticks)
{
    struct vector at = vector_plus(particle->at, vector_scaled(particle->velocity, ticks, 1));
    if (particle->kind == KIND_PHOTON || particle->kind == KIND_PULSAR)
        return box_nearest(quantum_field(), at);
    struct box room = quantum_room(game);
    return (struct vector){span_folded(room.x, at.x), span_folded(room.y, at.y)};
}

struct vector quantum_forecast(const struct quantum *game, const struct particle *particle,
                               int ticks)
{
    if (particle->kind != KIND_ELECTRON)
        return coast(game, particle, ticks);
    int64_t turned =
        (game->clock + ticks) * quantum_setting(game, SET_ORBIT_DEGREES) / TICKS_PER_SECOND;
    int angle = particle->heading + FULL_TURN + (int)(turned % FULL_TURN);
    struct vector orbit = vector_toward(angle, quantum_length(game, SET_ORBIT_RADIUS));
    struct vector centre = coast(game, &game->particles[particle->partner], ticks);
    return box_nearest(quantum_field(), vector_plus(centre, orbit));
}
