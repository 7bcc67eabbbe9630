/* Lists of stored recordings. Each gives paths, newest first. */
#ifndef STORE_SHELF_H
#define STORE_SHELF_H

#include "store/journal.h"

/* All of this player's: unfinished, unranked and in the tables. */
void shelf_own(struct names *paths, const struct home *home);

/* The player's games that could be resumed, by when they were last played. */
void shelf_resumable(struct names *paths, const struct home *home);

/*
 * Resumes the last of those that is not damaged, or returns false. Either way, `problems` names the
 * first damaged one that was passed over.
 */
bool shelf_resume(struct journal *journal, const struct home *home, struct match *match,
                  struct problems *problems);

/* The games that are on someone's screen now. */
void shelf_live(struct names *paths, const struct home *home);

#endif
