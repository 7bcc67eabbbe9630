/* The `standard` rules: the whole arcade game. */
#ifndef GAMES_BRICKS_STANDARD_H
#define GAMES_BRICKS_STANDARD_H

#include "games/game.h"

extern const struct rules bricks_standard_rules;

#endif
