#include "framebuffer/playfield.h"

#include "framebuffer/glyphs.h"

void playfield_fill(struct frame *frame, int row, tiles set, int glyph, struct pen pen)
{
    for (; set; set &= set - 1) {
        int column = tiles_first(set) * CELLS_PER_TILE;
        frame_put(frame, column, row, glyph, pen);
        frame_put(frame, column + 1, row, glyph, pen);
    }
}

void playfield_sprite(struct frame *frame, int x_clocks, int row, const uint8_t lines[SPRITE_LINES],
                      struct pen pen)
{
    for (int line = 0; line < SPRITE_LINES; line += 2, row++) {
        /* Reversed, a line's low two bits are the left and right quarters of its next cell. */
        int upper = reversed_bits[lines[line]] << (x_clocks % CLOCKS_PER_CELL);
        int lower = reversed_bits[lines[line + 1]] << (x_clocks % CLOCKS_PER_CELL);
        for (int column = x_clocks / CLOCKS_PER_CELL; upper || lower; column++) {
            int quarters = (upper & 3) * UPPER_LEFT | (lower & 3) * LOWER_LEFT;
            if (quarters)
                frame_put(frame, column, row, glyph_of_quarters(quarters), pen);
            upper >>= CLOCKS_PER_CELL;
            lower >>= CLOCKS_PER_CELL;
        }
    }
}
