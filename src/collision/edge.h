/*
 * Straight edges: where two meet, and whether one passes near a point. Both tests are exact.
 *
 * Products of four coordinates must fit in 64 bits, so all the points of one test must lie in a
 * box whose area is at most 10^9.
 */
#ifndef COLLISION_EDGE_H
#define COLLISION_EDGE_H

#include "collision/vector.h"

/* Both ends belong to it, and they may be the same point. */
struct edge {
    struct vector from, to;
};

/* How far along an edge: 0 <= part <= whole, and whole is positive. */
struct fraction {
    int64_t part, whole;
};

static inline bool fraction_less(struct fraction a, struct fraction b)
{
    return a.part * b.whole < b.part * a.whole;
}

/* Whether the edges share a point. If so, `first` is how far along `path` the first one is. */
bool edge_meets(struct edge path, struct edge other, struct fraction *first, struct account *cost);

/* The slow half of edge_passes_within. */
bool edge_is_within(struct edge path, struct vector point, int radius, struct account *cost);

/* Whether any point of the edge is `radius` or less from `point`. */
static inline bool edge_passes_within(struct edge path, struct vector point, int radius,
                                      struct account *cost)
{
    return box_holds(box_widened(box_between(path.from, path.to), radius), point, cost) &&
           edge_is_within(path, point, radius, cost);
}

#endif
