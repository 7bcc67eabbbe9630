/*
 * Lines and shapes in fine dots: two across and four down each cell, so a dot is about square.
 *
 * A dot lights the quarter of a cell that it is in, since braille is faint in many fonts. It joins
 * those already in its cell, which takes the newest ink. Paper is never used, which saves bytes.
 * Without Unicode, a line is drawn with - | / and \, and a shape with its letters.
 */
#ifndef FRAMEBUFFER_DOTS_H
#define FRAMEBUFFER_DOTS_H

#include "collision/vector.h"
#include "framebuffer/frame.h"
#include "framebuffer/glyphs.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4, SHAPE_RADIUS = 100 };

/* Dot 0,0 is in the upper left of the area, and nothing is drawn outside it. */
struct dots {
    struct frame *frame;
    struct area area;
    enum glyphs glyphs;
};

struct shape {
    const char *letters;
    /* Both run from -SHAPE_RADIUS to SHAPE_RADIUS, so a shape can be drawn at any size. */
    bool (*covers)(int x, int y);
};

/* A faint line is braille, or dotted where there is none. */
enum stroke { STROKE_FAINT, STROKE_DOTTED, STROKE_SOLID, STROKE_THICK };

/* Boxes must be told apart without colour, in every set of glyphs. */
enum border { BORDER_LIGHT, BORDER_HEAVY, BORDER_DOUBLE };

void dots_plot(const struct dots *dots, struct vector at, int colour);
void dots_line(const struct dots *dots, struct vector from, struct vector to, enum stroke stroke,
               int colour);

/* `count` dots, evenly spaced. */
void dots_ring(const struct dots *dots, struct vector centre, int radius, int count, int colour);

/* Without Unicode, the middle one of its letters fills a shape that is larger than they are. */
void dots_shape(const struct dots *dots, struct vector centre, int diameter,
                const struct shape *shape, int colour);

/* These two fill whole cells. Text is centred on the dot, but moved as needed to fit the area. */
void dots_text(const struct dots *dots, struct vector centre, const char *text, int colour);
void dots_box(const struct dots *dots, struct box box, enum border border, int colour);

#endif
