#include "games/bricks/capsules.h"

static enum capsule_kind draw_kind(struct bricks *game)
{
    int total = 0;
    for (const struct capsule_type *type = capsule_types; type->name; type++)
        total += setting(game, type->odds);
    if (total == 0)
        return CAPSULE_POINTS;
    const struct capsule_type *type = capsule_types;
    for (int ticket = rng_below(&game->progress.rng, total); ticket >= setting(game, type->odds);
         type++)
        ticket -= setting(game, type->odds);
    return type->kind;
}

static void drop(struct bricks *game, struct bonus bonus, struct place place, struct cycles *cost)
{
    if (game->capsule_count >= setting(game, SET_MOST_CAPSULES))
        return;
    if (bonus.kind == CAPSULE_RANDOM)
        bonus.kind = draw_kind(game);
    cycles_estimate(&cost->phase[PHASE_MOTION], ROUTINE_SPAWN, 1);
    game->capsules[game->capsule_count++] =
        (struct capsule){bonus, place.column * CELL_WIDTH, place.row * CELL_HEIGHT};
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
