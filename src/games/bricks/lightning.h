/*
 * Lightning keeps a level moving. While no brick scores, the balls gather a charge, and the next
 * bounce throws it at the nearest brick. Near the end of a wall comes a storm, which charges
 * faster.
 */
#ifndef GAMES_BRICKS_LIGHTNING_H
#define GAMES_BRICKS_LIGHTNING_H

#include "games/bricks/state.h"

static inline bool lightning_is_storm(const struct bricks *game)
{
    return setting(game, SET_CHARGE_TICKS) > 0 &&
           100 * game->wall.to_break <= game->wall.at_start * setting(game, SET_STORM_PERCENT);
}

static inline bool lightning_is_charged(const struct bricks *game)
{
    enum { STORM_HASTE = 3 };
    int ticks = setting(game, SET_CHARGE_TICKS);
    int64_t waited = game->clock - game->scored_at;
    return ticks > 0 && waited * STORM_HASTE >= ticks &&
           (waited >= ticks || lightning_is_storm(game));
}

void lightning_strike(struct bricks *game, const struct mover *ball, struct cycles *cost);

#endif
