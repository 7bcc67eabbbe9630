#include "framebuffer/thumbnail.h"

#include "framebuffer/glyphs.h"
#include "framebuffer/letters.h"

/* The halves of a braille cell become one dot each. */
static int shrunk_dots(int glyph, int quarter)
{
    int dots = 0;
    for (int y = 0; y < 4; y++)
        if (glyph & (glyph_braille_bit(0, y) | glyph_braille_bit(1, y)))
            dots |= glyph_braille_bit(quarter % 2, quarter / 2 * 2 + y / 2);
    return dots;
}

/* Unicode keeps its arrows, lines and shapes together, apart from the letters of every script. */
static bool is_symbol(int glyph)
{
    return glyph == L'·' || (glyph >= L'•' && glyph < GLYPH_BRAILLE && !letter_is_wide(glyph));
}

/* Four cells become one. Solid things become its quarters; lettering would be a smudge. */
static void shrink(const struct frame *full, int column, int row, struct cell *small)
{
    int quarters = 0;
    int dots = 0;
    int marks = 0;
    struct cell mark = {' ', WHITE, BLACK};
    int solid_colour = WHITE;
    int dot_colour = WHITE;
    for (int quarter = 0; quarter < 4; quarter++) {
        struct cell cell = full->cells[row + quarter / 2][column + quarter % 2];
        if (cell.paper != BLACK || glyph_is_block(cell.glyph)) {
            solid_colour = quarters ? solid_colour : cell.paper != BLACK ? cell.paper : cell.ink;
            quarters |= 1 << quarter;
        } else if (glyph_is_braille(cell.glyph)) {
            dots |= shrunk_dots(cell.glyph, quarter);
            dot_colour = cell.ink;
        } else if (is_symbol(cell.glyph)) {
            marks++;
            mark = cell;
        }
    }
    if (quarters)
        *small = (struct cell){(uint16_t)glyph_of_quarters(quarters), (uint8_t)solid_colour, BLACK};
    else if (dots && !marks)
        *small = (struct cell){(uint16_t)(GLYPH_BRAILLE | dots), (uint8_t)dot_colour, BLACK};
    else
        *small = mark;
}

void thumbnail_draw(struct frame *frame, int column, int row, const struct frame *full)
{
    for (int y = 0; y < full->rows / 2; y++)
        for (int x = 0; x < full->columns / 2; x++)
            shrink(full, 2 * x, 2 * y, &frame->cells[row + y][column + x]);
}

void thumbnail_inset(struct frame *frame, int column, int row, const struct frame *full)
{
    for (int y = 0; y < full->rows; y++)
        memcpy(&frame->cells[row + y][column], full->cells[y],
               (size_t)full->columns * sizeof(struct cell));
    frame->has_wide_letters |= full->has_wide_letters;
}
