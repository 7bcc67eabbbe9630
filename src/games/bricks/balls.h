/* The balls: serving, flight, and what they meet. */
#ifndef GAMES_BRICKS_BALLS_H
#define GAMES_BRICKS_BALLS_H

#include "games/bricks/state.h"

/* Leaves one ball, waiting on the paddle. */
void balls_reset(struct bricks *game);

/* Puts the held balls where the paddle has taken them. */
void balls_carry(struct bricks *game);

/* Lets go of the held balls. */
void balls_release(struct bricks *game, struct account *cost);

/* One tick of flight. A ball that leaves the court is removed. */
void balls_move(struct bricks *game, struct cycles *cost);

/* The first tick on which some ball may do more than fly straight. */
int64_t balls_look_ahead(struct bricks *game, struct cycles *cost);

void balls_add(struct bricks *game, struct account *cost);
void balls_change_speed(struct bricks *game, int change, struct account *cost);

/* The flight of a ball at x that meets the paddle `offset` pixels right of its centre. */
struct mover balls_rebound(const struct bricks *game, int x, int offset, struct account *cost);

/* The pixel at the centre of a ball whose left or top edge is here. */
static inline int ball_centre(int edge)
{
    return (edge + BALL_SUBPIXELS / 2) / SUBPIXELS;
}

#endif
