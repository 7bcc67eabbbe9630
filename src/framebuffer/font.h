/* Large lettering, five pixels high: capitals, digits, spaces and ! + -. */
#ifndef FRAMEBUFFER_FONT_H
#define FRAMEBUFFER_FONT_H

#include "collision/vector.h"
#include "framebuffer/blocks.h"

enum { FONT_LINES = 5 };

/* All in eighths of a cell. A pixel of EIGHTHS by QUARTER is square, and the least is a quarter. */
int font_width(const char *text, int pixel_width);
void font_draw(const struct canvas *canvas, struct vector corner, struct vector pixel, int colour,
               const char *text);

/* The same, in the middle of the canvas's width. */
void font_centred(const struct canvas *canvas, int top, struct vector pixel, int colour,
                  const char *text);

#endif
