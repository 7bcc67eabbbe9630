/* Where the ship, which is two tiles wide, can be. A place is the column of its left tile. */
#ifndef GAMES_FLYER_REACH_H
#define GAMES_FLYER_REACH_H

#include "collision/playfield_row.h"

static inline tiles reach_everywhere(void)
{
    return tiles_between(PLAYFIELD_FIRST, PLAYFIELD_LAST - 1);
}

/* The places where the ship covers one of these tiles. */
static inline tiles reach_touching(tiles set)
{
    return (set | set >> 1) & reach_everywhere();
}

static inline tiles reach_fits(tiles solid)
{
    return ~(solid | solid >> 1) & reach_everywhere();
}

/* The places that are at most one tile from these. */
static inline tiles reach_widen(tiles places)
{
    return places | places << 1 | places >> 1;
}

#endif
