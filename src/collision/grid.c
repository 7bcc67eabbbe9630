#include "collision/grid.h"

enum {
    LEAST_X = GRID_CELL_WIDTH,
    MOST_X = (GRID_COLUMNS - 1) * GRID_CELL_WIDTH - GRID_MOVER_SIZE,
};

struct grid grid_enclosure(void)
{
    struct grid grid = {{GRID_SIDES | GRID_INSIDE}};
    for (int row = 1; row < GRID_ROWS; row++)
        grid.rows[row] = GRID_SIDES;
    return grid;
}

bool grid_take(struct grid *grid, struct place *place)
{
    for (int row = 0; row < GRID_ROWS; row++) {
        if (grid->rows[row]) {
            *place = (struct place){__builtin_ctz(grid->rows[row]), row};
            grid_remove(grid, *place);
            return true;
        }
    }
    return false;
}

struct grid grid_reachable(const struct grid *solid)
{
    struct grid reached = {.rows[GRID_ROWS - 1] = GRID_INSIDE};
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int row = GRID_ROWS - 2; row > 0; row--) {
            int before = reached.rows[row];
            int near = before << 1 | before >> 1 | reached.rows[row - 1] | reached.rows[row + 1];
            reached.rows[row] = (uint16_t)((before | near) & ~solid->rows[row]);
            spreading |= reached.rows[row] != before;
        }
    }
    return reached;
}

/* The furthest that a mover can go toward cell number `index` without entering it. */
static int limit_before(int index, int cell_size, int velocity)
{
    return velocity > 0 ? index * cell_size - GRID_MOVER_SIZE : (index + 1) * cell_size;
}

void grid_bounce(struct mover *mover, enum axis axis, struct place blocker, struct account *cost)
{
    if (axis == ACROSS)
        reflect_at(limit_before(blocker.column, GRID_CELL_WIDTH, mover->dx), &mover->x, &mover->dx,
                   cost);
    else
        reflect_at(limit_before(blocker.row, GRID_CELL_HEIGHT, mover->dy), &mover->y, &mover->dy,
                   cost);
}

static struct span span_from(int first, int size)
{
    return (struct span){first, first + size - 1};
}

bool grid_mover_touches(const struct mover *mover, struct place place, struct account *cost)
{
    struct box body = {span_from(mover->x, GRID_MOVER_SIZE), span_from(mover->y, GRID_MOVER_SIZE)};
    struct box cell = {span_from(place.column * GRID_CELL_WIDTH, GRID_CELL_WIDTH),
                       span_from(place.row * GRID_CELL_HEIGHT, GRID_CELL_HEIGHT)};
    return box_overlaps(body, cell, cost);
}

static int ticks_within(const struct mover *mover, int x_limit, int y_limit, struct account *cost)
{
    cycles_estimate(cost, ROUTINE_DIVIDE, 2);
    return min_int((x_limit - mover->x) / mover->dx, (y_limit - mover->y) / mover->dy);
}

/*
 * Among solid cells, the mover is free until it leaves a band of columns or the band is blocked.
 * The band takes in the next column too, unless that is blocked at once.
 */
static int free_ticks_in_columns(const struct grid *solid, int bottom, const struct mover *mover,
                                 struct account *cost)
{
    struct place lead =
        grid_place(grid_leading_edge(mover->x, mover->dx), grid_leading_edge(mover->y, mover->dy));
    struct place trail = grid_place(grid_leading_edge(mover->x, -mover->dx),
                                    grid_leading_edge(mover->y, -mover->dy));
    int across = mover->dx > 0 ? 1 : -1;
    int down = mover->dy > 0 ? 1 : -1;
    int band = 1 << lead.column | 1 << trail.column;
    int column = lead.column + across;
    int row = lead.row + down;
    if (!((solid->rows[trail.row] | solid->rows[lead.row] | solid->rows[row]) & 1 << column)) {
        band |= 1 << column;
        column += across;
    }
    while (row < GRID_ROWS && !(solid->rows[row] & band))
        row += down;
    cycles_estimate(cost, ROUTINE_LOOKUP, (row - trail.row) * down);
    return ticks_within(mover, limit_before(column, GRID_CELL_WIDTH, mover->dx),
                        min_int(limit_before(row, GRID_CELL_HEIGHT, mover->dy), bottom), cost);
}

int grid_free_ticks(const struct grid *solid, struct clearing clearing, const struct mover *mover,
                    struct account *cost)
{
    int top = clearing.first_row * GRID_CELL_HEIGHT;
    if (mover->y > clearing.bottom)
        return 0;
    if (min_int(mover->y, mover->y + mover->dy) < top)
        return free_ticks_in_columns(solid, clearing.bottom, mover, cost);
    return ticks_within(mover, mover->dx > 0 ? MOST_X : LEAST_X,
                        mover->dy > 0 ? clearing.bottom : top, cost);
}

int grid_x_after(const struct mover *mover, int ticks, struct account *cost)
{
    int x = mover->x + mover->dx * ticks;
    int dx = mover->dx;
    cycles_estimate(cost, ROUTINE_MULTIPLY, 1);
    while (reflect_within((struct span){LEAST_X, MOST_X}, &x, &dx, cost))
        continue;
    return x;
}

struct place grid_sight(const struct grid *solid, struct clearing clearing,
                        const struct mover *mover, struct account *cost)
{
    int row = clearing.first_row - 1;
    int ticks = (clearing.first_row * GRID_CELL_HEIGHT - mover->y) / mover->dy;
    int x = mover->x + mover->dx * ticks;
    int x_per_row = mover->dx * GRID_CELL_HEIGHT / -mover->dy;
    cycles_estimate(cost, ROUTINE_DIVIDE, 2);
    for (;; row--, x += x_per_row) {
        while (reflect_within((struct span){LEAST_X, MOST_X}, &x, &x_per_row, cost))
            continue;
        struct place place = {grid_place(x + GRID_MOVER_SIZE / 2, 0).column, row};
        if (grid_has(solid, place)) {
            cycles_estimate(cost, ROUTINE_LOOKUP, clearing.first_row - row);
            return place;
        }
    }
}

struct place grid_first_above(const struct grid *solid, struct place from, struct account *cost)
{
    struct place place = from;
    do
        place.row--;
    while (!grid_has(solid, place));
    cycles_estimate(cost, ROUTINE_LOOKUP, from.row - place.row);
    return place;
}
