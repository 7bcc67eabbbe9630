/* Takes a recording out of the unfinished ones to play it on, and puts it away when it is over. */
#ifndef STORE_FILING_H
#define STORE_FILING_H

#include "store/journal.h"

/*
 * Resumes the game that was played last, or returns false. One that is damaged or running elsewhere
 * is passed over, and then `problems` says so either way.
 */
bool filing_resume_last(struct journal *journal, const struct home *home, struct match *match,
                        struct problems *problems);

/*
 * Files a game that has been signed: in its table once it is on the disk and verified, or among
 * the unranked. Returns its place from 1, or 0 if it has none. It can be tried again.
 */
int filing_enter_score(struct journal *journal, const struct match *match,
                       struct problems *problems);

/* Files an unfinished game among the unranked, so that it is not offered again. */
void filing_give_up(struct journal *journal, const struct match *match);

#endif
