/* Lists of stored recordings. Each gives paths, newest first. */
#ifndef STORE_RECORDINGS_H
#define STORE_RECORDINGS_H

#include "store/home.h"

/* All of this player's: unfinished, unranked and in the tables. */
void recordings_own(struct names *paths, const struct home *home);

/* The player's unfinished games, by when they were last played. */
void recordings_unfinished(struct names *paths, const struct home *home);

/* The player's games that were given up, or that enter no table. */
void recordings_unranked(struct names *paths, const struct home *home);

/* The games that are on someone's screen now. */
void recordings_live(struct names *paths, const struct home *home);

#endif
