/*
 * A press moves the paddle a stride, which is small enough to aim with. While the key may still be
 * down, the paddle runs on toward whatever is falling that way, and stops as soon as its near end
 * is safely under it. So where the ball meets the paddle is still the player's choice.
 */
#include "games/bricks/aid.h"

#include "games/bricks/balls.h"
#include "games/bricks/capsules.h"

#include <stdlib.h>

enum { STRIDE_TICKS = 4, UNDER_PERCENT = 35 };

/* It looks no further than a player can, so that it does not judge the ball for them. */
enum { FORESIGHT_TICKS = 25 };

static int ticks_to_land(const struct mover *ball)
{
    return (RESTING_Y - ball->y) / ball->dy + 1;
}

static const struct mover *first_falling_ball(const struct bricks *game)
{
    const struct mover *first = NULL;
    for (const struct ball *ball = game->balls; ball < game->balls + game->ball_count; ball++)
        if (!ball->is_held && ball->at.dy > 0 && ball->at.y <= RESTING_Y &&
            (!first || ticks_to_land(&ball->at) < ticks_to_land(first)))
            first = &ball->at;
    return first;
}

static bool lies_beyond(const struct bricks *game, int x, int way)
{
    return (x - game->paddle_x) * way > game->paddle_width * UNDER_PERCENT / 100;
}

static bool capsule_lies_beyond(const struct bricks *game, int way)
{
    for (int i = 0; i < game->capsule_count; i++) {
        const struct capsule *capsule = &game->capsules[i];
        if (capsule->bonus.kind != CAPSULE_SHORTER && capsule->bonus.kind != CAPSULE_FAST &&
            capsule_ticks_away(game, capsule, &(struct account){0}) < SPEED_TICKS &&
            lies_beyond(game, capsule->x / SUBPIXELS + BRICK_WIDTH / 2, way))
            return true;
    }
    return false;
}

/* Some players head for where the ball will land, and some for where it is. */
static bool scene_asks_for_more(const struct bricks *game, int way)
{
    const struct mover *ball = first_falling_ball(game);
    if (!ball)
        return capsule_lies_beyond(game, way);
    int ticks = min_int(ticks_to_land(ball), FORESIGHT_TICKS);
    int landing = ball_centre(court_x_after(ball, ticks, &(struct account){0}));
    bool is_covered = abs(landing - game->paddle_x) <= game->paddle_width;
    return lies_beyond(game, landing, way) ||
           (!is_covered && lies_beyond(game, ball_centre(ball->x), way));
}

struct controls bricks_steer(const void *state, struct move *move, const struct keys *keys)
{
    int pressed = keys_across(keys->pressed);
    int down = keys_across(keys->down);
    /* A second tap shows that the first was one, and a quick reversal is a correction. */
    if (pressed)
        *move = (struct move){.way = pressed, .ticks = STRIDE_TICKS, .is_aided = !keys->is_hasty};
    else if (down && (down != move->way || keys_across(keys->held)))
        *move = (struct move){
            .way = down, .ticks = down == move->way ? move->ticks : 0, .is_aided = true};

    bool may_run_on = move->is_aided && keys_across(keys->unsure) == move->way;
    if (move->ticks > 0)
        move->ticks--;
    else if (!down && !(may_run_on && scene_asks_for_more(state, move->way)))
        *move = (struct move){0};
    struct controls controls = keys->pointer;
    controls.held |= keys_toward(move->way, 0) | ((keys->pressed | keys->down) & HELD_FIRE);
    return controls;
}
