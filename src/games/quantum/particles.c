/* How each kind of particle moves. */
#include "games/quantum/foresight.h"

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

static void relaunch(struct quantum *game, struct particle *particle, int heading,
                     struct account *cost)
{
    quantum_launch(game, particle, heading);
    charge_step_toward(particle->heading, cost);
    cycles_estimate(cost, ROUTINE_SPAWN, 1);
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
    charge_move(2, TWO_BYTES, cost);
    particle->at = vector_plus(particle->at, particle->velocity);
    if (reflect_within(room.x, &particle->at.x, &particle->velocity.x, TWO_BYTES, cost))
        particle->heading = (FULL_TURN + HALF_TURN - particle->heading) % FULL_TURN;
    if (reflect_within(room.y, &particle->at.y, &particle->velocity.y, TWO_BYTES, cost))
        particle->heading = (FULL_TURN - particle->heading) % FULL_TURN;
}

/* A bond at full stretch swaps the velocities of its ends, so they swing back together. */
static void tug(struct quantum *game, struct particle *nucleus, struct account *cost)
{
    struct particle *other = &game->particles[nucleus->partner];
    struct vector bond = vector_minus(nucleus->at, other->at);
    struct vector velocity = nucleus->velocity;
    cycles_estimate(cost, ROUTINE_DECIDE, 1);
    if (length_of(bond, TWO_BYTES, cost) <= quantum_length(game, SET_BOND_LENGTH))
        return;
    if (dot_product(bond, vector_minus(velocity, other->velocity), cost) > 0) {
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
    relaunch(game, triangle, triangle->heading + FULL_TURN + turn, cost);
}

static void chase(const struct quantum *game, struct particle *pulsar, struct account *cost)
{
    pulsar->velocity = (struct vector){0, 0};
    if (!quantum_pulsars_chase(game))
        return;
    struct vector way = vector_minus(game->probe.at, pulsar->at);
    pulsar->velocity = vector_at_most(way, quantum_setting(game, SET_PULSAR_SPEED), cost);
    pulsar->at = vector_plus(pulsar->at, pulsar->velocity);
    charge_move(2, TWO_BYTES, cost);
}

/* The pieces fan out evenly. Those for which there is no room are not made. */
static void split(struct quantum *game, struct particle *splitter, struct account *cost)
{
    if (splitter->splits_left == 0 || --splitter->timer > 0)
        return;
    int pieces = quantum_setting(game, SET_SPLIT_PIECES);
    splitter->splits_left--;
    relaunch(game, splitter, splitter->heading, cost);
    for (int i = 1; i < pieces && game->particle_count < PARTICLES_LIMIT; i++) {
        struct particle *piece = &game->particles[game->particle_count++];
        *piece = *splitter;
        relaunch(game, piece, splitter->heading + i * FULL_TURN / pieces, cost);
    }
}

/* It leaves by one side, waits, and comes back along the same row. */
static void cross(const struct quantum *game, struct particle *photon, struct account *cost)
{
    if (photon->timer > 0) {
        photon->timer--;
        return;
    }
    charge_move(1, TWO_BYTES, cost);
    photon->at.x += photon->velocity.x;
    if (reflect_within(quantum_field().x, &photon->at.x, &photon->velocity.x, TWO_BYTES, cost))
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

/* Where the walls leave a particle that would be `at` without them. */
static inline struct vector walled(const struct quantum *game, enum kind kind, struct vector at,
                                   enum width width, struct account *cost)
{
    if (kind == KIND_PHOTON || kind == KIND_PULSAR)
        return box_confine(quantum_field(), at, cost);
    struct box room = quantum_room(game);
    return (struct vector){reflect_until_within(room.x, at.x, &(int){0}, width, cost),
                           reflect_until_within(room.y, at.y, &(int){0}, width, cost)};
}

static inline struct vector travel(const struct particle *particle, int ticks, struct account *cost)
{
    return (struct vector){(int)product_of(particle->velocity.x, ticks, TWO_BYTES, cost),
                           (int)product_of(particle->velocity.y, ticks, TWO_BYTES, cost)};
}

struct vector quantum_foresee(const struct quantum *game, const struct particle *particle,
                              int ticks, struct account *cost)
{
    struct vector at = vector_plus(particle->at, travel(particle, ticks, cost));
    return walled(game, particle->kind, at, THREE_BYTES, cost);
}

void quantum_trace(const struct quantum *game, const struct particle *particle, int step_ticks,
                   struct vector *places, int steps, struct account *cost)
{
    struct vector step = travel(particle, step_ticks, cost);
    struct vector at = particle->at;
    for (int i = 0; i < steps; i++) {
        at = vector_plus(at, step);
        charge_move(2, TWO_BYTES, cost);
        places[i] = walled(game, particle->kind, at, TWO_BYTES, cost);
    }
}

struct vector quantum_forecast(const struct quantum *game, const struct particle *particle,
                               int ticks)
{
    struct account unspent = {0};
    if (particle->kind != KIND_ELECTRON)
        return quantum_foresee(game, particle, ticks, &unspent);
    int64_t turned =
        (game->clock + ticks) * quantum_setting(game, SET_ORBIT_DEGREES) / TICKS_PER_SECOND;
    int angle = particle->heading + FULL_TURN + (int)(turned % FULL_TURN);
    struct vector orbit = vector_toward(angle, quantum_length(game, SET_ORBIT_RADIUS));
    struct vector centre =
        quantum_foresee(game, &game->particles[particle->partner], ticks, &unspent);
    return box_nearest(quantum_field(), vector_plus(centre, orbit));
}
