/* One frame shown within another, for a preview. It must fit there. */
#ifndef FRAMEBUFFER_THUMBNAIL_H
#define FRAMEBUFFER_THUMBNAIL_H

#include "framebuffer/frame.h"

/* At its own size, with its top left corner here. */
void thumbnail_inset(struct frame *frame, int column, int row, const struct frame *full);

/* At half its size. The full frame must have been drawn with Unicode glyphs. */
void thumbnail_draw(struct frame *frame, int column, int row, const struct frame *full);

#endif
