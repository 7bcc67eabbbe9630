/* The `lesson` rules: the program of Code198x's lesson "Catch the falling ball", a pass a tick. */
#ifndef GAMES_BRICKS_LESSON_H
#define GAMES_BRICKS_LESSON_H

#include "games/game.h"

/* The names are the BASIC program's. As in PLOT, y counts upward. */
struct lesson {
    struct progress progress;
    int p; /* the paddle's first cell */
    int x, y, dx, dy;
    int64_t steps;
    bool missed;
};

extern const struct rules lesson_rules;

#endif
