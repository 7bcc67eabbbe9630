/* The steering aid of the `standard` rules. */
#ifndef GAMES_BRICKS_AID_H
#define GAMES_BRICKS_AID_H

#include "games/aid.h"

struct controls bricks_steer(const void *state, struct move *move, const struct keys *keys);

#endif
