/* The main menu. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/arcade.h"

void menu_run(struct arcade *arcade);

#endif
