/* The pilot's look ahead: it flies each choice of keys in its head, past whatever is near. */
#include "games/quantum/foresight.h"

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

/* A particle or a bond, at each step. Only a bond has a far end. */
struct threat {
    struct vector at[STEPS], far_end[STEPS];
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
    int closing =
        quantum_setting(game, SET_PROBE_SPEED) + length_of(one->velocity, TWO_BYTES, cost);
    if (outlook->count == THREATS_LIMIT ||
        !edge_passes_within((struct edge){one->at, other->at}, game->probe.at,
                            closing * LOOK_TICKS + reach + CLEARANCE, cost))
        return;
    struct threat *threat = &outlook->threats[outlook->count++];
    threat->reach = reach;
    threat->is_bond = one != other;
    quantum_trace(game, one, STEP_TICKS, threat->at, STEPS, cost);
    if (threat->is_bond)
        quantum_trace(game, other, STEP_TICKS, threat->far_end, STEPS, cost);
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
    if (threat->is_bond) {
        struct edge edge = {threat->at[step], threat->far_end[step]};
        if (!edge_passes_within(edge, at, CLEARANCE, cost))
            return 0;
        return edge_is_within(edge, at, CLEARANCE / 2, cost) ? HIT : CLEARANCE / 2;
    }
    int gap = distance_between(threat->at[step], at, cost) - threat->reach;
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
        quantum_fly_probe(game, &probe, STEP_TICKS, cost);
        for (int i = 0; i < outlook->count; i++) {
            int depth = intrusion(&outlook->threats[i], step, probe.at, cost);
            if (depth > 0)
                danger += (int)product_of(depth, STEPS - step, TWO_BYTES, cost) / 4;
        }
    }
    return danger;
}

static bool pushes_wall(struct vector at, struct vector keys, struct account *cost)
{
    struct vector ahead = vector_plus(at, vector_scaled(keys, WALL_CLEARANCE, 1));
    charge_move(2, TWO_BYTES, cost);
    return !box_holds(quantum_field(), ahead, cost);
}

/* The parts of `keys` are -1, 0 or 1, so their product with the wish is only a sum. */
static int agreement_of(struct vector keys, struct vector wish, struct account *cost)
{
    enum { DIAGONAL_PERCENT = 71 };
    int sum = (int)vector_dot(keys, wish);
    return keys.x && keys.y ? scaled_by(sum, DIAGONAL_PERCENT, 100, TWO_BYTES, cost) : sum;
}

struct vector quantum_safe_keys(const struct quantum *game, struct vector wish, struct vector held,
                                struct account *cost)
{
    static const struct vector choices[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                            {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    enum { CHOICES = COUNT_OF(choices) };
    struct outlook outlook;
    look_around(game, &outlook, cost);
    int length = max_int(1, length_of(wish, FOUR_BYTES, cost));
    wish = vector_scaled_by(wish, WISH_WEIGHT, length, FOUR_BYTES, cost);

    /* The second half of the choices are the opposites of the first. */
    int reluctances[CHOICES];
    for (int i = 0; i < CHOICES / 2; i++) {
        int agreement = agreement_of(choices[i], wish, cost);
        reluctances[i] = WISH_WEIGHT - agreement;
        reluctances[i + CHOICES / 2] = WISH_WEIGHT + agreement;
    }
    int favourite = 0;
    for (int i = 0; i < CHOICES; i++) {
        if (vector_equal(choices[i], held))
            reluctances[i] -= HABIT_WEIGHT;
        if (reluctances[i] < reluctances[favourite])
            favourite = i;
    }
    cycles_estimate(cost, ROUTINE_DECIDE, CHOICES);

    /* The favourite goes first: if it is safe, no other is flown. */
    struct vector best = held;
    int least = INT32_MAX / 2;
    for (int n = 0; n < CHOICES; n++) {
        int i = (favourite + n) % CHOICES;
        if (reluctances[i] >= least || pushes_wall(game->probe.at, choices[i], cost))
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
