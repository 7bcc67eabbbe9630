/* What a pilot does besides staying alive. It is charged to the frame, but is not steering. */
#ifndef GAMES_FLYER_ERRANDS_H
#define GAMES_FLYER_ERRANDS_H

#include "games/flyer/flyer.h"

struct errand {
    int wish;  /* the next tile on the way to the first tank within reach, or else the first gem */
    bool fire; /* a mine or drone is in line, in the nearer half of the screen */
};

struct errand errands_find(const struct flyer *flyer, struct account *cost);

static inline struct controls flyer_controls(int across, bool fire)
{
    uint32_t steering = across < 0 ? HELD_LEFT : across > 0 ? HELD_RIGHT : 0;
    return (struct controls){.held = steering | (fire ? HELD_FIRE : 0)};
}

#endif
