#include "games/bricks/lightning.h"

#include "games/bricks/wall.h"

#include <limits.h>
#include <stdlib.h>

/* Of the bricks in a row that must go, the nearest to a column. 0 if there is none. */
static int nearest_column(const struct wall *wall, struct place from, struct account *cost)
{
    int bricks = wall->solid.rows[from.row] & wall->reachable.rows[from.row];
    for (int step = 0; bricks && step < 2 * WALL_COLUMNS; step++) {
        struct place place = {from.column + (step % 2 ? -(step + 1) / 2 : step / 2), from.row};
        if (!wall_contains(place))
            continue;
        cycles_charge(cost, ROUTINE_LOOKUP, CELL_LOOKUP_CYCLES);
        if (!(bricks >> place.column & 1))
            continue;
        cycles_estimate(cost, ROUTINE_DECIDE, 1);
        if (brick_is_soft(wall_brick(wall, place)))
            return place.column;
    }
    return 0;
}

/* It is in row 0 if there is none. */
static struct place nearest_brick(const struct wall *wall, struct place from, struct account *cost)
{
    struct place nearest = {0};
    int least = INT_MAX;
    for (int row = 1; row < wall->first_clear_row; row++) {
        int column = nearest_column(wall, (struct place){from.column, row}, cost);
        int pixels = abs(column - from.column) * BRICK_WIDTH + abs(row - from.row) * BRICK_HEIGHT;
        if (column > 0 && pixels < least) {
            least = pixels;
            nearest = (struct place){column, row};
        }
    }
    return nearest;
}

void lightning_strike(struct bricks *game, const struct mover *ball, struct cycles *cost)
{
    int x = (ball->x + BALL_SUBPIXELS / 2) / SUBPIXELS;
    int y = (ball->y + BALL_SUBPIXELS / 2) / SUBPIXELS;
    struct place from = {x / BRICK_WIDTH, y / BRICK_HEIGHT};
    struct place target = nearest_brick(&game->wall, from, &cost->phase[PHASE_COLLISION]);
    if (target.row == 0)
        return;
    game->bolt = (struct bolt){game->progress.ticks, x, y, target};
    wall_strike(game, target, cost);
}
