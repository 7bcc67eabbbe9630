#include "framebuffer/playfield.h"

#include "framebuffer/glyphs.h"

/* Where each register's eight columns begin, from left to right. */
enum { LEFT_PF1 = 4, LEFT_PF2 = 12, RIGHT_PF2 = 20, RIGHT_PF1 = 28 };

#define REVERSED_2(n) (n), (n) + 128, (n) + 64, (n) + 192
#define REVERSED_4(n) \
    REVERSED_2(n), REVERSED_2((n) + 32), REVERSED_2((n) + 16), REVERSED_2((n) + 48)
#define REVERSED_6(n) REVERSED_4(n), REVERSED_4((n) + 8), REVERSED_4((n) + 4), REVERSED_4((n) + 12)
static const uint8_t reversed[256] = {REVERSED_6(0), REVERSED_6(2), REVERSED_6(1), REVERSED_6(3)};

tiles playfield_tiles(struct playfield_row row)
{
    return (tiles)reversed[row.pf1] << LEFT_PF1 | (tiles)row.pf2 << LEFT_PF2 |
           (tiles)reversed[row.pf2] << RIGHT_PF2 | (tiles)row.pf1 << RIGHT_PF1;
}

struct playfield_row playfield_row_covering(tiles set)
{
    return (struct playfield_row){
        .pf1 = reversed[(uint8_t)(set >> LEFT_PF1)] | (uint8_t)(set >> RIGHT_PF1),
        .pf2 = (uint8_t)(set >> LEFT_PF2) | reversed[(uint8_t)(set >> RIGHT_PF2)],
    };
}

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
        int upper = reversed[lines[line]] << (x_clocks % CLOCKS_PER_CELL);
        int lower = reversed[lines[line + 1]] << (x_clocks % CLOCKS_PER_CELL);
        for (int column = x_clocks / CLOCKS_PER_CELL; upper || lower; column++) {
            int quarters = (upper & 3) * UPPER_LEFT | (lower & 3) * LOWER_LEFT;
            if (quarters)
                frame_put(frame, column, row, glyph_of_quarters(quarters), pen);
            upper >>= CLOCKS_PER_CELL;
            lower >>= CLOCKS_PER_CELL;
        }
    }
}
