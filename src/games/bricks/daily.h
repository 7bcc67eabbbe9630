/* Brick Bash's daily game: three small walls, a few kinds of capsule and a twist. */
#ifndef GAMES_BRICKS_DAILY_H
#define GAMES_BRICKS_DAILY_H

#include "games/game.h"

void bricks_write_daily(struct rng *dice, struct text *pack);

#endif
