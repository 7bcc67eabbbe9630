#include "games/bricks/pilot.h"

#include "games/bricks/balls.h"
#include "games/bricks/capsules.h"
#include "games/bricks/wall.h"

#include <stdlib.h>

enum {
    FAR_OFF = 100000,  /* ticks */
    SPARE_TICKS = 4,   /* the paddle is in place this long before it is needed */
    LOW_WALL_ROW = 14, /* a brick below this can return a ball faster than the paddle travels */
    /* These limit a tick's thinking. */
    SHOTS_A_TICK = 2,
    MOST_SHOTS = 6,
    LASER_COLUMNS = 5,
};

/* When something will reach the paddle's row. */
struct arrival {
    int ticks;
    int index;
};

static int travel_ticks(const struct bricks *game, int pixels, struct account *cost)
{
    return quotient_of(abs(pixels), setting(game, SET_AIM_STEP), TWO_BYTES, cost) + SPARE_TICKS;
}

/* This changes only with the paddle's width, so a 6502 would keep it, and it is not charged. */
static int crossing_ticks(const struct bricks *game)
{
    return travel_ticks(game, COURT_RIGHT - COURT_LEFT - game->paddle_width, &(struct account){0});
}

static void aim(const struct bricks *game, struct bricks_plan *plan, int x)
{
    plan->controls = (struct controls){HELD_AIM, (int16_t)paddle_fit(game, x), PADDLE_TOP};
}

static void think_again_within(const struct bricks *game, struct bricks_plan *plan, int ticks)
{
    plan->expires_at = earlier_of(plan->expires_at, game->clock + ticks);
}

/* Bricks are left out of it: a ball that meets one changes the game, and so the plan. */
static struct arrival first_falling_ball(const struct bricks *game, struct account *cost)
{
    struct arrival first = {FAR_OFF, 0};
    for (int i = 0; i < game->ball_count; i++) {
        const struct mover *ball = &game->balls[i].at;
        if (ball->dy < 0 || ball->y > RESTING_Y)
            continue;
        int ticks = quotient_of(RESTING_Y - ball->y, ball->dy, TWO_BYTES, cost) + 1;
        if (ticks < first.ticks)
            first = (struct arrival){ticks, i};
    }
    return first;
}

static struct arrival first_good_capsule(const struct bricks *game, struct account *cost)
{
    struct arrival first = {FAR_OFF, 0};
    for (int i = 0; i < game->capsule_count; i++) {
        enum capsule_kind kind = game->capsules[i].bonus.kind;
        if (kind == CAPSULE_SHORTER || kind == CAPSULE_FAST)
            continue;
        int ticks = capsule_ticks_away(game, &game->capsules[i], cost);
        if (ticks < first.ticks)
            first = (struct arrival){ticks, i};
    }
    return first;
}

static bool is_worth_hitting(const struct bricks *game, struct place place)
{
    char brick = wall_brick(&game->wall, place);
    return brick_is_soft(brick) || wall_is_pierced(game, brick);
}

/* Lines up for one of the contact points, in a scattered order. Returns whether it suits. */
static bool try_shot(const struct bricks *game, struct bricks_plan *plan, int ticks,
                     struct account *cost)
{
    enum { STRIDE = 7, CONTACTS = 2 * BALL_ANGLES };
    cycles_estimate(cost, ROUTINE_DECIDE, 1);
    uint64_t first = rng_scramble((uint64_t)plan->lands_at ^ game->progress.rng.state);
    int contact = ((int)(first % CONTACTS) + STRIDE * plan->shots_left) % CONTACTS;
    int offset = (int)product_of(game->paddle_width, 2 * contact + 1 - CONTACTS, TWO_BYTES, cost) /
                 (2 * CONTACTS);
    int centre = ball_centre(plan->landing_x);
    int x = paddle_fit(game, centre - offset);
    if (abs(x - game->paddle_x) >
        product_of(ticks - 1, setting(game, SET_AIM_STEP), TWO_BYTES, cost))
        return false;
    aim(game, plan, x);
    struct mover shot = balls_rebound(game, plan->landing_x, centre - x, cost);
    return is_worth_hitting(
        game, court_sight(&game->wall.solid, game->wall.first_clear_row, &shot, cost));
}

