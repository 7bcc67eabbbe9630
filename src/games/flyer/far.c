#include "games/flyer/far.h"

#include "games/flyer/errands.h"

enum { GLANCE_STEPS = 4 };

/* The cycles of each stretch of far.s, with the branches in it not taken. */
enum {
    TAKEN = 1,
    JUMP = 3,
    CALL = 12,
    TEST_STAGE = 5,
    TEST_PLANNED = 2,
    KEEP_WISH = 3,
    FIND_TILE = 17,
    TEST_TIME = 7,
    TEST_NEARER = 7,
    LOAD_TILE = 3,
    NEXT_TILE = 2,
    TRY_TILE = 14,
    SET_TARGET = 14,
    BEGIN_SCAN = 5,
    FORGET_GLANCE = 15,
    FIND_STEPS = 13,
    BRANCH = 2,
    COMPARE = 2,
    FIRST_STEP = 38,
    STEP = 66,
    SAVE_SCAN = 6,
    TEST_CLOSED = 12,
    LOAD_STAGE = 2,
    COMPARE_TARGET = 10,
    PUSH_RIGHT = 4,
    PUSH_LEFT = 2,
};

/* Unrolled, as on the 6502. */
static ALWAYS_INLINE int scan_back(struct far_mind *mind, const struct scene *scene,
                                   struct span steps, bool afresh)
{
    tiles doomed = afresh ? 0 : mind->doomed;
#pragma GCC unroll 5
    for (int ahead = steps.last; ahead >= steps.first; ahead--)
        doomed = far_step(scene, ahead, doomed);
    mind->doomed = doomed;
    return JUMP + (afresh ? FIRST_STEP : STEP) + (steps.last - steps.first) * STEP + SAVE_SCAN +
           JUMP;
}

static inline bool try_tile(const struct far_mind *mind, int tile, int to_load, int *cycles)
{
    bool safe = !tiles_have(mind->doomed, tile);
    *cycles += to_load + TRY_TILE + (safe ? TAKEN : 0);
    return safe;
}

/* With no safe tile, or no time to reach another, the ship keeps its own. */
static inline int choose_on_a_tile(const struct far_mind *mind, const struct flyer *flyer, int wish,
                                   int *cycles)
{
    int tile = scene_tile(&flyer->scene);
    *cycles += TEST_TIME;
    if (flyer->frames_left < CLOCKS_PER_TILE)
        *cycles += TAKEN;
    else if (try_tile(mind, wish, LOAD_TILE, cycles))
        return wish;
    else if (try_tile(mind, tile, LOAD_TILE, cycles))
        return tile;
    else if (try_tile(mind, tile - 1, NEXT_TILE, cycles))
        return tile - 1;
    else if (try_tile(mind, tile + 1, 2 * NEXT_TILE, cycles))
        return tile + 1;
    *cycles += LOAD_TILE;
    return tile;
}

/* The ship already covers both places, so either move is free of risk. The nearer is tried first.
 */
static int choose_between_tiles(const struct far_mind *mind, int x, int *cycles)
{
    int tile = x / CLOCKS_PER_TILE;
    *cycles += TAKEN + TEST_NEARER;
    if (x % CLOCKS_PER_TILE == CLOCKS_PER_TILE - 1)
        *cycles += TAKEN;
    else if (try_tile(mind, tile, 0, cycles))
        return tile;
    if (try_tile(mind, tile + 1, NEXT_TILE, cycles))
        return tile + 1;
    *cycles += JUMP + LOAD_TILE;
    return tile;
}

static ALWAYS_INLINE int choose(struct far_mind *mind, const struct flyer *flyer, int wish)
{
    int cycles = KEEP_WISH + FIND_TILE + SET_TARGET;
    int x = flyer->scene.x;
    int tile = x % CLOCKS_PER_TILE ? choose_between_tiles(mind, x, &cycles)
                                   : choose_on_a_tile(mind, flyer, wish, &cycles);
    mind->target_x = tile * CLOCKS_PER_TILE;
    return cycles;
}

