#include "games/bricks/powers.h"

#include "games/bricks/balls.h"

enum { CAPSULE_LOST_Y = CAPSULE_REACH_Y + CELL_HEIGHT };

static void resize_paddle(struct bricks *game, int change)
{
    game->paddle_width = shift_within(game->paddle_width, change, setting(game, SET_PADDLE_LEAST),
                                      setting(game, SET_PADDLE_MOST));
    game->paddle_x = paddle_fit(game, game->paddle_x);
}

static void take_effect(struct bricks *game, struct bonus bonus, struct account *cost)
{
    notice_post(game, NOTICE_CAPSULE);
    game->notice.bonus = bonus;
    switch (bonus.kind) {
    case CAPSULE_LONGER:
        resize_paddle(game, setting(game, SET_PADDLE_GROWTH));
        break;
    case CAPSULE_SHORTER:
        resize_paddle(game, -setting(game, SET_PADDLE_GROWTH));
        break;
    case CAPSULE_SLOW:
        balls_change_speed(game, -setting(game, SET_SPEED_CHANGE), cost);
        break;
    case CAPSULE_FAST:
        balls_change_speed(game, setting(game, SET_SPEED_CHANGE), cost);
        break;
    case CAPSULE_CATCH:
        alarm_set(game, ALARM_CATCH, SET_CATCH_TICKS);
        break;
    case CAPSULE_BALL:
        balls_add(game, cost);
        break;
    case CAPSULE_LASER:
        game->laser_shots = setting(game, SET_LASER_SHOTS);
        break;
    case CAPSULE_PIERCE:
        alarm_set(game, ALARM_PIERCE, SET_PIERCE_TICKS);
        break;
    case CAPSULE_FLOOR:
        alarm_set(game, ALARM_FLOOR, SET_FLOOR_TICKS);
        break;
    case CAPSULE_LIFE:
        progress_gain_lives(&game->progress, 1);
        break;
    default:
        game->notice.points = bonus.worth * setting(game, SET_BONUS_POINTS);
        game->progress.score += game->notice.points;
        break;
    }
}

void powers_collect(struct bricks *game, struct cycles *cost)
{
    struct account *collision = &cost->phase[PHASE_COLLISION];
    for (int i = game->capsule_count - 1; i >= 0; i--) {
        struct capsule *capsule = &game->capsules[i];
        if (capsule->y < CAPSULE_REACH_Y)
            continue;
        int left = capsule->x / SUBPIXELS;
        if (span_overlaps(span_from(left, BRICK_WIDTH), paddle_span(game), collision)) {
            cycles_estimate(collision, ROUTINE_HIT, 1);
            take_effect(game, capsule->bonus, collision);
        } else if (capsule->y < CAPSULE_LOST_Y) {
            continue;
        }
        memmove(capsule, capsule + 1, (size_t)(--game->capsule_count - i) * sizeof *capsule);
        game->changes++;
    }
}
