/* How the title screen is laid out and drawn, at the size that the terminal's frame has now. */
#ifndef UI_TITLE_PICTURE_H
#define UI_TITLE_PICTURE_H

#include "ui/title_screen.h"

void title_picture_draw(const struct title_screen *screen);

/* The item that is drawn at this cell, or -1. */
int title_picture_item_at(const struct title_screen *screen, int column, int row);

#endif
