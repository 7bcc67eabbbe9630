#include "games/bricks/balls.h"

#include "games/bricks/lightning.h"
#include "games/bricks/wall.h"

#include <stdlib.h>

enum {
    /* A ball that has passed the paddle's top can still be saved until it is level with it. */
    FLOOR_Y = RESTING_Y + PADDLE_HEIGHT * SUBPIXELS,
    LOST_Y = (PADDLE_ROW + 1) * CELL_HEIGHT,
};

/* Steps of one pixel, from 15 to 60 degrees off the vertical. No ball is ever near level. */
static const struct {
    int across, down;
} headings[BALL_ANGLES] = {{66, 247},  {92, 239},  {120, 226}, {143, 212},
                           {165, 196}, {187, 175}, {207, 150}, {222, 128}};

/* Keeps the quarter of the compass that the mover is heading in. */
static void set_velocity(struct mover *mover, int angle, int speed, struct account *cost)
{
    int across = scaled_by(headings[angle].across, speed, SPEED_TICKS, TWO_BYTES, cost);
    int down = scaled_by(headings[angle].down, speed, SPEED_TICKS, TWO_BYTES, cost);
    mover->dx = mover->dx < 0 ? -across : across;
    mover->dy = mover->dy < 0 ? -down : down;
}

static void set_angle(const struct bricks *game, struct ball *ball, int angle, struct account *cost)
{
    ball->angle = angle;
    ball->busy_at = 0;
    set_velocity(&ball->at, angle, game->speed, cost);
}

static int angle_at(const struct bricks *game, int offset, struct account *cost)
{
    return min_int(
        quotient_of(abs(offset) * 2 * BALL_ANGLES, game->paddle_width + BALL_SIZE, TWO_BYTES, cost),
        BALL_ANGLES - 1);
}

struct mover balls_rebound(const struct bricks *game, int x, int offset, struct account *cost)
{
    struct mover mover = {x, RESTING_Y, offset < 0 ? -1 : 1, -1};
    set_velocity(&mover, angle_at(game, offset, cost), game->speed, cost);
    return mover;
}

static void leave_paddle(struct bricks *game, struct ball *ball, int offset, struct account *cost)
{
    ball->at.dx = offset < 0 ? -1 : 1;
    ball->at.dy = -1;
    ball->angle = angle_at(game, offset, cost);
    set_velocity(&ball->at, ball->angle, game->speed, cost);
    ball->is_held = false;
    ball->useful_at = game->clock;
    game->changes++;
}

/* Its velocity is only for show until it leaves, so working that out is not charged here. */
static void carry(const struct bricks *game, struct ball *ball)
{
    int reach = game->paddle_width / 2;
    int centre = game->paddle_x + clamp_int(ball->held_offset, -reach, reach);
    int left = clamp_int(centre - BALL_SIZE / 2, COURT_LEFT, COURT_RIGHT + 1 - BALL_SIZE);
    ball->at = balls_rebound(game, left * SUBPIXELS, ball->held_offset, &(struct account){0});
}

static void hold(struct bricks *game, struct ball *ball, int offset)
{
    ball->is_held = true;
    ball->held_offset = offset;
    carry(game, ball);
    alarm_set(game, ALARM_RELEASE, SET_HOLD_TICKS);
    game->changes++;
}

/* A serve is never steepest or shallowest, and where the ball sits shows which way it will go. */
static void hold_for_serve(struct bricks *game, struct ball *ball)
{
    int offset = rng_between(&game->progress.rng, game->paddle_width / 8, game->paddle_width / 4);
    hold(game, ball, rng_below(&game->progress.rng, 2) ? offset : -offset);
}

void balls_reset(struct bricks *game)
{
    game->speed = setting(game, SET_BALL_SPEED);
    game->ball_count = 1;
    game->balls[0] = (struct ball){0};
    hold_for_serve(game, &game->balls[0]);
}

void balls_carry(struct bricks *game)
{
    for (int i = 0; i < game->ball_count; i++)
        if (game->balls[i].is_held)
            carry(game, &game->balls[i]);
}

void balls_release(struct bricks *game, struct account *cost)
{
    balls_carry(game);
    for (int i = 0; i < game->ball_count; i++)
        if (game->balls[i].is_held)
            leave_paddle(game, &game->balls[i], game->balls[i].held_offset, cost);
    game->alarms[ALARM_RELEASE] = 0;
}

void balls_add(struct bricks *game, struct account *cost)
{
    if (game->ball_count >= setting(game, SET_MOST_BALLS))
        return;
    struct ball *ball = &game->balls[game->ball_count++];
    *ball =
        (struct ball){.at = {.x = (game->paddle_x - BALL_SIZE / 2) * SUBPIXELS, .y = RESTING_Y}};
    int reach = game->paddle_width / 4;
    leave_paddle(game, ball, rng_between(&game->progress.rng, -reach, reach), cost);
}

static void shift_speed(struct bricks *game, int change)
{
    game->speed = shift_within(game->speed, change, setting(game, SET_SLOWEST_SPEED),
                               setting(game, SET_FASTEST_SPEED));
}

void balls_change_speed(struct bricks *game, int change, struct account *cost)
{
    shift_speed(game, change);
    for (int i = 0; i < game->ball_count; i++)
        set_angle(game, &game->balls[i], game->balls[i].angle, cost);
}

