/* How the player stands against the ghosts, for each game to put where it has room. */
#ifndef GAMES_STANDINGS_H
#define GAMES_STANDINGS_H

#include "games/game.h"

/* Whether the ghost is still playing, and on the player's level, so that it can be drawn there. */
static inline bool ghost_is_beside(const struct ghost *ghost, const struct progress *progress)
{
    return ghost->progress->level_number == progress->level_number && !ghost->has_left &&
           !progress_finished(ghost->progress);
}

/*
 * Each ghost's name in its colour, and the player's lead over it. They stand side by side in an
 * area of one row, which needs 14 columns for each, and else take two rows of 8 columns each.
 */
void standings_draw(const struct progress *progress, const struct view *view, struct frame *frame,
                    struct area area);

#endif
