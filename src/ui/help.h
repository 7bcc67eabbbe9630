/* The help screen. */
#ifndef UI_HELP_H
#define UI_HELP_H

#include "ui/arcade.h"

extern const char *const help_action_labels[ACTION_COUNT];

/* A game's rules, or with NULL the arcade's, and the keys. Returns when a key is pressed. */
void help_show(const struct arcade *arcade, const struct game *game);

#endif
