/* Turns a cell's colours into an ncurses colour pair and attributes. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "framebuffer/frame.h"
#include "term/look.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

/* After the screen is made, and whenever the look changes. */
void palette_reset(void);

/* Valid until the next call. */
const cchar_t *palette_dress(struct cell cell, const struct look *look);

#endif
