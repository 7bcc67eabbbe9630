/*
 * A small square that moves through a grid of solid cells, one axis at a time.
 *
 * The grid's first row and outer columns are solid, and its bottom is open. Positions are in
 * 256ths of a pixel. The mover is half a cell tall and no step may be longer than the mover, so it
 * cannot pass a cell unseen, and a bounce leaves it inside cells that it has just been in.
 */
#ifndef CORE_COLLISION_GRID_H
#define CORE_COLLISION_GRID_H

#include "core/collision.h"

enum {
    SUBPIXELS = 256,
    GRID_COLUMNS = 16,
    GRID_ROWS = 26,
    GRID_CELL_WIDTH = 16 * SUBPIXELS,
    GRID_CELL_HEIGHT = 8 * SUBPIXELS,
    GRID_MOVER_SIZE = 4 * SUBPIXELS,
    GRID_SIDES = 1 | 1 << (GRID_COLUMNS - 1),
    GRID_INSIDE = (1 << GRID_COLUMNS) - 1 - GRID_SIDES,
};

/* A set of cells: bit c of a row is column c. */
struct grid {
    uint16_t rows[GRID_ROWS];
};

struct place {
    int column, row;
};

/* x,y is the top left corner. Neither part of the velocity may be 0. */
struct mover {
    int x, y, dx, dy;
};

enum axis { ACROSS, DOWN };

static inline bool grid_has(const struct grid *grid, struct place place)
{
    return grid->rows[place.row] >> place.column & 1;
}

static inline void grid_add(struct grid *grid, struct place place)
{
    grid->rows[place.row] |= (uint16_t)(1 << place.column);
}

static inline void grid_remove(struct grid *grid, struct place place)
{
    grid->rows[place.row] &= (uint16_t) ~(1 << place.column);
}

/* Nothing but the top and the sides. */
struct grid grid_enclosure(void);

/* Takes the first cell out of a set, in reading order. False once the set is empty. */
bool grid_take(struct grid *grid, struct place *place);

/* The cells that a mover can reach from the bottom row without passing through `solid`. */
struct grid grid_reachable(const struct grid *solid);

/* The cell that holds a point. */
static inline struct place grid_place(int x, int y)
{
    return (struct place){(int)((unsigned)x / GRID_CELL_WIDTH),
                          (int)((unsigned)y / GRID_CELL_HEIGHT)};
}

static inline int grid_leading_edge(int position, int velocity)
{
    return velocity > 0 ? position + GRID_MOVER_SIZE - 1 : position;
}

/* After a step along `axis`: the solid cell that has been entered, or of two, the more covered. */
static inline bool grid_blocker(const struct grid *solid, const struct mover *mover, enum axis axis,
                                struct place *found, struct account *cost)
{
    const int along_edge[] = {GRID_MOVER_SIZE / 2, 0, GRID_MOVER_SIZE - 1};
    int x = grid_leading_edge(mover->x, mover->dx);
    int y = grid_leading_edge(mover->y, mover->dy);
    struct place points[COUNT_OF(along_edge)];
    for (int i = 0; i < COUNT_OF(along_edge); i++)
        points[i] = axis == ACROSS ? grid_place(x, mover->y + along_edge[i])
                                   : grid_place(mover->x + along_edge[i], y);
    cycles_estimate(cost, ROUTINE_LOOKUP, 2);
    bool has_first = grid_has(solid, points[1]);
    bool has_last = grid_has(solid, points[2]);
    if (!has_first && !has_last)
        return false;
    *found = has_first && has_last ? points[0] : has_first ? points[1] : points[2];
    return true;
}

void grid_bounce(struct mover *mover, enum axis axis, struct place blocker, struct account *cost);

bool grid_mover_touches(const struct mover *mover, struct place place, struct account *cost);

/* The rows from `first_row` down hold only the sides, and something waits at y = `bottom`. */
struct clearing {
    int first_row, bottom;
};

/* A number of ticks for which the mover will certainly meet nothing, nor go below the bottom. */
int grid_free_ticks(const struct grid *solid, struct clearing clearing, const struct mover *mover,
                    struct account *cost);

/* Where x will be after so many ticks, if only the sides are met. */
int grid_x_after(const struct mover *mover, int ticks, struct account *cost);

/* The cell that a rising mover should meet first, judged by its centre once a row. */
struct place grid_sight(const struct grid *solid, struct clearing clearing,
                        const struct mover *mover, struct account *cost);

/* The first solid cell straight above a place. */
struct place grid_first_above(const struct grid *solid, struct place from, struct account *cost);

#endif
