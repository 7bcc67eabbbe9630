/*
 * Spans, boxes, moving and reflection.
 *
 * Every routine charges the account it is given, for the path that 6502/overlap.s or motion.s would
 * take. There a span's coordinates are one byte, and a box's are two.
 */
#ifndef COLLISION_BOX_H
#define COLLISION_BOX_H

#include "collision/arithmetic.h"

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

static inline bool span_holds(struct span span, int position)
{
    return position >= span.first && position <= span.last;
}

/* One shared pixel counts, so a ball that grazes the paddle is caught. */
static inline bool span_overlaps(struct span a, struct span b, struct account *cost)
{
    cycles_charge(cost, ROUTINE_SPAN, a.last < b.first ? 21 : 26);
    return a.last >= b.first && b.last >= a.first;
}

static inline bool box_test_ends(bool overlaps, int cycles, struct account *cost)
{
    cycles_charge(cost, ROUTINE_BOX, cycles);
    return overlaps;
}

/* It leaves at the first separation. */
static inline bool box_overlaps(struct box a, struct box b, struct account *cost)
{
    if (a.x.last < b.x.first)
        return box_test_ends(false, 29, cost);
    if (b.x.last < a.x.first)
        return box_test_ends(false, 45, cost);
    if (a.y.last < b.y.first)
        return box_test_ends(false, 61, cost);
    return box_test_ends(b.y.last >= a.y.first, 74, cost);
}

/* For adding a velocity to a position, on one axis or on two. */
static inline int move_cycles(int axes, enum width width)
{
    return 12 + axes * (2 + 12 * (int)width);
}

static inline void charge_move(int axes, enum width width, struct account *cost)
{
    cycles_charge(cost, ROUTINE_MOVE, move_cycles(axes, width));
}

/* Mirrors a position that has passed `wall` back across it, and turns the velocity round. */
static inline void reflect_at(int wall, int *position, int *velocity, enum width width,
                              struct account *cost)
{
    cycles_charge(cost, ROUTINE_REFLECT, 20 + 34 * (int)width);
    *position = 2 * wall - *position;
    *velocity = -*velocity;
}

/* Keeps a mover between two walls, and says whether it bounced. Touching a wall is no bounce. */
static inline bool reflect_within(struct span room, int *position, int *velocity, enum width width,
                                  struct account *cost)
{
    int bytes = (int)width;
    if (span_holds(room, *position)) {
        cycles_charge(cost, ROUTINE_REFLECT, 17 + 16 * bytes);
        return false;
    }
    bool is_before = *position < room.first;
    cycles_charge(cost, ROUTINE_REFLECT, is_before ? 3 + 8 * bytes : 4 + 18 * bytes);
    reflect_at(is_before ? room.first : room.last, position, velocity, width, cost);
    return true;
}

/* Where a mover is that has bounced between two walls, given where it would be without them. */
static inline int reflect_until_within(struct span room, int position, int *velocity,
                                       enum width width, struct account *cost)
{
    while (reflect_within(room, &position, velocity, width, cost))
        continue;
    return position;
}

#endif
