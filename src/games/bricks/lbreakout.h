/*
 * Reads LBreakout2's level sets: an optional `Version:` line, then for each level `Level:`, the
 * author, the name, `Bricks:`, 18 rows, `Bonus:` and 18 rows. Each pair of rows becomes one row
 * of an ordinary map.
 */
#ifndef GAMES_BRICKS_LBREAKOUT_H
#define GAMES_BRICKS_LBREAKOUT_H

#include "games/game.h"

extern const struct foreign_format lbreakout_format;

#endif
