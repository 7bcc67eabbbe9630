#include "framebuffer/spectrum.h"

enum {
    QUARTER_WIDTH = 2,
    QUARTER_HEIGHT = 4,
    HALF_WIDTH = 2 * QUARTER_WIDTH, /* a half of a cell is one terminal cell */
    HALVES = 2 * SPECTRUM_COLUMNS,
    WIDTH = SPECTRUM_COLUMNS * SPECTRUM_CELL_PIXELS,
    HEIGHT = SPECTRUM_ROWS * SPECTRUM_CELL_PIXELS,
};

void spectrum_open(struct spectrum *face, struct frame *frame, enum glyphs glyphs)
{
    *face = (struct spectrum){.frame = frame, .glyphs = glyphs};
}

void spectrum_border(struct spectrum *face, int colour)
{
    for (int row = 0; row < STANDARD_ROWS; row++) {
        for (int column = 0; column < SPECTRUM_BORDER_COLUMNS; column++) {
            face->frame->cells[row][column].paper = (uint8_t)colour;
            face->frame->cells[row][STANDARD_COLUMNS - 1 - column].paper = (uint8_t)colour;
        }
    }
}

static bool is_on_face(int half, int row)
{
    return half >= 0 && half < HALVES && row >= 0 && row < SPECTRUM_ROWS;
}

static void put_half(struct spectrum *face, int half, int row, int glyph, struct pen pen)
{
    if (!is_on_face(half, row))
        return;
    face->quarters[row][half] = 0;
    frame_put(face->frame, SPECTRUM_BORDER_COLUMNS + half, row, glyph, pen);
}

/* The other half of the cell keeps its shape but takes the same colours. */
static void put_clashing(struct spectrum *face, int half, int row, int glyph, int colour)
{
    if (!is_on_face(half, row))
        return;
    int other = SPECTRUM_BORDER_COLUMNS + (half ^ 1);
    put_half(face, half, row, glyph, ink(colour));
    frame_put(face->frame, other, row, face->frame->cells[row][other].glyph, ink(colour));
}

static void put_quarters(struct spectrum *face, int half, int row, int quarters, struct brush brush)
{
    if (!is_on_face(half, row))
        return;
    bool stands_in = quarters && brush.ascii && face->glyphs == GLYPHS_ASCII;
    put_clashing(face, half, row, stands_in ? brush.ascii : glyph_of_quarters(quarters), brush.ink);
    face->quarters[row][half] = (uint8_t)quarters;
}

void spectrum_print(struct spectrum *face, int column, int row, struct pen pen, const char *text)
{
    for (int half = 2 * column; *text; half += 2) {
        put_half(face, half, row, *text++, pen);
        put_half(face, half + 1, row, ' ', pen);
    }
}

void spectrum_tile(struct spectrum *face, int column, int row, struct pen pen,
                   const wchar_t *glyphs)
{
    /* Most of a picture is tiles, so they are clipped just once and go straight in. */
    if (!is_on_face(2 * column, row))
        return;
    struct cell *cells = &face->frame->cells[row][SPECTRUM_BORDER_COLUMNS];
    uint8_t *quarters = face->quarters[row];
    struct cell cell = {0, (uint8_t)pen.ink, (uint8_t)pen.paper};
    for (int half = 2 * column; *glyphs && half < HALVES; half++) {
        cell.glyph = (uint16_t)*glyphs++;
        cells[half] = cell;
        quarters[half] = 0;
    }
}

static int quarter_bit(int across, int down)
{
    return UPPER_LEFT << (across % 2 + 2 * (down % 2));
}

static bool graphic_fills_quarter(const struct graphic *graphic, int across, int down)
{
    int pixels = 0;
    for (int line = down * QUARTER_HEIGHT; line < (down + 1) * QUARTER_HEIGHT; line++) {
        int pair = graphic->lines[line] >> (SPECTRUM_CELL_PIXELS - (across + 1) * QUARTER_WIDTH);
        pixels += (pair & 1) + (pair >> 1 & 1);
    }
    return 2 * pixels >= QUARTER_WIDTH * QUARTER_HEIGHT;
}

void spectrum_graphic(struct spectrum *face, int column, int row, struct brush brush,
                      const struct graphic *graphic)
{
    int quarters[2] = {0};
    for (int across = 0; across < SPECTRUM_CELL_PIXELS / QUARTER_WIDTH; across++)
        for (int down = 0; down < 2; down++)
            if (graphic_fills_quarter(graphic, across, down))
                quarters[across / 2] |= quarter_bit(across, down);
    put_quarters(face, 2 * column, row, quarters[0], brush);
    put_quarters(face, 2 * column + 1, row, quarters[1], brush);
}

/* The quarters along one axis that a run of pixels touches. Empty if it is off the face. */
static struct span quarters_touched(struct span pixels, int quarter_size, int face_size)
{
    if (pixels.last < 0 || pixels.first >= face_size)
        return (struct span){0, -1};
    return (struct span){max_int(pixels.first, 0) / quarter_size,
                         min_int(pixels.last, face_size - 1) / quarter_size};
}

void spectrum_plot(struct spectrum *face, struct box pixels, struct brush brush)
{
    struct span columns = quarters_touched(pixels.x, QUARTER_WIDTH, WIDTH);
    struct span rows = quarters_touched(pixels.y, QUARTER_HEIGHT, HEIGHT);
    for (int down = rows.first; down <= rows.last; down++) {
        for (int across = columns.first; across <= columns.last; across++) {
            int before = face->quarters[down / 2][across / 2];
            int bit = quarter_bit(across, down);
            put_quarters(face, across / 2, down / 2, brush.over ? before ^ bit : before | bit,
                         brush);
        }
    }
}

static int nearest_multiple(int value, int step)
{
    return (value + step / 2) / step * step;
}

void spectrum_sprite(struct spectrum *face, int x, int y, struct brush brush)
{
    enum { LAST = SPECTRUM_SPRITE_PIXELS - 1, MID_CELL_FIRST = 1, MID_CELL_LAST = 2 };
    bool is_fine = face->glyphs == GLYPHS_UNICODE;
    int left = nearest_multiple(x, is_fine ? QUARTER_WIDTH : HALF_WIDTH);
    int top = nearest_multiple(y, QUARTER_HEIGHT);
    int line = y % SPECTRUM_CELL_PIXELS;
    /* One glyph stands half way down its cell, which gives a steep path an extra step. */
    if (is_fine && left % HALF_WIDTH == 0 && line >= MID_CELL_FIRST && line <= MID_CELL_LAST)
        put_clashing(face, left / HALF_WIDTH, y / SPECTRUM_CELL_PIXELS, L'■', brush.ink);
    else
        spectrum_plot(face, (struct box){{left, left + LAST}, {top, top + LAST}}, brush);
}

int spectrum_terminal_column(int x)
{
    return SPECTRUM_BORDER_COLUMNS + x / HALF_WIDTH;
}

int spectrum_pixel_x(int terminal_column)
{
    return (terminal_column - SPECTRUM_BORDER_COLUMNS) * HALF_WIDTH + HALF_WIDTH / 2;
}
