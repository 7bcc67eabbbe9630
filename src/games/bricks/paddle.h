/* How the paddle moves, under both rules. */
#ifndef GAMES_BRICKS_PADDLE_H
#define GAMES_BRICKS_PADDLE_H

#include "collision/box.h"

/* Goes from x, which is in the room, toward a target. The cycles are those of 6502/paddle.s. */
static inline int paddle_slide(int x, int target, int most_step, struct span room,
                               struct account *cost)
{
    enum { RIGHTWARD = 45, LEFTWARD = 52, EACH_LIMIT = 2 };
    int past_least = max_int(target, room.first);
    int way = min_int(past_least, room.last) - x;
    int limits = (target < room.first) + (past_least >= room.last) + (abs(way) >= most_step);
    cycles_charge(cost, ROUTINE_STEER, (way < 0 ? LEFTWARD : RIGHTWARD) + limits * EACH_LIMIT);
    return x + clamp_int(way, -most_step, most_step);
}

/* The target of a key, whose direction is -1 or 1. */
static inline int paddle_far_side(int direction)
{
    return direction < 0 ? 0 : UINT8_MAX;
}

#endif