/* While nothing breaks, each bounce off a level face bends the path a little, so no orbit lasts. */
static void deflect(struct bricks *game, struct ball *ball, enum axis axis, char brick,
                    struct account *cost)
{
    struct rng *rng = &game->progress.rng;
    if (brick_type_of(brick).kind == BRICK_CHAOTIC) {
        set_angle(game, ball, rng_below(rng, BALL_ANGLES), cost);
        if (axis == DOWN && rng_below(rng, 2))
            ball->at.dx = -ball->at.dx;
    } else if (axis == DOWN && game->clock - game->broken_at > setting(game, SET_NUDGE_TICKS)) {
        set_angle(game, ball, clamp_int(ball->angle + rng_between(rng, -1, 1), 0, BALL_ANGLES - 1),
                  cost);
    }
}

/* The ball bounces before the brick is hit, so that nothing can grow where it is about to be. */
static void meet_cell(struct bricks *game, struct ball *ball, enum axis axis, struct place place,
                      struct cycles *cost)
{
    char brick = wall_brick(&game->wall, place);
    bool pierces = wall_is_pierced(game, brick);
    if (!pierces)
        grid_bounce(court, &ball->at, axis, place, &cost->phase[PHASE_COLLISION]);
    if (wall_hit(game, place, pierces, cost))
        ball->useful_at = game->clock;
    else
        deflect(game, ball, axis, brick, &cost->phase[PHASE_COLLISION]);
    if (lightning_is_charged(game))
        lightning_strike(game, &ball->at, cost);
    game->changes++;
}

static void meet_paddle(struct bricks *game, struct ball *ball, struct account *cost)
{
    int offset = ball_centre(ball->at.x) - game->paddle_x;
    reflect_at(RESTING_Y, &ball->at.y, &ball->at.dy, TWO_BYTES, cost);
    shift_speed(game, setting(game, SET_SPEED_GAIN));
    game->chain = 0;
    if (alarm_is_set(game, ALARM_CATCH))
        hold(game, ball, offset);
    else
        leave_paddle(game, ball, offset, cost);
}

static void meet_bottom(struct bricks *game, struct ball *ball, struct cycles *cost)
{
    struct account *collision = &cost->phase[PHASE_COLLISION];
    int left = ball->at.x / SUBPIXELS;
    if (ball->at.y - ball->at.dy > FLOOR_Y)
        return;
    if (span_overlaps(span_from(left, BALL_SIZE), paddle_span(game), collision)) {
        meet_paddle(game, ball, collision);
        if (lightning_is_charged(game))
            lightning_strike(game, &ball->at, cost);
    } else if (ball->at.y > FLOOR_Y && alarm_is_set(game, ALARM_FLOOR)) {
        reflect_at(FLOOR_Y, &ball->at.y, &ball->at.dy, TWO_BYTES, collision);
        game->changes++;
    }
}

static void fly(struct bricks *game, struct ball *ball, struct cycles *cost)
{
    struct account *collision = &cost->phase[PHASE_COLLISION];
    struct place place;
    /* A piercing ball may break one cell and still be in another. */
    ball->at.x += ball->at.dx;
    charge_move(1, TWO_BYTES, &cost->phase[PHASE_MOTION]);
    while (grid_blocker(court, &game->wall.solid, &ball->at, ACROSS, &place, collision))
        meet_cell(game, ball, ACROSS, place, cost);
    ball->at.y += ball->at.dy;
    charge_move(1, TWO_BYTES, &cost->phase[PHASE_MOTION]);
    while (grid_blocker(court, &game->wall.solid, &ball->at, DOWN, &place, collision))
        meet_cell(game, ball, DOWN, place, cost);
    if (ball->at.y > RESTING_Y && ball->at.dy > 0)
        meet_bottom(game, ball, cost);
}

/* A ball that is lost in a maze comes back by itself. */
static int64_t recall_time(const struct bricks *game, const struct ball *ball)
{
    return ball->useful_at + setting(game, SET_RECALL_TICKS);
}

int64_t balls_look_ahead(struct bricks *game, struct cycles *cost)
{
    int64_t first = INT64_MAX;
    for (int i = 0; i < game->ball_count; i++) {
        struct ball *ball = &game->balls[i];
        if (ball->busy_at <= game->clock && !ball->is_held) {
            int free_ticks = court_free_ticks(&game->wall.solid, game->wall.first_clear_row,
                                              &ball->at, &cost->phase[PHASE_COLLISION]);
            ball->busy_at = earlier_of(game->clock + 1 + free_ticks, recall_time(game, ball));
        }
        first = earlier_of(first, ball->busy_at);
    }
    return first;
}

void balls_move(struct bricks *game, struct cycles *cost)
{
    for (int i = game->ball_count - 1; i >= 0; i--) {
        struct ball *ball = &game->balls[i];
        if (game->clock < ball->busy_at) {
            grid_coast(&ball->at, &cost->phase[PHASE_MOTION]);
            continue;
        }
        if (ball->is_held) {
            carry(game, ball);
            cycles_estimate(&cost->phase[PHASE_MOTION], ROUTINE_SPAWN, 1);
        } else if (game->clock >= recall_time(game, ball) && ball->at.y <= RESTING_Y) {
            hold_for_serve(game, ball);
            cycles_estimate(&cost->phase[PHASE_MOTION], ROUTINE_SPAWN, 1);
            notice_post(game, NOTICE_RECALLED);
        } else {
            fly(game, ball, cost);
        }
        if (ball->at.y >= LOST_Y) {
            effect_add(game, EFFECT_SPLASH, (struct place){0}, ball_centre(ball->at.x));
            memmove(ball, ball + 1, (size_t)(--game->ball_count - i) * sizeof *ball);
            game->changes++;
        }
    }
}
