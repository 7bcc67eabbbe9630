/* A frame at half its size, for a preview. */
#ifndef FRAMEBUFFER_THUMBNAIL_H
#define FRAMEBUFFER_THUMBNAIL_H

#include "framebuffer/frame.h"

enum { THUMBNAIL_COLUMNS = STANDARD_COLUMNS / 2, THUMBNAIL_ROWS = STANDARD_ROWS / 2 };

/* With its top left corner here. The full frame must have been drawn with Unicode glyphs. */
void thumbnail_draw(struct frame *frame, int column, int row, const struct frame *full);

#endif
