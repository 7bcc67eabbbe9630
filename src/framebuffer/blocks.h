/*
 * Solid shapes, placed to an eighth of a cell each way. The faces draw with these.
 *
 * A cell has two colours and one block glyph, so it shows the glyph that comes nearest to what has
 * been painted in it. An edge along one axis is exact. A corner is exact only at the middle of a
 * cell, so a small moving thing keeps its shape if it stays on multiples of QUARTER. Without
 * Unicode, a cell is filled if half of it is covered.
 */
#ifndef FRAMEBUFFER_BLOCKS_H
#define FRAMEBUFFER_BLOCKS_H

#include "collision/box.h"
#include "framebuffer/frame.h"
#include "framebuffer/glyphs.h"

/* A quarter is half a cell wide and half a cell high, so it is twice as tall as it is wide. */
enum { EIGHTHS = 8, QUARTER = EIGHTHS / 2, SPRITE_ROWS_LIMIT = 16 };

/* Places count from the frame's corner, but nothing is drawn outside the area. */
struct canvas {
    struct frame *frame;
    struct area area;
    enum glyphs glyphs;
};

static inline struct canvas canvas_of(struct frame *frame, enum glyphs glyphs)
{
    return (struct canvas){frame, {0, 0, frame->columns, frame->rows}, glyphs};
}

/* BLACK erases. Text that is touched is lost. */
void blocks_fill(const struct canvas *canvas, struct box eighths, int colour);

/* A character to a quarter, in rows of equal length; NULL ends them. */
struct sprite {
    const char *rows[SPRITE_ROWS_LIMIT + 1];
};

/* The colours of a sprite's # and +. Any other character lets the background show. */
struct sprite_colours {
    int main, trim;
};

/*
 * Takes the last of the drawings that fits the box, or else the first, and stretches it to fill the
 * box. They go from small to large, and an empty one ends them. The box moves to the nearest
 * quarter, and keeps its size wherever it is.
 */
void blocks_sprite(const struct canvas *canvas, struct box eighths, const struct sprite *drawings,
                   struct sprite_colours colours);

#endif
