/*
 * The playfield face of the framebuffer: 40 tiles across, each 4 colour clocks or 2 cells wide.
 *
 * A row is the 2600's registers PF1 and PF2, mirrored. PF1 runs from its high bit and PF2 from its
 * low bit. PF0 is unused, so columns 0-3 and 36-39 are always empty.
 */
#ifndef FRAMEBUFFER_PLAYFIELD_H
#define FRAMEBUFFER_PLAYFIELD_H

#include "framebuffer/frame.h"

enum {
    PLAYFIELD_COLUMNS = 40,
    PLAYFIELD_FIRST = 4, /* the columns that can be solid */
    PLAYFIELD_LAST = 35,
    CLOCKS_PER_TILE = 4,
    CELLS_PER_TILE = 2,
    CLOCKS_PER_CELL = CLOCKS_PER_TILE / CELLS_PER_TILE,
    SPRITE_LINES = 4, /* two to a row of cells */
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

tiles playfield_tiles(struct playfield_row row);

/* The row that is solid wherever `set` or its mirror image is. */
struct playfield_row playfield_row_covering(tiles set);

static inline tiles tiles_on_both_sides(tiles set)
{
    return playfield_tiles(playfield_row_covering(set));
}

/* Fills both cells of each tile in the set. */
void playfield_fill(struct frame *frame, int row, tiles set, int glyph, struct pen pen);

/* A player sprite, 8 clocks wide with the high bit on the left, placed to the clock. */
void playfield_sprite(struct frame *frame, int x_clocks, int row, const uint8_t lines[SPRITE_LINES],
                      struct pen pen);

#endif
