/* It heads for where the ball will land, which it misjudges more when the ball is far. */
#include "games/bricks/state.h"
#include "player/player.h"

#include <math.h>

enum { PIXELS_A_TICK = 3, PIXELS_A_TAP = 15, MOST_TAPS = 4, FAR_PIXELS = 36 };
enum { MIDDLE = (COURT_LEFT + COURT_RIGHT + 1) / 2 };

static double ticks_to_land(const struct mover *ball)
{
    return (double)(RESTING_Y - ball->y) / ball->dy;
}

static const struct mover *falling_ball(const struct bricks *game)
{
    const struct mover *first = NULL;
    for (int i = 0; i < game->ball_count; i++) {
        const struct mover *ball = &game->balls[i].at;
        if (ball->dy > 0 && (!first || ticks_to_land(ball) < ticks_to_land(first)))
            first = ball;
    }
    return first;
}

/* How far the paddle seems from where it should be, and how far is near enough. */
static double error_of(struct player *player, double *near_enough)
{
    const struct bricks *game = player->seen;
    const struct mover *ball = falling_ball(game);
    int width = game->paddle_width;
    double goal = (MIDDLE + (double)game->balls[0].at.x / SUBPIXELS) / 2;
    if (player->now % 18 == 0)
        player->misjudging = player_gauss(player, 0.6 * player->misjudging, 0.8);
    if (ball) {
        double ticks = ticks_to_land(ball);
        double way_to_go = ticks * hypot(ball->dx, ball->dy) / SUBPIXELS;
        int landing = court_x_after(ball, (int)ticks, &(struct account){0}) + BALL_SUBPIXELS / 2;
        goal = (double)landing / SUBPIXELS + player->misjudging * (2 + 0.08 * way_to_go) +
               player->aim * width;
    } else {
        player->aim = rng_between(&player->dice, -22, 22) / 100.0;
    }
    *near_enough = ball ? fmax(9, 0.2 * width) : 24;
    return paddle_fit(game, (int)goal) - game->paddle_x;
}

static void begin_move(struct player *player, double error)
{
    int way = error > 0 ? 1 : -1;
    uint32_t key = keys_toward(way, 0);
    if (player->habit == HABIT_TAP) {
        int taps = clamp_int((int)lround(fabs(error) / PIXELS_A_TAP), 1, MOST_TAPS);
        player->free_at = player->now + player_tap(player, key, taps) + TAP_TICKS + player->lag;
    } else if (player->habit == HABIT_WATCH && fabs(error) > FAR_PIXELS) {
        player->holding = way;
        player->held_since = player->now;
        player_hold(player, key, 0, 1);
    } else {
        double exact = fabs(error) / PIXELS_A_TICK * player_gauss(player, 1, 0.12);
        int ticks = max_int(4, (int)lround(player_gauss(player, exact, 1.2)));
        player_hold(player, key, 0, ticks);
        player->free_at = player->now + ticks + player->lag;
    }
}

static void go_on_holding(struct player *player, double error, double near_enough)
{
    const struct bricks *game = player->seen;
    const struct bricks *before = player->seen_before;
    double speed = (game->paddle_x - before->paddle_x) / 2.0;
    if (player->now - player->held_since > player->lag &&
        (error - speed * player->lag) * player->holding <= near_enough / 2) {
        player->holding = 0;
        player->free_at = player->now + player->lag;
    }
    player_hold(player, keys_toward(player->holding, 0), 0, 1);
}

void player_of_bricks(struct player *player)
{
    const struct bricks *game = player->seen;
    double near_enough = 0;
    double error = error_of(player, &near_enough);
    if (player->holding)
        go_on_holding(player, error, near_enough);
    else if (player->now >= player->free_at && fabs(error) > near_enough)
        begin_move(player, error);
    if (game->laser_shots > 0 || alarm_is_set(game, ALARM_RELEASE))
        player_fire(player, 40);
}
