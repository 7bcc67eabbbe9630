/*
 * The exact search for ways through a cave. It carries a set of places from row to row, tick by
 * tick as the rules do, and works in either direction. Diving only takes choices away, so it is
 * left out.
 */
#ifndef GAMES_FLYER_ROUTE_H
#define GAMES_FLYER_ROUTE_H

#include "games/flyer/flyer.h"

/* Each is stricter than the one before. */
enum standard {
    WALLS_ONLY, /* as if every mine and drone had been shot */
    DODGING,    /* as if none could be */
    FAR_RULE,   /* they bar both sides, and the ship moves a tile a row */
};

/* Starts as {.level = level}. */
struct route {
    const struct level *level;
    struct endless *endless;   /* NULL if the cave is taken to be open below its map */
    int cached[SHIP_ROWS + 2]; /* the index of each row below, plus 1 */
    struct cave_row rows[SHIP_ROWS + 2];
};

/* Places to the clock: x is bit x / 4 of at[x % 4]. Between tiles the ship covers three. */
struct fine_places {
    tiles at[CLOCKS_PER_TILE];
};

static inline struct fine_places route_anywhere(void)
{
    return (struct fine_places){{~(tiles)0, ~(tiles)0, ~(tiles)0, ~(tiles)0}};
}

const struct cave_row *route_row(struct route *route, int index);

/* What is deadly in the ship's two rows. */
tiles route_solid(struct route *route, int depth, enum standard standard);

/* The places that the ship can fly to from these while the cave stays at one depth. */
struct fine_places route_fly_row(struct route *route, int depth, enum standard standard,
                                 struct fine_places from);

#endif
