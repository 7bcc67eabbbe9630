/* The playfield face of the framebuffer: each tile is 4 colour clocks or 2 cells wide. */
#ifndef FRAMEBUFFER_PLAYFIELD_H
#define FRAMEBUFFER_PLAYFIELD_H

#include "collision/playfield_row.h"
#include "framebuffer/frame.h"

enum {
    CELLS_PER_TILE = 2,
    CLOCKS_PER_CELL = CLOCKS_PER_TILE / CELLS_PER_TILE,
    SPRITE_LINES = 4, /* two to a row of cells */
};

/* Fills both cells of each tile in the set. */
void playfield_fill(struct frame *frame, int row, tiles set, int glyph, struct pen pen);

/* A player sprite, 8 clocks wide with the high bit on the left, placed to the clock. */
void playfield_sprite(struct frame *frame, int x_clocks, int row, const uint8_t lines[SPRITE_LINES],
                      struct pen pen);

#endif
