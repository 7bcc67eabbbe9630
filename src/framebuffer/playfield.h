/*
 * The playfield face of the framebuffer: 160 colour clocks across, in tiles of four, and rows that
 * are as tall as a tile is wide. In the standard picture a tile is two cells.
 */
#ifndef FRAMEBUFFER_PLAYFIELD_H
#define FRAMEBUFFER_PLAYFIELD_H

#include "collision/playfield_row.h"
#include "framebuffer/blocks.h"

#include <wchar.h>

struct playfield {
    struct canvas canvas;
    int top;      /* of row 0, in eighths. Rows above it have negative numbers */
    bool is_fine; /* walls are placed to an eighth of a cell, and not by whole cells */
};

/* Lengths in eighths of a cell. */
static inline int playfield_clocks(const struct frame *frame, int clocks)
{
    return clocks * frame->scale;
}

static inline int playfield_rows(const struct frame *frame, int rows)
{
    return frame_scaled(frame, rows * EIGHTHS);
}

static inline int playfield_clock_at(const struct frame *frame, int column)
{
    return (column * EIGHTHS + EIGHTHS / 2) / frame->scale;
}

/* In eighths. */
struct box playfield_box(const struct playfield *face, struct span clocks, struct span rows);
struct box playfield_tile(const struct playfield *face, int column, int row);

/* The row that shows at the bottom of a line of cells. */
int playfield_row_at(const struct playfield *face, int line);

/* The line of cells through the middle of a box. */
int playfield_line_of(struct box eighths);

/* Paints an empty line of cells with the walls of its row, and of any of the row above in it. */
void playfield_walls(const struct playfield *face, int line, tiles above, tiles own, int colour);

/* A line of one glyph through each tile in the set. */
void playfield_fill(const struct playfield *face, int row, tiles set, int glyph, struct pen pen);

/* A drawing in letters, stretched over a box. Spaces let the background show. NULL ends it. */
void playfield_letters(const struct playfield *face, struct box eighths,
                       const wchar_t *const *lines, struct pen pen);

#endif
