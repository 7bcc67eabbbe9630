/* Glyphs that place things finer than a cell, and what poorer terminals show instead. */
#ifndef FRAMEBUFFER_GLYPHS_H
#define FRAMEBUFFER_GLYPHS_H

#include "base/base.h"

enum glyphs {
    GLYPHS_UNICODE,
    GLYPHS_BLOCKS, /* what console fonts have: whole blocks, two shades and single lines */
    GLYPHS_ASCII,
    GLYPHS_COUNT
};

enum { UPPER_LEFT = 1, UPPER_RIGHT = 2, LOWER_LEFT = 4, LOWER_RIGHT = 8 };

/* The block glyph with these quarters filled. */
int glyph_of_quarters(int quarters);

static inline bool glyph_is_block(int glyph)
{
    return glyph >= L'▀' && glyph <= L'▟';
}

/* A braille glyph is GLYPH_BRAILLE with one bit for each of its 2x4 dots. */
enum { GLYPH_BRAILLE = 0x2800 };

static inline bool glyph_is_braille(int glyph)
{
    return (glyph & ~0xff) == GLYPH_BRAILLE;
}

static inline int glyph_braille_bit(int x, int y)
{
    return y == 3 ? 0x40 << x : 1 << (y + 3 * x);
}

/* The nearest glyph in the set. In ASCII, one that is not known here becomes '?'. */
int glyph_reduce(int glyph, enum glyphs set);

#endif
