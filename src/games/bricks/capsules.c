#include "games/bricks/capsules.h"

#include "games/bricks/balls.h"

enum { CAPSULE_LOST_Y = CAPSULE_REACH_Y + GRID_CELL_HEIGHT };

static enum capsule_kind draw_kind(struct bricks *game)
{
    const int *odds = &game->progress.level->settings[SET_ODDS_LONGER];
    int total = 0;
    for (int kind = 0; kind < CAPSULE_KINDS; kind++)
        total += odds[kind];
    if (total == 0)
        return CAPSULE_POINTS;
    int kind = 0;
    for (int ticket = rng_below(&game->progress.rng, total); ticket >= odds[kind]; kind++)
        ticket -= odds[kind];
    return (enum capsule_kind)kind;
}

static void drop(struct bricks *game, struct bonus bonus, struct place place, struct cycles *cost)
{
    if (game->capsule_count >= setting(game, SET_MOST_CAPSULES))
        return;
    if (bonus.kind == CAPSULE_RANDOM)
        bonus.kind = draw_kind(game);
    cycles_estimate(&cost->phase[PHASE_MOTION], ROUTINE_SPAWN, 1);
    game->capsules[game->capsule_count++] =
        (struct capsule){bonus, place.column * GRID_CELL_WIDTH, place.row * GRID_CELL_HEIGHT};
    game->changes++;
}

void capsules_drop_from(struct bricks *game, struct place place, struct cycles *cost)
{
    char letter = map_bonus_at(game->progress.level, place);
    /* Chance drops one capsule at a time, which keeps a blast from filling the court with them. */
    if (!letter && game->capsule_count == 0 &&
        rng_below(&game->progress.rng, 100) < setting(game, SET_CAPSULE_PERCENT))
        letter = '?';
    if (letter && letter != NOTHING)
        drop(game, map_bonus_of(letter), place, cost);
}

void capsules_drop_gift(struct bricks *game, struct cycles *cost)
{
    struct bonus gift = {.kind = game->wall.steel > 0 ? CAPSULE_PIERCE : CAPSULE_LASER};
    drop(game, gift, (struct place){game->paddle_x / BRICK_WIDTH, WALL_ROWS / 2}, cost);
    alarm_set(game, ALARM_GIFT, SET_GIFT_TICKS);
}

static void resize_paddle(struct bricks *game, int change)
{
    game->paddle_width = shift_within(game->paddle_width, change, setting(game, SET_PADDLE_LEAST),
                                      setting(game, SET_PADDLE_MOST));
    game->paddle_x = paddle_fit(game, game->paddle_x);
}

static void take_effect(struct bricks *game, struct bonus bonus)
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
        balls_change_speed(game, -setting(game, SET_SPEED_CHANGE));
        break;
    case CAPSULE_FAST:
        balls_change_speed(game, setting(game, SET_SPEED_CHANGE));
        break;
    case CAPSULE_CATCH:
        alarm_set(game, ALARM_CATCH, SET_CATCH_TICKS);
        break;
    case CAPSULE_BALL:
        balls_add(game);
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

void capsules_collect(struct bricks *game, struct cycles *cost)
{
    struct account *collision = &cost->phase[PHASE_COLLISION];
    for (int i = game->capsule_count - 1; i >= 0; i--) {
        struct capsule *capsule = &game->capsules[i];
        if (capsule->y < CAPSULE_REACH_Y)
            continue;
        int left = capsule->x / SUBPIXELS;
        if (span_overlaps((struct span){left, left + BRICK_WIDTH - 1}, paddle_span(game),
                          collision)) {
            cycles_estimate(collision, ROUTINE_HIT, 1);
            take_effect(game, capsule->bonus);
        } else if (capsule->y < CAPSULE_LOST_Y) {
            continue;
        }
        memmove(capsule, capsule + 1, (size_t)(--game->capsule_count - i) * sizeof *capsule);
        game->changes++;
    }
}
