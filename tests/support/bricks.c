#include "bricks.h"

#include "games/bricks/balls.h"
#include "games/bricks/wall.h"

void bricks_look_again(struct bricks *game)
{
    game->busy_at = 0;
    game->next_alarm = 0;
    balls_distrust_paths(game);
}

static const char *ball_fault(const struct bricks *game, const struct mover *ball)
{
    if (ball->x < COURT_LEFT * SUBPIXELS ||
        ball->x + BALL_SUBPIXELS > (COURT_RIGHT + 1) * SUBPIXELS || ball->y < CELL_HEIGHT)
        return "a ball is outside the court";
    if (ball->dx == 0 || ball->dy == 0)
        return "a ball has stopped on one axis";
    for (int corner = 0; corner < 4; corner++) {
        struct place place = grid_place(court, ball->x + corner % 2 * (BALL_SUBPIXELS - 1),
                                        ball->y + corner / 2 * (BALL_SUBPIXELS - 1));
        if (wall_brick(&game->wall, place) != NOTHING)
            return "a ball is inside a brick";
        if (!grid_has(&game->wall.reachable, place))
            return "a ball has passed through stone";
    }
    return NULL;
}

static const char *wall_fault(const struct wall *wall)
{
    int to_break = 0;
    for (struct place place = {.row = 1}; place.row <= WALL_ROWS; place.row++) {
        for (place.column = 1; place.column <= WALL_COLUMNS; place.column++) {
            char brick = wall_brick(wall, place);
            if (!map_is_brick_letter(brick) || grid_has(&wall->solid, place) != (brick != NOTHING))
                return "the solid cells are not the bricks";
            to_break += brick_is_soft(brick) && grid_has(&wall->reachable, place);
        }
    }
    return to_break == wall->to_break ? NULL : "the count of bricks has drifted";
}

const char *bricks_fault(const struct bricks *game)
{
    struct span paddle = paddle_span(game);
    if (paddle.first < COURT_LEFT || paddle.last > COURT_RIGHT)
        return "the paddle is outside the court";
    for (int i = 0; i < game->ball_count; i++) {
        const char *fault = ball_fault(game, &game->balls[i].at);
        if (fault)
            return fault;
    }
    return wall_fault(&game->wall);
}
