#include "games/flyer/far.h"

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

static inline tiles scan_back(const struct scene *scene, struct span steps, tiles doomed)
{
    tiles goal = ~doomed & reach_everywhere();
    for (int ahead = steps.last; ahead >= steps.first; ahead--)
        goal = far_step(scene, ahead, goal);
    return ~goal;
}

static bool try_tile(const struct far_mind *mind, int tile, int to_load, int *cycles)
{
    bool safe = !tiles_have(mind->doomed, tile);
    *cycles += to_load + TRY_TILE + (safe ? TAKEN : 0);
    return safe;
}

/* With no safe tile, or no time to reach another, the ship keeps its own. */
static int choose_on_a_tile(const struct far_mind *mind, const struct flyer *flyer, int wish,
                            int *cycles)
{
    int tile = flyer->scene.x / CLOCKS_PER_TILE;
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

static int choose(struct far_mind *mind, const struct flyer *flyer, int wish)
{
    int cycles = KEEP_WISH + FIND_TILE + SET_TARGET;
    int x = flyer->scene.x;
    int tile = x % CLOCKS_PER_TILE ? choose_between_tiles(mind, x, &cycles)
                                   : choose_on_a_tile(mind, flyer, wish, &cycles);
    mind->target_x = tile * CLOCKS_PER_TILE;
    return cycles;
}

/* A whole scan would not fit in one frame, so the first move rests on the nearest rows alone. */
static int glance(struct far_mind *mind, const struct flyer *flyer, int wish)
{
    mind->doomed = scan_back(&flyer->scene, (struct span){0, GLANCE_STEPS - 1}, 0);
    int cycles = TAKEN + JUMP + FIRST_STEP + (GLANCE_STEPS - 1) * STEP + SAVE_SCAN + JUMP;
    cycles += choose(mind, flyer, wish) + TAKEN + FORGET_GLANCE;
    mind->doomed = 0;
    if (flyer->frames_left == 1)
        return cycles + TAKEN;
    mind->stage = FAR_SCANNING;
    return cycles + BEGIN_SCAN;
}

/* The branches that lead to this frame's share of the steps, or past them all. */
static int cycles_to_find_steps(int frames_left)
{
    static const int after_first_branch[FAR_FRAMES + 1] = {0, 0, BRANCH, 2 * BRANCH + COMPARE,
                                                           3 * BRANCH + COMPARE};
    return FIND_STEPS + after_first_branch[min_int(frames_left, FAR_FRAMES)] +
           (frames_left <= FAR_FRAMES ? TAKEN + JUMP : JUMP);
}

static int scan(struct far_mind *mind, const struct flyer *flyer)
{
    int frames_left = flyer->frames_left;
    int cycles = cycles_to_find_steps(frames_left);
    if (frames_left > FAR_FRAMES)
        return cycles;
    struct span steps = far_steps_due(frames_left);
    bool afresh = frames_left == FAR_FRAMES;
    mind->doomed = scan_back(&flyer->scene, steps, afresh ? 0 : mind->doomed);
    cycles += (afresh ? FIRST_STEP : STEP) + (steps.last - steps.first) * STEP + SAVE_SCAN + JUMP;
    if (frames_left > 1)
        return cycles;
    /* If the whole cave is barred, glances keep the ship flying until a shot opens it. */
    bool closed = !~mind->doomed;
    mind->stage = closed ? FAR_UNPLANNED : FAR_PLANNED;
    return cycles + TEST_CLOSED + (closed ? TAKEN : LOAD_STAGE) + JUMP;
}

struct far_move far_steer(struct far_mind *mind, const struct flyer *flyer, int wish)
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
    int across = sign_of(mind->target_x - flyer->scene.x);
    cycles += COMPARE_TARGET + (across ? PUSH_RIGHT : 0) + (across < 0 ? PUSH_LEFT : TAKEN);
    return (struct far_move){across, cycles};
}
