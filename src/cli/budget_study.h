/* What `explain budget` learns of a game as it runs, and the same as JSON. */
#ifndef CLI_BUDGET_STUDY_H
#define CLI_BUDGET_STUDY_H

#include "match/match.h"

enum { WORST_SHOWN = 5, CHART_COLUMNS = 64 };

struct costly_frame {
    int64_t tick; /* 0 if the game has too few */
    int cycles;   /* with the reserve */
    int estimated;
    int by_phase[PHASE_COUNT];
};

/* Starts as {.reserve = cycles, .ticks_per_column = 1}. */
struct budget_study {
    int reserve; /* the user's own code, in every frame */
    int64_t totals[PHASE_COUNT], estimated;
    int64_t overruns;
    struct costly_frame worst[WORST_SHOWN]; /* dearest first */
    int peaks[CHART_COLUMNS];
    int64_t ticks_per_column; /* doubles as the game goes on, so that the chart always fits */
};

void budget_study_note_tick(struct budget_study *study, const struct match *match);

/* The largest reserve that fits in every frame. It is negative if the game overruns alone. */
static inline int budget_study_room(const struct cycles *cycles)
{
    return cycles->budget - cycles->worst;
}

/* The measured share of the game's own cycles, rounded down. There must be some. */
void budget_study_add_percent(const struct cycles *cycles, struct text *out);

void budget_study_add_json(const struct budget_study *study, const struct match *match,
                           struct text *out);

#endif
