/* What the cave on the screen says about a move across. A lane is the place of the ship's left
 * tile. */
#ifndef GAMES_FLYER_OUTLOOK_H
#define GAMES_FLYER_OUTLOOK_H

#include "games/flyer/flyer.h"

/*
 * Whether a ship that has come this way cannot have been meant to stop in its lane: there is a way
 * out, or fuel or a gem, further on, and no time to stop and tap toward it. Once `is_committed`,
 * any better lane will do, and so will one that gives the wall a wider berth.
 */
bool outlook_asks_for_more(const struct flyer *flyer, int way, bool is_committed);

/* Whether the next lane that way ends sooner than the ship's own. */
bool outlook_worsens(const struct flyer *flyer, int way);

#endif
