/*
 * The court: a grid with a solid top and sides and an open bottom, and where a ball will go in it.
 *
 * It is the Spectrum face: x runs from 16 to 239 and y from 8 down to the paddle at 184. Balls and
 * capsules move in 256ths of a pixel, and the paddle in whole pixels. From `first_clear_row` down,
 * only the sides are solid.
 */
#ifndef GAMES_BRICKS_COURT_H
#define GAMES_BRICKS_COURT_H

#include "collision/grid.h"

enum {
    COURT_COLUMNS = 16,
    COURT_ROWS = 26,
    COURT_SIDES = 1 | 1 << (COURT_COLUMNS - 1), /* as bits of a row */
    COURT_INSIDE = (1 << COURT_COLUMNS) - 1 - COURT_SIDES,
    BRICK_WIDTH = 16,
    BRICK_HEIGHT = 8,
    BALL_SIZE = 4,
    SUBPIXELS = 256,
    CELL_WIDTH = BRICK_WIDTH * SUBPIXELS,
    CELL_HEIGHT = BRICK_HEIGHT * SUBPIXELS,
    BALL_SUBPIXELS = BALL_SIZE * SUBPIXELS,
    COURT_LEFT = BRICK_WIDTH,
    COURT_RIGHT = (COURT_COLUMNS - 1) * BRICK_WIDTH - 1,
    PADDLE_ROW = 23,
    PADDLE_TOP = PADDLE_ROW * BRICK_HEIGHT,
    PADDLE_HEIGHT = 4,
    /* The y of a ball that rests on the paddle. */
    RESTING_Y = PADDLE_TOP * SUBPIXELS - BALL_SUBPIXELS,
    /* The y from which a capsule is in the paddle's row. */
    CAPSULE_REACH_Y = PADDLE_TOP * SUBPIXELS - CELL_HEIGHT / 2,
};

static const struct grid_sizes court = {CELL_WIDTH, CELL_HEIGHT, BALL_SUBPIXELS};

/* Nothing but the top and the sides. */
struct grid court_enclosure(void);

/* The cells that a ball can reach from the bottom row without passing through `solid`. */
struct grid court_reachable(const struct grid *solid);

/* A number of ticks for which the ball will certainly meet nothing, nor go below RESTING_Y. */
int court_free_ticks(const struct grid *solid, int first_clear_row, const struct mover *ball,
                     struct account *cost);

/* Where x will be after so many ticks, if only the sides are met. */
int court_x_after(const struct mover *ball, int ticks, struct account *cost);

/* The cell that a rising ball should meet first, judged by its centre once a row. */
struct place court_sight(const struct grid *solid, int first_clear_row, const struct mover *ball,
                         struct account *cost);

#endif
