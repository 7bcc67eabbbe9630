/* The 2600's frame budget on screen: a bar by phase, the line count, and the rolling picture. */
#ifndef UI_BUDGET_H
#define UI_BUDGET_H

#include "match/match.h"

/* Starts as {0}. */
struct budget {
    int64_t totals[PHASE_COUNT], estimated;
    int64_t ticks;
    int peak[PHASE_COUNT], peak_cycles; /* the dearest recent tick: one tick would only flicker */
    int peak_age;
    bool peak_has_estimate;
    int slipped_lines;
};

/* After each tick. After a jump in time it just starts afresh. */
void budget_note_tick(struct budget *budget, const struct match *match);

/* Over the game's picture, which does not roll if it is to be calm. */
void budget_draw(const struct budget *budget, const struct match *match, bool calm,
                 struct frame *frame);

#endif
