/* The pilot's look ahead: it flies each choice of keys in its head, past whatever is near. */
#include "games/quantum/quantum.h"

enum {
    STEPS = 6,
    STEP_TICKS = 4,
    LOOK_TICKS = STEPS * STEP_TICKS,
    CLEARANCE = 13 * FINE,
    WALL_CLEARANCE = 5 * FINE,
    THREATS_LIMIT = 16,
    /* A choice's penalty is its danger, plus up to twice this for going the wrong way. */
    WISH_WEIGHT = 1000,
    HABIT_WEIGHT = 40, /* in favour of the keys that are down already */
};

/* A particle or a bond, at each step. A particle is an edge of no length. */
struct threat {
    struct edge at[STEPS];
    int reach;
    bool is_bond;
};

struct outlook {
    struct threat threats[THREATS_LIMIT];
    int count;
};

static void add_threat(const struct quantum *game, struct outlook *outlook,
                       const struct particle *one, const struct particle *other,
                       struct account *cost)
{
    int reach = one == other ? quantum_reach(game, one->kind) : 0;
    int closing = quantum_setting(game, SET_PROBE_SPEED) + vector_length(one->velocity);
    if (outlook->count == THREATS_LIMIT ||
        !edge_passes_within((struct edge){one->at, other->at}, game->probe.at,
                            closing * LOOK_TICKS + reach + CLEARANCE, cost))
        return;
    struct threat *threat = &outlook->threats[outlook->count++];
    threat->reach = reach;
    threat->is_bond = one != other;
    for (int step = 0; step < STEPS; step++) {
        int ticks = (step + 1) * STEP_TICKS;
        struct vector at = quantum_forecast(game, one, ticks);
        threat->at[step] =
            (struct edge){at, threat->is_bond ? quantum_forecast(game, other, ticks) : at};
    }
    cycles_estimate(cost, ROUTINE_MOVE, STEPS);
}

static void look_around(const struct quantum *game, struct outlook *outlook, struct account *cost)
{
    bool bonds_matter = quantum_bonds_live(game, 0) || quantum_bonds_live(game, LOOK_TICKS);
    outlook->count = 0;
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        if (quantum_is_deadly(particle->kind))
            add_threat(game, outlook, particle, particle, cost);
        if (bonds_matter && quantum_is_bonded(particle))
            add_threat(game, outlook, particle, &game->particles[particle->partner], cost);
    }
}

/* How far a place is inside a threat's clearance. A hit counts for much more. */
static int intrusion(const struct threat *threat, int step, struct vector at, struct account *cost)
{
    enum { HIT = 4 * CLEARANCE };
    struct edge edge = threat->at[step];
    if (threat->is_bond) {
        if (!edge_passes_within(edge, at, CLEARANCE, cost))
            return 0;
        return edge_is_within(edge, at, CLEARANCE / 2, cost) ? HIT : CLEARANCE / 2;
    }
    int gap = vector_length(vector_minus(edge.from, at)) - threat->reach;
    cycles_estimate(cost, ROUTINE_DECIDE, 1);
    return gap < 0 ? HIT - gap : max_int(0, CLEARANCE - gap);
}

/* Sooner is worse. It stops counting at `enough`. */
static int danger_of(const struct quantum *game, const struct outlook *outlook, struct vector keys,
                     int enough, struct account *cost)
{
    struct probe probe = game->probe;
    int danger = 0;
    for (int step = 0; step < STEPS && outlook->count > 0 && danger < enough; step++) {
        quantum_press(&probe, keys);
        quantum_glide(game, &probe, STEP_TICKS);
        cycles_estimate(cost, ROUTINE_MOVE, 1);
        for (int i = 0; i < outlook->count; i++)
            danger += intrusion(&outlook->threats[i], step, probe.at, cost) * (STEPS - step) / 4;
    }
    return danger;
}

static bool pushes_wall(struct vector at, struct vector keys)
{
    struct vector ahead = vector_plus(at, vector_scaled(keys, WALL_CLEARANCE, 1));
    return !vector_equal(box_nearest(quantum_field(), ahead), ahead);
}

static int reluctance(struct vector keys, struct vector wish, struct vector held)
{
    enum { DIAGONAL_PERCENT = 71 };
    int agreement = (int)vector_dot(keys, wish);
    if (keys.x && keys.y)
        agreement = agreement * DIAGONAL_PERCENT / 100;
    return WISH_WEIGHT - agreement - (vector_equal(keys, held) ? HABIT_WEIGHT : 0);
}

struct vector quantum_safe_keys(const struct quantum *game, struct vector wish, struct vector held,
                                struct account *cost)
{
    static const struct vector choices[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                            {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    enum { CHOICES = COUNT_OF(choices) };
    struct outlook outlook;
    look_around(game, &outlook, cost);
    wish = vector_scaled(wish, WISH_WEIGHT, max_int(1, vector_length(wish)));

    int reluctances[CHOICES];
    int favourite = 0;
    for (int i = 0; i < CHOICES; i++) {
        reluctances[i] = reluctance(choices[i], wish, held);
        if (reluctances[i] < reluctances[favourite])
            favourite = i;
    }
    cycles_estimate(cost, ROUTINE_DECIDE, CHOICES);

    /* The favourite goes first: if it is safe, no other is flown. */
    struct vector best = held;
    int least = INT32_MAX / 2;
    for (int n = 0; n < CHOICES; n++) {
        int i = (favourite + n) % CHOICES;
        if (reluctances[i] >= least || pushes_wall(game->probe.at, choices[i]))
            continue;
        int penalty =
            reluctances[i] + danger_of(game, &outlook, choices[i], least - reluctances[i], cost);
        if (penalty < least) {
            least = penalty;
            best = choices[i];
        }
    }
    return best;
}
