/*
 * The pilot of the `standard` rules. It plays as a mouse does, and thinks only when something has
 * changed or a moment that it was waiting for has come.
 */
#ifndef GAMES_BRICKS_PILOT_H
#define GAMES_BRICKS_PILOT_H

#include "games/game.h"

struct bricks_plan {
    struct controls controls;
    unsigned changes;   /* the game's count when the plan was made */
    int64_t expires_at; /* by the game's clock */
    int64_t lands_at;   /* of the ball that is being played; 0 if none is */
    int landing_x;
    int shots_left; /* to try, before the last is taken for want of a better */
};

struct controls bricks_pilot(const void *state, void *mind, struct cycles *cost);

#endif
