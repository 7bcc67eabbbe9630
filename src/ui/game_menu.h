/* A game's own menu: its pack, level, rules and speed, with a preview of the choice. */
#ifndef UI_GAME_MENU_H
#define UI_GAME_MENU_H

#include "ui/arcade.h"

void game_menu(struct arcade *arcade, const struct game *game);

#endif
