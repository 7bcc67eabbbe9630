/*
 * Straight edges: where two meet, and whether one passes near a point. Both tests are exact.
 *
 * Products of four coordinates must fit in 64 bits, so all the points of one test must lie in a
 * box whose area is at most 10^9.
 */
#ifndef COLLISION_EDGE_H
#define COLLISION_EDGE_H

#include "collision/products.h"

/* Both ends belong to it, and they may be the same point. */
struct edge {
    struct vector from, to;
};

/* How far along an edge: 0 <= part <= whole, and whole is positive. */
struct fraction {
    int64_t part, whole;
};

static inline bool fraction_less(struct fraction a, struct fraction b, struct account *cost)
{
    return product_of(a.part, b.whole, FOUR_BYTES, cost) <
           product_of(b.part, a.whole, FOUR_BYTES, cost);
}

/* The slow half of edge_meets, for edges whose boxes overlap. */
bool edge_meets_nearby(struct edge path, struct edge other, struct fraction *first,
                       struct account *cost);

/* Whether the edges share a point. If so, `first` is how far along `path` the first one is. */
static inline bool edge_meets(struct edge path, struct edge other, struct fraction *first,
                              struct account *cost)
{
    struct box reach = box_of_edge(path.from, path.to, cost);
    return box_overlaps(reach, box_of_edge(other.from, other.to, cost), cost) &&
           edge_meets_nearby(path, other, first, cost);
}

/* The slow half of edge_passes_within. */
bool edge_is_within(struct edge path, struct vector point, int radius, struct account *cost);

/* Whether any point of the edge is `radius` or less from `point`. */
static inline bool edge_passes_within(struct edge path, struct vector point, int radius,
                                      struct account *cost)
{
    struct box near = box_with_margin(box_of_edge(path.from, path.to, cost), radius, cost);
    return box_holds(near, point, cost) && edge_is_within(path, point, radius, cost);
}

#endif
