/* The help screen. */
#ifndef UI_HELP_H
#define UI_HELP_H

#include "ui/arcade.h"

extern const char *const help_action_labels[ACTION_COUNT];

/* How to play a game by these rules, or with NULLs the arcade's help, and the keys. Returns when a
 * key is pressed. */
void help_show(const struct arcade *arcade, const struct game *game, const struct rules *rules);

#endif
