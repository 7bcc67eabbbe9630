#include "games/bricks/court.h"

enum { LEAST_X = CELL_WIDTH, MOST_X = (COURT_COLUMNS - 1) * CELL_WIDTH - BALL_SUBPIXELS };

struct grid court_enclosure(void)
{
    struct grid grid = {{COURT_SIDES | COURT_INSIDE}};
    for (int row = 1; row < COURT_ROWS; row++)
        grid.rows[row] = COURT_SIDES;
    return grid;
}

struct grid court_reachable(const struct grid *solid)
{
    struct grid reached = {.rows[COURT_ROWS - 1] = COURT_INSIDE};
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int row = COURT_ROWS - 2; row > 0; row--) {
            int before = reached.rows[row];
            int near = before << 1 | before >> 1 | reached.rows[row - 1] | reached.rows[row + 1];
            reached.rows[row] = (uint16_t)((before | near) & ~solid->rows[row]);
            spreading |= reached.rows[row] != before;
        }
    }
    return reached;
}

static int ticks_within(const struct mover *ball, int x_limit, int y_limit, struct account *cost)
{
    return min_int(quotient_of(x_limit - ball->x, ball->dx, TWO_BYTES, cost),
                   quotient_of(y_limit - ball->y, ball->dy, TWO_BYTES, cost));
}

/*
 * Among solid cells, the ball is free until it leaves a band of columns or the band is blocked.
 * The band takes in the next column too, unless that is blocked at once.
 */
static int free_ticks_in_columns(const struct grid *solid, const struct mover *ball,
                                 struct account *cost)
{
    struct place lead = grid_place(court, grid_leading_edge(court, ball->x, ball->dx),
                                   grid_leading_edge(court, ball->y, ball->dy));
    struct place trail = grid_place(court, grid_leading_edge(court, ball->x, -ball->dx),
                                    grid_leading_edge(court, ball->y, -ball->dy));
    int across = ball->dx > 0 ? 1 : -1;
    int down = ball->dy > 0 ? 1 : -1;
    int band = 1 << lead.column | 1 << trail.column;
    int column = lead.column + across;
    int row = lead.row + down;
    if (!((solid->rows[trail.row] | solid->rows[lead.row] | solid->rows[row]) & 1 << column)) {
        band |= 1 << column;
        column += across;
    }
    cycles_charge(cost, ROUTINE_LOOKUP, 2 * PIXEL_LOOKUP_CYCLES + CELL_LOOKUP_CYCLES);
    row = grid_first_in_band(solid, band, row, down, COURT_ROWS, cost);
    struct vector stop = grid_stop_before(court, ball, (struct place){column, row});
    return ticks_within(ball, stop.x, min_int(stop.y, RESTING_Y), cost);
}

int court_free_ticks(const struct grid *solid, int first_clear_row, const struct mover *ball,
                     struct account *cost)
{
    int top = first_clear_row * CELL_HEIGHT;
    if (ball->y > RESTING_Y)
        return 0;
    if (min_int(ball->y, ball->y + ball->dy) < top)
        return free_ticks_in_columns(solid, ball, cost);
    return ticks_within(ball, ball->dx > 0 ? MOST_X : LEAST_X, ball->dy > 0 ? RESTING_Y : top,
                        cost);
}

/* Without the sides, a flight could be longer than two bytes can hold. It may turn `dx` round. */
static int fly_between_sides(const struct mover *ball, int ticks, int *dx, struct account *cost)
{
    int x = ball->x + (int)product_of(ball->dx, ticks, TWO_BYTES, cost);
    return reflect_until_within((struct span){LEAST_X, MOST_X}, x, dx, THREE_BYTES, cost);
}

int court_x_after(const struct mover *ball, int ticks, struct account *cost)
{
    return fly_between_sides(ball, ticks, &(int){0}, cost);
}

struct place court_sight(const struct grid *solid, int first_clear_row, const struct mover *ball,
                         struct account *cost)
{
    int ticks = quotient_of(first_clear_row * CELL_HEIGHT - ball->y, ball->dy, TWO_BYTES, cost);
    int x_per_row = scaled_by(ball->dx, CELL_HEIGHT, -ball->dy, TWO_BYTES, cost);
    int x = fly_between_sides(ball, ticks, &x_per_row, cost);
    for (int row = first_clear_row - 1;; row--) {
        struct place place = {grid_place(court, x + BALL_SUBPIXELS / 2, 0).column, row};
        cycles_charge(cost, ROUTINE_LOOKUP, PIXEL_LOOKUP_CYCLES);
        if (grid_has(solid, place))
            return place;
        x += x_per_row;
        charge_move(1, TWO_BYTES, cost);
        reflect_within((struct span){LEAST_X, MOST_X}, &x, &x_per_row, TWO_BYTES, cost);
    }
}
