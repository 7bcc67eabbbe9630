/* What catching a capsule does. */
#ifndef GAMES_BRICKS_POWERS_H
#define GAMES_BRICKS_POWERS_H

#include "games/bricks/state.h"

/* Settles the capsules that have fallen as far as the paddle. */
void powers_collect(struct bricks *game, struct cycles *cost);

#endif
