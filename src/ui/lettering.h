/* Large letters, made of half blocks. Both are centred. */
#ifndef UI_LETTERING_H
#define UI_LETTERING_H

#include "framebuffer/frame.h"

enum { LOGO_ROWS = 5 };

/* The name of the arcade, a colour to a row as on a 2600. */
void lettering_logo(struct frame *frame, int row);

/* Three rows tall. */
void lettering_digits(struct frame *frame, int row, int colour, const char *digits);

#endif
