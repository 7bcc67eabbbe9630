/*
 * The front of the arcade: the logo, a column of items and a preview that a pilot plays. Left
 * alone it shows the games in turn on the whole screen, and after two minutes it falls asleep.
 */
#ifndef UI_TITLE_SCREEN_H
#define UI_TITLE_SCREEN_H

#include "ui/title_picture.h"

/* Returns after each thing that the player does. Up and Down have already moved `chosen`. */
enum action title_screen_choose(struct title_screen *title_screen);

void title_screen_close(struct title_screen *title_screen);

#endif
