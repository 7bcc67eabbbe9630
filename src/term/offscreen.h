/* Paints frames for an xterm that is not there, and hands over the bytes. */
#ifndef TERM_OFFSCREEN_H
#define TERM_OFFSCREEN_H

#include "framebuffer/frame.h"
#include "term/look.h"

#define OFFSCREEN_TERMINAL "xterm-256color"

/* On failure errno says why. */
bool offscreen_open(int columns, int rows);

/* Appends what puts the terminal back as it was. */
bool offscreen_close(struct text *out);

/* Appends what turns the last frame into this one. */
bool offscreen_frame(struct frame *frame, const struct look *look, struct text *out);

#endif
