/* The capsules that fall from bricks. */
#ifndef GAMES_BRICKS_CAPSULES_H
#define GAMES_BRICKS_CAPSULES_H

#include "games/bricks/state.h"

/* Drops whatever the map, or chance, has hidden in a brick. */
void capsules_drop_from(struct bricks *game, struct place place, struct cycles *cost);

/* Drops some help for a player who has broken nothing for a long time. */
void capsules_drop_gift(struct bricks *game, struct cycles *cost);

/* The ticks until a capsule comes within the paddle's reach; 0 if it has. */
static inline int capsule_ticks_away(const struct bricks *game, const struct capsule *capsule,
                                     struct account *cost)
{
    int drop = max_int(CAPSULE_REACH_Y - capsule->y + game->capsule_step - 1, 0);
    return quotient_of(drop, game->capsule_step, TWO_BYTES, cost);
}

#endif
