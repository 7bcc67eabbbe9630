/*
 * The cycle estimator: would this tick's logic fit in an Atari 2600 frame?
 *
 * Code charges the account of the phase it runs in, for the path it really took. Accounts only
 * grow, so ending a frame is one subtraction. Nothing here may influence the rules.
 */
#ifndef TIMING_CYCLES_H
#define TIMING_CYCLES_H

#include "timing/tv.h"

enum phase { PHASE_INPUT, PHASE_MOTION, PHASE_COLLISION, PHASE_PILOT, PHASE_COUNT };

/*
 * Every routine that is charged, with its estimated cycles, JSR and RTS included. An estimate of
 * 0 means that the routine is in the folder 6502, and charges the measured cost of its path.
 */
#define ROUTINES(X)                      \
    X(SPAN, "span test", 0)              \
    X(BOX, "box test", 0)                \
    X(SCAN, "playfield scan", 0)         \
    X(SCAN_NAIVE, "naive scan", 0)       \
    X(FAR, "far steering", 0)            \
    X(LANES, "simple steering", 0)       \
    X(FLY, "fly a ship or shot", 0)      \
    X(OBJECTS, "look up objects", 44)    \
    X(CONTROLS, "read controls", 0)      \
    X(MOVE, "move an object", 0)         \
    X(REFLECT, "reflect at a wall", 0)   \
    X(LOOKUP, "look up a cell", 0)       \
    X(HIT, "resolve a hit", 90)          \
    X(SCORE, "add to the score", 0)      \
    X(SPAWN, "place an object", 70)      \
    X(MULTIPLY, "multiply", 0)           \
    X(DIVIDE, "divide", 0)               \
    X(SCROLL, "scroll a row", 0)         \
    X(DECIDE, "compare and choose", 30)  \
    X(TRAIL, "add a trail entry", 0)     \
    X(BOX_GROW, "make or grow a box", 0) \
    X(EDGE_RANGE, "edge range test", 0)  \
    X(EDGE_SIDE, "side of an edge", 0)   \
    X(LENGTH, "length of a vector", 0)   \
    X(STEER, "steer", 0)

#define ROUTINE_ID(id, label, estimate) ROUTINE_##id,
enum routine { ROUTINES(ROUTINE_ID) ROUTINE_COUNT };

#define ROUTINE_ESTIMATE(id, label, estimate) estimate,
static const int routine_estimates[ROUTINE_COUNT] = {ROUTINES(ROUTINE_ESTIMATE)};

extern const char *const phase_names[PHASE_COUNT];
extern const char *const routine_names[ROUTINE_COUNT];

/* What one phase has spent since the game began. */
struct account {
    int64_t total;
    int64_t by_routine[ROUTINE_COUNT];
};

struct cycles {
    struct account phase[PHASE_COUNT];
    int64_t total; /* of all finished frames */
    int64_t overruns;
    int budget, last, worst;
    int pilot_worst; /* steering alone */
};

static inline void cycles_charge(struct account *account, enum routine routine, int cycles)
{
    account->total += cycles;
    account->by_routine[routine] += cycles;
}

static inline void cycles_estimate(struct account *account, enum routine routine, int calls)
{
    cycles_charge(account, routine, calls * routine_estimates[routine]);
}

/* These two are in 6502/console.s, and have one path each. */
static inline void cycles_read_controls(struct cycles *cost)
{
    cycles_charge(&cost->phase[PHASE_INPUT], ROUTINE_CONTROLS, 30);
}

static inline void cycles_add_to_score(struct account *account)
{
    cycles_charge(account, ROUTINE_SCORE, 40);
}

/* A pilot reports what this frame's steering cost, apart from charging it. */
static inline void cycles_note_steering(struct cycles *cost, int cycles)
{
    if (cycles > cost->pilot_worst)
        cost->pilot_worst = cycles;
}

static inline void cycles_end_frame(struct cycles *cost)
{
    int64_t total = cost->phase[PHASE_INPUT].total + cost->phase[PHASE_MOTION].total +
                    cost->phase[PHASE_COLLISION].total + cost->phase[PHASE_PILOT].total;
    cost->last = (int)(total - cost->total);
    cost->total = total;
    if (cost->last > cost->worst)
        cost->worst = cost->last;
    if (cost->last > cost->budget)
        cost->overruns++;
}

#endif
