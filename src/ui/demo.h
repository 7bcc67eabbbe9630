/* A game that its pilot plays for the menu. It is never recorded. */
#ifndef UI_DEMO_H
#define UI_DEMO_H

#include "ui/arcade.h"

/* Starts as {0}. The caller frees its match. */
struct demo {
    struct match match; /* match.now is NULL if the pack would not load */
    struct scheduler scheduler;
};

void demo_start(struct demo *demo, const struct choices *choices);

/* Some way into one of the shipped levels, where there is something to see. */
void demo_start_anywhere(struct demo *demo, const struct arcade *arcade, const struct game *game);

/* Carries on from now, at the frame rate of a preview or of a full screen. */
void demo_set_pace(struct demo *demo, bool full_screen);

/* Plays the ticks that are due, starting again when the game ends. */
void demo_run(struct demo *demo, nanos now);

#endif
