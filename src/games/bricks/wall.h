/* The bricks in play: hits, blasts, healing, growth and the fuse that ends a level. */
#ifndef GAMES_BRICKS_WALL_H
#define GAMES_BRICKS_WALL_H

#include "games/bricks/state.h"

void wall_build(struct bricks *game);

static inline bool wall_contains(struct place place)
{
    return place.row >= 1 && place.row <= WALL_ROWS && place.column >= 1 &&
           place.column <= WALL_COLUMNS;
}

/* NOTHING anywhere outside the wall. */
static inline char wall_brick(const struct wall *wall, struct place place)
{
    if (!wall_contains(place))
        return NOTHING;
    return wall->bricks[place.row][place.column];
}

/* Whether a ball would cut through this brick, and not bounce. */
static inline bool wall_is_pierced(const struct bricks *game, char brick)
{
    return alarm_is_set(game, ALARM_PIERCE) && brick != NOTHING &&
           brick_type_of(brick).kind != BRICK_STONE;
}

/* One hit on a solid cell. Returns whether a brick broke. */
bool wall_hit(struct bricks *game, struct place place, bool is_piercing, struct cycles *cost);

/* Breaks a brick outright, as lightning does. */
void wall_strike(struct bricks *game, struct place place, struct cycles *cost);

/* What the points of the next brick are multiplied by. */
int wall_multiplier(const struct bricks *game);

/* These answer their alarms. */
void wall_blast(struct bricks *game, struct cycles *cost);
void wall_heal(struct bricks *game, struct cycles *cost);
void wall_burn_last_bricks(struct bricks *game);

#endif
