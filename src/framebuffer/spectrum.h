/*
 * The Spectrum face of the framebuffer: 32x24 cells, each two terminal cells wide, with a border
 * on either side. Pixels run from 0,0 at the top left to 255,191.
 *
 * A terminal cell shows four quarters of 2x4 pixels. As on the machine, a cell has one ink and one
 * paper, so whatever is drawn last colours all that shares its cell.
 */
#ifndef FRAMEBUFFER_SPECTRUM_H
#define FRAMEBUFFER_SPECTRUM_H

#include "collision/box.h"
#include "framebuffer/frame.h"
#include "framebuffer/glyphs.h"

enum {
    SPECTRUM_COLUMNS = 32,
    SPECTRUM_ROWS = 24,
    SPECTRUM_CELL_PIXELS = 8,
    SPECTRUM_BORDER_COLUMNS = (STANDARD_COLUMNS - 2 * SPECTRUM_COLUMNS) / 2,
    SPECTRUM_SPRITE_PIXELS = 4,
};

struct spectrum {
    struct frame *frame;
    enum glyphs glyphs;
    uint8_t quarters[SPECTRUM_ROWS][2 * SPECTRUM_COLUMNS];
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

/* Fills cells with ready-made glyphs, two to a cell. None may be a space. */
void spectrum_tile(struct spectrum *face, int column, int row, struct pen pen,
                   const wchar_t *glyphs);

/* Replaces a cell. A quarter shows if at least half of its pixels are set. */
void spectrum_graphic(struct spectrum *face, int column, int row, struct brush brush,
                      const struct graphic *graphic);

/* PLOT and DRAW, for a dot, a level line or a block. Every quarter that it touches shows. */
void spectrum_plot(struct spectrum *face, struct box pixels, struct brush brush);

/* A solid square with its top left at x,y. It keeps its size, and is placed as finely as can be. */
void spectrum_sprite(struct spectrum *face, int x, int y, struct brush brush);

/* Between pixels and the terminal's columns. */
int spectrum_terminal_column(int x);
int spectrum_pixel_x(int terminal_column);

#endif