/* A whole scan would not fit in one frame, so the first move rests on the nearest rows alone. */
static NEVER_INLINE int glance(struct far_mind *mind, const struct flyer *flyer, int wish)
{
    int cycles = TAKEN + scan_back(mind, &flyer->scene, (struct span){0, GLANCE_STEPS - 1}, true);
    cycles += choose(mind, flyer, wish) + TAKEN + FORGET_GLANCE;
    mind->doomed = 0;
    if (flyer->frames_left == 1)
        return cycles + TAKEN;
    mind->stage = FAR_SCANNING;
    return cycles + BEGIN_SCAN;
}

/* If the whole cave is barred, glances keep the ship flying until a shot opens it. */
static int finish_scan(struct far_mind *mind)
{
    bool closed = !~mind->doomed;
    mind->stage = closed ? FAR_UNPLANNED : FAR_PLANNED;
    return TEST_CLOSED + (closed ? TAKEN : LOAD_STAGE) + JUMP;
}

/* This frame's share of the steps. */
static ALWAYS_INLINE int scan(struct far_mind *mind, const struct flyer *flyer)
{
    enum { TO_ONE = FIND_STEPS + TAKEN, TO_TWO = TO_ONE + BRANCH };
    enum { TO_THREE = TO_TWO + COMPARE + BRANCH, TO_FOUR = TO_THREE + BRANCH };
    const struct scene *scene = &flyer->scene;
    if (flyer->frames_left > FAR_FRAMES)
        return TO_FOUR - TAKEN + JUMP;
    if (flyer->frames_left == 4)
        return TO_FOUR + scan_back(mind, scene, far_steps_due(4), true);
    if (flyer->frames_left == 3)
        return TO_THREE + scan_back(mind, scene, far_steps_due(3), false);
    if (flyer->frames_left == 2)
        return TO_TWO + scan_back(mind, scene, far_steps_due(2), false);
    int cycles = TO_ONE + scan_back(mind, scene, far_steps_due(1), false);
    return cycles + finish_scan(mind);
}

static ALWAYS_INLINE struct far_move steer(struct far_mind *mind, const struct flyer *flyer,
                                           int wish)
{
    int cycles = CALL + TEST_STAGE;
    if (mind->stage == FAR_UNPLANNED) {
        cycles += glance(mind, flyer, wish);
    } else {
        cycles += TEST_PLANNED;
        cycles += mind->stage == FAR_PLANNED ? choose(mind, flyer, wish) + BEGIN_SCAN : TAKEN;
        mind->stage = FAR_SCANNING;
        cycles += scan(mind, flyer);
    }
    if (mind->target_x == flyer->scene.x)
        return (struct far_move){0, cycles + COMPARE_TARGET + TAKEN};
    if (mind->target_x > flyer->scene.x)
        return (struct far_move){1, cycles + COMPARE_TARGET + PUSH_RIGHT + TAKEN};
    return (struct far_move){-1, cycles + COMPARE_TARGET + PUSH_RIGHT + PUSH_LEFT};
}

struct far_move far_steer(struct far_mind *mind, const struct flyer *flyer, int wish)
{
    return steer(mind, flyer, wish);
}

static inline struct controls carry_out(struct far_move move, bool fire, struct cycles *cost)
{
    cycles_charge(&cost->phase[PHASE_PILOT], ROUTINE_FAR, move.cycles);
    cycles_note_steering(cost, move.cycles);
    return flyer_controls(move.across, fire);
}

/* Errands matter only on the frame that chooses a move. */
static NEVER_INLINE struct controls decide(const struct flyer *flyer, struct far_mind *mind,
                                           struct cycles *cost)
{
    bool ready = flyer->progress.status == STATUS_READY;
    if (ready)
        *mind = (struct far_mind){0};
    struct errand errand = {.wish = scene_tile(&flyer->scene)};
    if (flyer->holds)
        errand = errands_find(flyer, &cost->phase[PHASE_PILOT]);
    return carry_out(steer(mind, flyer, errand.wish), ready || errand.fire, cost);
}

struct controls far_fly(const void *state, void *memory, struct cycles *cost)
{
    const struct flyer *flyer = state;
    struct far_mind *mind = memory;
    if (mind->stage != FAR_SCANNING || flyer->progress.status == STATUS_READY)
        return decide(flyer, mind, cost);
    return carry_out(steer(mind, flyer, 0), false, cost);
}
