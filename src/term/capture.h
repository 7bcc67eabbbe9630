/* Paints frames for an 80x24 xterm that is not there, and hands over the bytes. */
#ifndef TERM_CAPTURE_H
#define TERM_CAPTURE_H

#include "core/frame.h"
#include "term/look.h"

#define CAPTURE_TERMINAL "xterm-256color"

/* On failure errno says why. */
bool capture_open(void);

/* Appends what puts the terminal back as it was. */
bool capture_close(struct text *out);

/* Appends what turns the last frame into this one. */
bool capture_frame(const struct frame *frame, const struct look *look, struct text *out);

#endif
