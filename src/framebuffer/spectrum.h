/*
 * The Spectrum face of the framebuffer: 32x24 cells, with a border on either side. Pixels run from
 * 0,0 at the top left to 255,191.
 *
 * Plotting is in quarters of a terminal cell, which are 2x4 pixels at 80x24 and 1x2 at 160x48. As
 * on the machine, a cell has one ink and one paper, so what is plotted last colours all that shares
 * its cell. Shapes that must glide, or keep their colours, go on the canvas instead.
 */
#ifndef FRAMEBUFFER_SPECTRUM_H
#define FRAMEBUFFER_SPECTRUM_H

#include "collision/vector.h"
#include "framebuffer/blocks.h"

enum {
    SPECTRUM_COLUMNS = 32,
    SPECTRUM_ROWS = 24,
    SPECTRUM_CELL_PIXELS = 8,
    SPECTRUM_BORDER_COLUMNS = (STANDARD_COLUMNS - 2 * SPECTRUM_COLUMNS) / 2,
    SPECTRUM_SPRITE_PIXELS = 4,
};

struct spectrum {
    struct canvas canvas; /* all but the border */
    int top_row;          /* -1 lets a frame of 23 rows lose the first row, and not the last */
    uint8_t quarters[MOST_ROWS * MOST_COLUMNS];
};

struct brush {
    int ink;
    bool over;  /* OVER 1: pixels that are already set are cleared */
    char ascii; /* stands for the pixels in ASCII; 0 for the nearest shape */
};

/* A user-defined graphic: a byte to a line, with the leftmost pixel in the top bit. */
struct graphic {
    uint8_t lines[SPECTRUM_CELL_PIXELS];
};

void spectrum_open(struct spectrum *face, struct frame *frame, enum glyphs glyphs);

/* Colours the border, behind any text that stands in it. */
void spectrum_border(struct spectrum *face, int colour);

/* PRINT AT: one ASCII character to a cell. */
void spectrum_print(struct spectrum *face, int column, int row, struct pen pen, const char *text);

/* Fills terminal cells with one glyph, in place of whatever was plotted there. */
void spectrum_tile(struct spectrum *face, struct area area, int glyph, struct pen pen);

/* Replaces a cell. A quarter shows if at least half of its pixels are set. */
void spectrum_graphic(struct spectrum *face, int column, int row, struct brush brush,
                      const struct graphic *graphic);

/* PLOT and DRAW, for a dot, a level line or a block. Every quarter that it touches shows. */
void spectrum_plot(struct spectrum *face, struct box pixels, struct brush brush);

/* A solid square with its top left at x,y. It keeps its size, and is placed as finely as can be. */
void spectrum_sprite(struct spectrum *face, int x, int y, struct brush brush);

/* A speck that never hides anything: it shows only in an empty terminal cell. */
void spectrum_spark(struct spectrum *face, struct vector pixel, int colour, bool is_faint);

/* Where a pixel's top left corner is on the canvas. */
static inline struct vector spectrum_eighths(const struct spectrum *face, int x, int y)
{
    int scale = face->canvas.frame->scale;
    return (struct vector){face->canvas.area.column * EIGHTHS + x * scale / 2,
                           face->top_row * EIGHTHS + y * scale / 4};
}

/* The terminal's column and row that hold a pixel. */
static inline struct vector spectrum_cell(const struct spectrum *face, int x, int y)
{
    return vector_scaled(spectrum_eighths(face, x, y), 1, EIGHTHS);
}

/* The pixel at the middle of a terminal's column. */
int spectrum_pixel_x(const struct frame *frame, int column);

#endif