/* The paddle sets off for the ball at once, and settles on a shot on the way. */
static void play_ball(const struct bricks *game, struct bricks_plan *plan, struct arrival ball,
                      struct account *cost)
{
    int landing_x = court_x_after(&game->balls[ball.index].at, ball.ticks, cost);
    int64_t lands_at = game->clock + ball.ticks;
    if (plan->lands_at != lands_at || plan->landing_x != landing_x) {
        plan->lands_at = lands_at;
        plan->landing_x = landing_x;
        plan->shots_left = MOST_SHOTS;
        aim(game, plan, ball_centre(landing_x));
    }
    for (int i = 0; i < SHOTS_A_TICK && plan->shots_left > 0; i++)
        plan->shots_left = try_shot(game, plan, ball.ticks, cost) ? 0 : plan->shots_left - 1;
    think_again_within(game, plan, plan->shots_left > 0 ? 1 : ball.ticks);
}

/* Goes to a nearby column whose lowest brick will feel a shot. */
static bool hunt_with_laser(const struct bricks *game, struct bricks_plan *plan,
                            struct account *cost)
{
    int here = game->paddle_x / BRICK_WIDTH;
    for (int tried = 0; tried < LASER_COLUMNS; tried++) {
        int column = here + (tried % 2 ? -(tried + 1) / 2 : tried / 2);
        int x = paddle_fit(game, column * BRICK_WIDTH + BRICK_WIDTH / 2);
        struct place below = {column, game->wall.first_clear_row};
        if (x / BRICK_WIDTH != column ||
            !brick_is_soft(
                wall_brick(&game->wall, grid_first_above(&game->wall.solid, below, cost))))
            continue;
        aim(game, plan, x);
        int wait = max_int(alarm_ticks_left(game, ALARM_RELOAD),
                           x == game->paddle_x ? 0 : travel_ticks(game, x - game->paddle_x, cost));
        if (wait == 0)
            plan->controls.held |= HELD_FIRE;
        think_again_within(game, plan, wait);
        return true;
    }
    return false;
}

static bool fetch_capsule(const struct bricks *game, struct bricks_plan *plan, int ball_ticks,
                          struct account *cost)
{
    struct arrival capsule = first_good_capsule(game, cost);
    if (capsule.ticks == FAR_OFF)
        return false;
    int x = game->capsules[capsule.index].x / SUBPIXELS + BRICK_WIDTH / 2;
    int early_by = capsule.ticks - crossing_ticks(game);
    if (early_by > 0)
        think_again_within(game, plan, early_by);
    if (early_by > 0 || capsule.ticks >= ball_ticks)
        return false;
    aim(game, plan, x);
    return true;
}

static void spend_free_time(const struct bricks *game, struct bricks_plan *plan, int ball_ticks,
                            struct account *cost)
{
    if (fetch_capsule(game, plan, ball_ticks, cost))
        return;
    if (game->laser_shots > 0 && hunt_with_laser(game, plan, cost))
        return;
    if (game->wall.first_clear_row > LOW_WALL_ROW)
        aim(game, plan, (ball_centre(game->balls[0].at.x) + (COURT_LEFT + COURT_RIGHT) / 2) / 2);
}

static void make_plan(const struct bricks *game, struct bricks_plan *plan, struct account *cost)
{
    plan->changes = game->changes;
    plan->expires_at = game->clock + FAR_OFF;
    plan->controls.held &= HELD_AIM;
    struct arrival ball = first_falling_ball(game, cost);
    int free_ticks = ball.ticks - crossing_ticks(game);
    if (free_ticks <= 0) {
        play_ball(game, plan, ball, cost);
    } else {
        plan->lands_at = 0;
        think_again_within(game, plan, free_ticks);
        spend_free_time(game, plan, free_ticks, cost);
    }
    /* The release alarm is set for as long as a ball is held, as one is before a serve. */
    if (alarm_is_set(game, ALARM_RELEASE))
        plan->controls.held |= HELD_FIRE;
}

/* Out of line, so that following a plan needs no stack frame. */
static NEVER_INLINE struct controls think(const struct bricks *game, struct bricks_plan *plan,
                                          struct cycles *cost)
{
    struct account *account = &cost->phase[PHASE_PILOT];
    int64_t before = account->total;
    cycles_estimate(account, ROUTINE_DECIDE, 1);
    make_plan(game, plan, account);
    cycles_note_steering(cost, (int)(account->total - before));
    return plan->controls;
}

struct controls bricks_pilot(const void *state, void *mind, struct cycles *cost)
{
    const struct bricks *game = state;
    struct bricks_plan *plan = mind;
    if (plan->changes != game->changes || game->clock >= plan->expires_at)
        return think(game, plan, cost);
    return plan->controls;
}
