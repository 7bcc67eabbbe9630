/* How much of a cost rests on estimates, so that whatever shows cycles can say so. */
#ifndef TIMING_ESTIMATES_H
#define TIMING_ESTIMATES_H

#include "timing/cycles.h"

static inline int64_t estimated_in_routine(const struct account *account, int routine)
{
    return routine_estimates[routine] ? account->by_routine[routine] : 0;
}

static inline int64_t estimated_in_account(const struct account *account)
{
    int64_t estimated = 0;
    for (int routine = 0; routine < ROUTINE_COUNT; routine++)
        estimated += estimated_in_routine(account, routine);
    return estimated;
}

static inline int64_t estimated_in_game(const struct cycles *cycles)
{
    int64_t estimated = 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        estimated += estimated_in_account(&cycles->phase[phase]);
    return estimated;
}

/* The words for a cost of which so many cycles are estimated. */
static inline const char *estimated_or_measured(int64_t cycles, int64_t estimated)
{
    return !estimated ? "measured" : estimated == cycles ? "estimated" : "partly estimated";
}

#endif
