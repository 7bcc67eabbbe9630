/*
 * The far scanner: backward reachability from the bottom of the screen, spread over the last four
 * frames of each row. 6502/far.s is the same routine on a 6502, where the two halves of a
 * set of places fold into 16 bits.
 */
#ifndef GAMES_FLYER_FAR_H
#define GAMES_FLYER_FAR_H

#include "games/flyer/flyer.h"

enum {
    FAR_FRAMES = 4,
    FAR_STEPS_PER_FRAME = 5,
    FAR_DEEPEST_STEP = VISIBLE_ROWS - SHIP_ROWS - 1,
};

enum far_stage {
    FAR_UNPLANNED, /* just switched on: it will glance a few rows ahead instead */
    FAR_SCANNING,
    FAR_PLANNED /* a row begins, and `doomed` is about that row */
};

struct far_mind {
    enum far_stage stage;
    int target_x;
    tiles doomed; /* the places that lead into a wall, as far as the scan has come */
};

/*
 * One step: the places not to be in during the row `ahead`, given those for the row after it. The
 * ship's own rows and the next must all be clear, or it would cut corners.
 */
static inline tiles far_step(const struct scene *scene, int ahead, tiles doomed)
{
    return row_doomed(scene_row(scene, 0) + ahead, doomed);
}

/* The steps that are made when so many frames of a row are left; none if first > last. */
static inline struct span far_steps_due(int frames_left)
{
    return (struct span){(frames_left - 1) * FAR_STEPS_PER_FRAME + 1,
                         min_int(frames_left * FAR_STEPS_PER_FRAME, FAR_DEEPEST_STEP)};
}

struct far_move {
    int across; /* -1, 0 or 1 */
    int cycles;
};

/* One frame. `wish` is the ship's left tile or a neighbour, to be taken if it is safe. */
struct far_move far_steer(struct far_mind *mind, const struct flyer *flyer, int wish);

/* The pilot. */
struct controls far_fly(const void *state, void *memory, struct cycles *cost);

#endif
