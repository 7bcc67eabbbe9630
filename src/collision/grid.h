/*
 * A small square that moves through a grid of solid cells, one axis at a time.
 *
 * The grid's first row and outer columns are solid, and its bottom is open. Positions are in
 * 256ths of a pixel. The mover is half a cell tall and no step may be longer than the mover, so it
 * cannot pass a cell unseen, and a bounce leaves it inside cells that it has just been in.
 */
#ifndef COLLISION_GRID_H
#define COLLISION_GRID_H

#include "collision/box.h"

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

/* A tick's step, for a mover that is known to meet nothing. */
static inline void grid_coast(struct mover *mover, struct account *cost)
{
    mover->x += mover->dx;
    mover->y += mover->dy;
    cycles_estimate(cost, ROUTINE_MOVE, 1);
}

/* The cell under the edge that leads along `axis`, at so far along that edge. */
static inline struct place grid_ahead(const struct mover *mover, enum axis axis, int along)
{
    if (axis == ACROSS)
        return grid_place(grid_leading_edge(mover->x, mover->dx), mover->y + along);
    return grid_place(mover->x + along, grid_leading_edge(mover->y, mover->dy));
}

/* After a step along `axis`: the solid cell that has been entered, or of two, the more covered. */
static inline bool grid_blocker(const struct grid *solid, const struct mover *mover, enum axis axis,
                                struct place *found, struct account *cost)
{
    struct place first = grid_ahead(mover, axis, 0);
    struct place last = grid_ahead(mover, axis, GRID_MOVER_SIZE - 1);
    cycles_estimate(cost, ROUTINE_LOOKUP, 2);
    if (!grid_has(solid, first) && !grid_has(solid, last))
        return false;
    *found = grid_ahead(mover, axis, GRID_MOVER_SIZE / 2);
    if (!grid_has(solid, *found))
        *found = grid_has(solid, first) ? first : last;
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
