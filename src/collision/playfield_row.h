/*
 * A row of the 2600's playfield, which is 40 tiles across, and sets of those tiles.
 *
 * A row is the registers PF1 and PF2, mirrored. PF1 runs from its high bit and PF2 from its low
 * bit. PF0 is unused, so columns 0-3 and 36-39 are always empty.
 */
#ifndef COLLISION_PLAYFIELD_ROW_H
#define COLLISION_PLAYFIELD_ROW_H

#include "base/base.h"

enum {
    PLAYFIELD_COLUMNS = 40,
    PLAYFIELD_FIRST = 4, /* the columns that can be solid */
    PLAYFIELD_LAST = 35,
    CLOCKS_PER_TILE = 4,
};

struct playfield_row {
    uint8_t pf1, pf2;
};

/* A set of columns: bit c stands for column c. */
typedef uint64_t tiles;

static inline tiles tile_at(int column)
{
    return (tiles)1 << column;
}

/* Both ends belong to it. */
static inline tiles tiles_between(int first, int last)
{
    return tile_at(last + 1) - tile_at(first);
}

static inline bool tiles_have(tiles set, int column)
{
    return set >> column & 1;
}

/* The set must not be empty. `set &= set - 1` then goes on to the next. */
static inline int tiles_first(tiles set)
{
    return __builtin_ctzll(set);
}

static inline int tiles_last(tiles set)
{
    return 63 - __builtin_clzll(set);
}

/* The 2600 draws some bytes from their high bit and some from their low. */
extern const uint8_t reversed_bits[UINT8_MAX + 1];

tiles playfield_tiles(struct playfield_row row);

/* The row that is solid wherever `set` or its mirror image is. */
struct playfield_row playfield_row_covering(tiles set);

static inline tiles tiles_on_both_sides(tiles set)
{
    return playfield_tiles(playfield_row_covering(set));
}

#endif
