/* The screens that list stored games. */
#ifndef UI_BROWSE_H
#define UI_BROWSE_H

#include "ui/arcade.h"

void browse_scores(struct arcade *arcade);
void browse_replays(struct arcade *arcade);
void browse_live(struct arcade *arcade);

/* Continues the game that was played last. Any problem is told on screen. */
void browse_resume(struct arcade *arcade);

#endif
