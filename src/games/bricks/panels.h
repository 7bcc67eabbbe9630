/* The words round the court: the title, the two side margins and the line of news. */
#ifndef GAMES_BRICKS_PANELS_H
#define GAMES_BRICKS_PANELS_H

#include "games/bricks/state.h"

void bricks_draw_panels(const struct bricks *game, const struct view *view, struct frame *frame);

/* The ticks that have passed since a moment of progress.ticks. */
static inline int64_t bricks_age(const struct bricks *game, const struct view *view, int64_t tick)
{
    return game->progress.ticks + view->ticks_after_end - tick;
}

#endif
