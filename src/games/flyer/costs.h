/* The cycles of 6502/flight.s and 6502/shots.s, for the path that the rules took. */
#ifndef GAMES_FLYER_COSTS_H
#define GAMES_FLYER_COSTS_H

#include "games/flyer/flyer.h"

enum {
    CYCLES_TO_MOVE_SHOT = 24,
    CYCLES_TO_GLIDE = 26,
    CYCLES_TO_DIVE = 40,
    CYCLES_TO_SCROLL = 320,
    /* These two choose a scan, which charges for itself. */
    CYCLES_TO_FIND_TILES = 19,
    CYCLES_TO_FIND_THREE_TILES = 20,
};

/* `x` is where the controls would put the ship, even if that is off the playfield. */
static inline int cycles_to_move_ship(struct controls held, int x)
{
    enum { WITHIN_BOUNDS = 35, TOO_FAR_LEFT = 29, TOO_FAR_RIGHT = 33 };
    int pushes = !!(held.held & HELD_LEFT) + !!(held.held & HELD_RIGHT);
    return pushes + (x < SHIP_LEAST_X  ? TOO_FAR_LEFT
                     : x > SHIP_MOST_X ? TOO_FAR_RIGHT
                                       : WITHIN_BOUNDS);
}

#endif
