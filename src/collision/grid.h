/*
 * A small square that moves through a grid of solid cells, one axis at a time.
 *
 * The caller gives the sizes, in any unit, and keeps the mover on the grid. If the mover is at most
 * half a cell and no step is longer than the mover, it cannot pass a cell unseen, and a bounce
 * leaves it inside cells that it has just been in. All is inline, so constant sizes cost nothing.
 * The cycles are those of 6502/grid.s, whose cells are 16 pixels by 8, and of two-byte movers.
 */
#ifndef COLLISION_GRID_H
#define COLLISION_GRID_H

#include "collision/vector.h"

enum { GRID_ROWS_LIMIT = 32 };

/* To find whether a cell is solid, given its column and row, or given a pixel in it. */
enum { CELL_LOOKUP_CYCLES = 26, PIXEL_LOOKUP_CYCLES = 46 };

struct grid_sizes {
    int cell_width, cell_height, mover;
};

/* A set of cells: bit c of a row is column c. */
struct grid {
    uint16_t rows[GRID_ROWS_LIMIT];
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

/* Takes the first cell out of a set, in reading order. False once the set is empty. */
static inline bool grid_take(struct grid *grid, struct place *place)
{
    for (int row = 0; row < GRID_ROWS_LIMIT; row++) {
        if (grid->rows[row]) {
            *place = (struct place){__builtin_ctz(grid->rows[row]), row};
            grid_remove(grid, *place);
            return true;
        }
    }
    return false;
}

/* The cell that holds a point. */
static inline struct place grid_place(struct grid_sizes sizes, int x, int y)
{
    return (struct place){(int)((unsigned)x / (unsigned)sizes.cell_width),
                          (int)((unsigned)y / (unsigned)sizes.cell_height)};
}

static inline int grid_leading_edge(struct grid_sizes sizes, int position, int velocity)
{
    return velocity > 0 ? position + sizes.mover - 1 : position;
}

/* A tick's step, for a mover that is known to meet nothing. */
static inline void grid_coast(struct mover *mover, struct account *cost)
{
    mover->x += mover->dx;
    mover->y += mover->dy;
    charge_move(2, TWO_BYTES, cost);
}

/* The cell under the edge that leads along `axis`, at so far along that edge. */
static inline struct place grid_ahead(struct grid_sizes sizes, const struct mover *mover,
                                      enum axis axis, int along)
{
    if (axis == ACROSS)
        return grid_place(sizes, grid_leading_edge(sizes, mover->x, mover->dx), mover->y + along);
    return grid_place(sizes, mover->x + along, grid_leading_edge(sizes, mover->y, mover->dy));
}

/* After a step along `axis`: the solid cell that has been entered, or of two, the more covered. */
static inline bool grid_blocker(struct grid_sizes sizes, const struct grid *solid,
                                const struct mover *mover, enum axis axis, struct place *found,
                                struct account *cost)
{
    struct place first = grid_ahead(sizes, mover, axis, 0);
    struct place last = grid_ahead(sizes, mover, axis, sizes.mover - 1);
    cycles_charge(cost, ROUTINE_LOOKUP, 2 * PIXEL_LOOKUP_CYCLES);
    if (!grid_has(solid, first) && !grid_has(solid, last))
        return false;
    cycles_charge(cost, ROUTINE_LOOKUP, PIXEL_LOOKUP_CYCLES);
    *found = grid_ahead(sizes, mover, axis, sizes.mover / 2);
    if (!grid_has(solid, *found))
        *found = grid_has(solid, first) ? first : last;
    return true;
}

/* The corner of a mover that has gone as far toward a cell as it can without entering it. */
static inline struct vector grid_stop_before(struct grid_sizes sizes, const struct mover *mover,
                                             struct place cell)
{
    return (struct vector){
        cell.column * sizes.cell_width + (mover->dx > 0 ? -sizes.mover : sizes.cell_width),
        cell.row * sizes.cell_height + (mover->dy > 0 ? -sizes.mover : sizes.cell_height)};
}

static inline void grid_bounce(struct grid_sizes sizes, struct mover *mover, enum axis axis,
                               struct place blocker, struct account *cost)
{
    struct vector stop = grid_stop_before(sizes, mover, blocker);
    if (axis == ACROSS)
        reflect_at(stop.x, &mover->x, &mover->dx, TWO_BYTES, cost);
    else
        reflect_at(stop.y, &mover->y, &mover->dy, TWO_BYTES, cost);
}

static inline bool grid_mover_touches(struct grid_sizes sizes, const struct mover *mover,
                                      struct place place, struct account *cost)
{
    struct box body = {span_from(mover->x, sizes.mover), span_from(mover->y, sizes.mover)};
    struct box cell = {span_from(place.column * sizes.cell_width, sizes.cell_width),
                       span_from(place.row * sizes.cell_height, sizes.cell_height)};
    return box_overlaps(body, cell, cost);
}

/* The first solid cell straight above a place. There must be one. */
static inline struct place grid_first_above(const struct grid *solid, struct place from,
                                            struct account *cost)
{
    struct place place = from;
    do
        place.row--;
    while (!grid_has(solid, place));
    cycles_charge(cost, ROUTINE_LOOKUP, 21 + 15 * (from.row - place.row));
    return place;
}

/* Going by `step`, 1 or -1, the first row with a solid cell in a band of columns, or else `rows`.
 */
static inline int grid_first_in_band(const struct grid *solid, int band, int from_row, int step,
                                     int rows, struct account *cost)
{
    int row = from_row;
    while (row < rows && !(solid->rows[row] & band))
        row += step;
    cycles_charge(cost, ROUTINE_LOOKUP, (row < rows ? 41 : 19) + 38 * (row - from_row) * step);
    return row;
}

#endif
