/*
 * Lines and shapes in fine dots: two across and four down each cell, so a dot is about square.
 *
 * Dots are drawn as braille and join those already in their cell, which takes the newest ink. Where
 * there is no braille, a line is drawn with - | / and \, and a shape gives way to its few letters.
 */
#ifndef FRAMEBUFFER_DOTS_H
#define FRAMEBUFFER_DOTS_H

#include "collision/vector.h"
#include "framebuffer/frame.h"
#include "framebuffer/glyphs.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4, SHAPE_ROWS_LIMIT = 9 };

/* Dot 0,0 is in the upper left of the area, and nothing is drawn outside it. */
struct dots {
    struct frame *frame;
    struct area area;
    enum glyphs glyphs;
};

struct shape {
    const char *letters;
    const char *rows[SHAPE_ROWS_LIMIT + 1]; /* of equal length, with # for a dot; NULL ends them */
};

/* The distance from one dot of a line to the next. */
enum stroke { STROKE_SOLID = 1, STROKE_DOTTED = 3 };

/* Boxes must be told apart without colour, in every set of glyphs. */
enum border { BORDER_LIGHT, BORDER_HEAVY, BORDER_DOUBLE };

void dots_plot(const struct dots *dots, struct vector at, int colour);
void dots_line(const struct dots *dots, struct vector from, struct vector to, enum stroke stroke,
               int colour);

/* `count` dots, evenly spaced. */
void dots_ring(const struct dots *dots, struct vector centre, int radius, int count, int colour);

void dots_shape(const struct dots *dots, struct vector centre, const struct shape *shape,
                int colour);

/* These two fill whole cells. Text is centred on the dot, but moved as needed to fit the area. */
void dots_text(const struct dots *dots, struct vector centre, const char *text, int colour);
void dots_box(const struct dots *dots, struct box box, enum border border, int colour);

#endif
