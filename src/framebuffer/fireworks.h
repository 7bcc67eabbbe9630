/* A celebration, worked out from its age alone. */
#ifndef FRAMEBUFFER_FIREWORKS_H
#define FRAMEBUFFER_FIREWORKS_H

#include "framebuffer/blocks.h"

enum { FIREWORKS_TICKS = 90 };

/* Sparks go only on empty cells, so draw them last: they then hide nothing. */
void fireworks_draw(const struct canvas *canvas, uint64_t seed, int age_ticks);

#endif
