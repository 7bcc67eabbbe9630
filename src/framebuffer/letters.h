/*
 * Text in any script, as cells. A letter is a character with its combining marks, and is one or two
 * columns wide. One that does not fit a cell's 16 bits is kept in a table, and its glyph is its
 * place there, numbered among Unicode's surrogates, which are never characters.
 */
#ifndef FRAMEBUFFER_LETTERS_H
#define FRAMEBUFFER_LETTERS_H

#include "base/text.h"

/* The second cell of a wide letter. */
enum { GLYPH_RIGHT_HALF = 0xdfff };

/* As many characters as ncurses keeps in a cell, and a NUL. */
enum { SPELLING_SIZE = 6 };

struct letter {
    int glyph, columns;
};

/* Takes one from the start of UTF-8 text. At the end it has no columns. */
struct letter letter_take(const char **text);

void letter_spell(int glyph, wchar_t spelling[SPELLING_SIZE]);
bool letter_is_wide(int glyph);

#endif
