/* The rules' own motion, for a pilot that looks ahead with it and is charged the cycles. */
#ifndef GAMES_QUANTUM_FORESIGHT_H
#define GAMES_QUANTUM_FORESIGHT_H

#include "games/quantum/quantum.h"

/* particles.c. Both are as quantum_forecast, for anything but an electron. */
struct vector quantum_foresee(const struct quantum *game, const struct particle *particle,
                              int ticks, struct account *cost);
/* Its places after each of so many steps, which must be within half a second. */
void quantum_trace(const struct quantum *game, const struct particle *particle, int step_ticks,
                   struct vector *places, int steps, struct account *cost);

#endif
