/* Chooses the prey and the circle to draw round it. */
#include "games/quantum/pilot.h"

#include "games/quantum/foresight.h"

enum {
    DECISION_TICKS = 6,
    DEGREES_PER_RADIAN = 57,
    HOMING_DEGREES = 265, /* from here on it heads for the gate */
    LOOP_MARGIN = 34 * FINE,
    MARGIN_STEP = 9 * FINE,
    MARGIN_STEPS = 4,
    APPROACH_TICKS = 240,
};

static int nearest_nucleus(const struct quantum *game, int skipped, struct account *cost)
{
    int nearest = skipped;
    int least = INT32_MAX;
    for (int i = 0; i < game->particle_count; i++) {
        if (game->particles[i].kind != KIND_NUCLEUS || i == skipped)
            continue;
        int distance = distance_between(game->particles[i].at, game->probe.at, cost);
        cycles_estimate(cost, ROUTINE_DECIDE, 1);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static bool is_nucleus(const struct quantum *game, int index)
{
    return index < game->particle_count && game->particles[index].kind == KIND_NUCLEUS;
}

/* Each failure changes the size of the next circle, and every few change the prey. */
static void begin_lap(const struct quantum *game, struct quantum_mind *mind, struct account *cost)
{
    bool failed = mind->lap.radius > 0 && is_nucleus(game, mind->lap.prey);
    mind->tries = failed ? (mind->tries + 1) % MARGIN_STEPS : 0;
    int prey = nearest_nucleus(game, failed && mind->tries == 0 ? mind->lap.prey : -1, cost);
    struct vector to_prey = vector_minus(game->particles[prey].at, game->probe.at);
    struct vector ahead = vector_toward(game->probe.heading, FINE);
    charge_step_toward(game->probe.heading, cost);
    mind->lap = (struct lap){
        .prey = prey,
        .spin = cross_product(to_prey, ahead, cost) <= 0 ? 1 : -1,
        .radius = quantum_reach(game, KIND_NUCLEUS) + LOOP_MARGIN + mind->tries * MARGIN_STEP,
        .centre = game->particles[prey].at,
        .ticks_left = APPROACH_TICKS,
        .loops = game->loops,
    };
}

static void lead_prey(const struct quantum *game, struct lap *lap, struct account *cost)
{
    enum { LAP_DEGREES = 370 };
    int degrees = max_int(0, LAP_DEGREES - lap->degrees);
    int way = scaled_by(lap->radius, degrees, DEGREES_PER_RADIAN, TWO_BYTES, cost);
    if (!lap->joined)
        way += max_int(0, distance_between(game->probe.at, lap->centre, cost) - lap->radius);
    int ticks = quotient_of(way, quantum_setting(game, SET_PROBE_SPEED),
                            way > UINT16_MAX ? FOUR_BYTES : TWO_BYTES, cost);
    struct vector centre = quantum_foresee(game, &game->particles[lap->prey], ticks, cost);
    struct box room = box_with_margin(quantum_field(), -lap->radius * 3 / 4, cost);
    lap->centre = box_confine(room, centre, cost);
}

static void measure_lap(const struct quantum *game, struct lap *lap, struct account *cost)
{
    struct vector now = vector_minus(game->probe.at, lap->centre);
    struct vector before = vector_minus(lap->last, lap->centre);
    int distance = length_of(now, TWO_BYTES, cost);
    if (lap->joined) {
        int64_t lengths =
            product_of(distance, length_of(before, TWO_BYTES, cost), TWO_BYTES, cost) + 1;
        int64_t swept = cross_product(before, now, cost);
        lap->degrees += lap->spin * scaled_by(swept, DEGREES_PER_RADIAN, lengths, FOUR_BYTES, cost);
    } else if (distance > lap->radius * 3 / 4 &&
               distance < quotient_of(lap->radius * 4, 3, TWO_BYTES, cost)) {
        lap->joined = true;
        lap->gate = game->probe.at;
        lap->ticks_left = TRAIL_ENTRIES_LIMIT * quantum_trail_period(game);
    }
    lap->last = game->probe.at;
    lap->ticks_left -= DECISION_TICKS;
}

/* Along the circle, bent toward it when off it. At the end, through the gate. */
static struct vector wish_for(const struct quantum *game, const struct lap *lap,
                              struct account *cost)
{
    if (lap->degrees >= HOMING_DEGREES && lap->degrees < FULL_TURN)
        return vector_minus(lap->gate, game->probe.at);
    struct vector out = vector_minus(game->probe.at, lap->centre);
    struct vector along = {-out.y * lap->spin, out.x * lap->spin};
    int radius = lap->degrees >= FULL_TURN ? 2 * lap->radius : lap->radius;
    int64_t too_near = radius - length_of(out, TWO_BYTES, cost);
    return vector_plus(along, vector_scaled_by(out, 2 * too_near, radius, FOUR_BYTES, cost));
}

static void decide(const struct quantum *game, struct quantum_mind *mind, struct account *cost)
{
    struct lap *lap = &mind->lap;
    cycles_estimate(cost, ROUTINE_DECIDE, 1);
    if (lap->ticks_left <= 0 || lap->loops != game->loops || !is_nucleus(game, lap->prey) ||
        lap->degrees > FULL_TURN + QUARTER_TURN)
        begin_lap(game, mind, cost);
    lead_prey(game, lap, cost);
    measure_lap(game, lap, cost);
    mind->keys = quantum_safe_keys(game, wish_for(game, lap, cost), mind->keys, cost);
}

struct controls quantum_pilot_choose(const void *state, void *memory, struct cycles *cost)
{
    static const uint32_t across[] = {HELD_LEFT, 0, HELD_RIGHT};
    static const uint32_t down[] = {HELD_UP, 0, HELD_DOWN};
    const struct quantum *game = state;
    struct quantum_mind *mind = memory;
    struct account *account = &cost->phase[PHASE_PILOT];
    bool ready = game->progress.status == STATUS_READY;
    if (ready)
        *mind = (struct quantum_mind){0};
    if (--mind->wait_ticks <= 0) {
        int64_t before = account->total;
        mind->wait_ticks = DECISION_TICKS;
        decide(game, mind, account);
        cycles_note_steering(cost, (int)(account->total - before));
    }
    return (struct controls){.held = across[mind->keys.x + 1] | down[mind->keys.y + 1] |
                                     (ready ? HELD_FIRE : 0)};
}
