/* The picture of the `standard` rules. */
#ifndef GAMES_BRICKS_DRAW_H
#define GAMES_BRICKS_DRAW_H

#include "games/game.h"

void bricks_draw(const void *state, const struct view *view, struct frame *frame);

#endif
