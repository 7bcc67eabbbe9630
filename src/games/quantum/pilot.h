/* The pilot. It plays with the arrow keys, so whatever it clears a player can clear. */
#ifndef GAMES_QUANTUM_PILOT_H
#define GAMES_QUANTUM_PILOT_H

#include "games/quantum/quantum.h"

/* One try at drawing a circle round the place where the prey will be when the circle closes. */
struct lap {
    int prey;
    int spin; /* 1 for clockwise, or -1 */
    int radius;
    struct vector centre;
    bool joined;        /* the probe has reached the circle... */
    struct vector gate; /* ...at this point, to which it must return */
    struct vector last; /* the probe's place at the last decision */
    int degrees;        /* drawn so far */
    int ticks_left;     /* until the try is given up */
    int64_t loops;      /* the game's count when it began */
};

struct quantum_mind {
    struct lap lap;
    int tries;
    int wait_ticks;
    struct vector keys;
};

struct controls quantum_pilot_choose(const void *state, void *memory, struct cycles *cost);

#endif
