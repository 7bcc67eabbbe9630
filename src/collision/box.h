/*
 * Spans, boxes and reflection.
 *
 * Every routine charges the account it is given. Span and box costs are those of the 6502
 * versions in tests/, which compare one-byte coordinates and leave at the first separation.
 */
#ifndef COLLISION_BOX_H
#define COLLISION_BOX_H

#include "timing/cycles.h"

/* A run of pixels along one axis. Both ends belong to it. */
struct span {
    int first, last;
};

struct box {
    struct span x, y;
};

static inline struct span span_from(int first, int size)
{
    return (struct span){first, first + size - 1};
}

/* The cycles of an overlap test that makes `made` of its `most` comparisons. */
static inline int overlap_cycles(int made, int most)
{
    enum { CALL = 12, COMPARE = 6, BRANCH = 2, TAKEN = 1 };
    return CALL + made * COMPARE + (made - 1) * BRANCH + (made < most ? BRANCH + TAKEN : 0);
}

/* One shared pixel counts, so a ball that grazes the paddle is caught. */
static inline bool span_overlaps(struct span a, struct span b, struct account *cost)
{
    cycles_charge(cost, ROUTINE_SPAN, overlap_cycles(a.last < b.first ? 1 : 2, 2));
    return a.last >= b.first && b.last >= a.first;
}

static inline bool box_overlaps(struct box a, struct box b, struct account *cost)
{
    int made = a.x.last < b.x.first ? 1 : b.x.last < a.x.first ? 2 : a.y.last < b.y.first ? 3 : 4;
    cycles_charge(cost, ROUTINE_BOX, overlap_cycles(made, 4));
    return made == 4 && b.y.last >= a.y.first;
}

/* Mirrors a position that has passed `wall` back across it, and turns the velocity round. */
static inline void reflect_at(int wall, int *position, int *velocity, struct account *cost)
{
    cycles_estimate(cost, ROUTINE_REFLECT, 1);
    *position = 2 * wall - *position;
    *velocity = -*velocity;
}

/* Keeps a mover between two walls, and says whether it bounced. Touching a wall is no bounce. */
static inline bool reflect_within(struct span room, int *position, int *velocity,
                                  struct account *cost)
{
    if (*position >= room.first && *position <= room.last)
        return false;
    reflect_at(*position < room.first ? room.first : room.last, position, velocity, cost);
    return true;
}

#endif
