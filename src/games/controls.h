/* One tick's input. The keyboard, a pilot, a script and a recording all come down to this. */
#ifndef GAMES_CONTROLS_H
#define GAMES_CONTROLS_H

#include "base/base.h"

enum {
    HELD_LEFT = 1 << 0,
    HELD_RIGHT = 1 << 1,
    HELD_UP = 1 << 2,
    HELD_DOWN = 1 << 3,
    HELD_FIRE = 1 << 4,
    HELD_RETRY = 1 << 5, /* the match acts on these two; rules never see them */
    HELD_SKIP = 1 << 6,
    HELD_AIM = 1 << 7,
    HELD_ACROSS = HELD_LEFT | HELD_RIGHT,
    HELD_DIRECTIONS = HELD_ACROSS | HELD_UP | HELD_DOWN,
};

enum { AIM_LIMIT = 9999 };

struct controls {
    uint32_t held;
    int16_t aim_x, aim_y; /* in the game's units, up to AIM_LIMIT either way; 0 without HELD_AIM */
};

/* -1, 0 or 1. Opposite directions cancel. */
static inline int controls_across(struct controls controls)
{
    return (controls.held & HELD_RIGHT ? 1 : 0) - (controls.held & HELD_LEFT ? 1 : 0);
}

static inline int controls_down(struct controls controls)
{
    return (controls.held & HELD_DOWN ? 1 : 0) - (controls.held & HELD_UP ? 1 : 0);
}

static inline bool controls_equal(struct controls a, struct controls b)
{
    return a.held == b.held && a.aim_x == b.aim_x && a.aim_y == b.aim_y;
}

#endif
