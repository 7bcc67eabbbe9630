/* The settings screen. Each change is applied and saved at once. */
#ifndef UI_SETTINGS_SCREEN_H
#define UI_SETTINGS_SCREEN_H

#include "ui/arcade.h"

void settings_screen(struct arcade *arcade);

#endif
