/*
 * The dearer sums of vector.h, for rules and pilots. Each gives the same answer as its namesake
 * there, and charges what 6502/vector.s takes. The parts of a vector are two bytes and a sign,
 * unless a width is given.
 */
#ifndef COLLISION_PRODUCTS_H
#define COLLISION_PRODUCTS_H

#include "collision/vector.h"

enum { TWO_PRODUCTS_CYCLES = 146 }; /* beside the multiplying */

/* In both of these, it is quicker if `b` is the shorter. */
static inline int64_t dot_product(struct vector a, struct vector b, struct account *cost)
{
    cycles_charge(cost, ROUTINE_MULTIPLY,
                  TWO_PRODUCTS_CYCLES + product_cycles(a.x, b.x, TWO_BYTES) +
                      product_cycles(a.y, b.y, TWO_BYTES));
    return vector_dot(a, b);
}

static inline int64_t cross_product(struct vector a, struct vector b, struct account *cost)
{
    cycles_charge(cost, ROUTINE_EDGE_SIDE,
                  TWO_PRODUCTS_CYCLES + product_cycles(a.x, b.y, TWO_BYTES) +
                      product_cycles(a.y, b.x, TWO_BYTES));
    return vector_cross(a, b);
}

static inline int length_of(struct vector a, enum width width, struct account *cost)
{
    int bytes = (int)width;
    int longer = max_int(abs(a.x), abs(a.y));
    int shorter = min_int(abs(a.x), abs(a.y));
    int swap = abs(a.x) < abs(a.y) ? 12 * bytes - 1 : 0;
    int sum = shorter / 2 >= longer / 8 ? 9 * bytes + 1 : 0;
    cycles_charge(cost, ROUTINE_LENGTH,
                  32 + 41 * bytes + negation_cycles(a.x, bytes) + negation_cycles(a.y, bytes) +
                      swap + sum);
    return vector_length(a);
}

static inline int distance_between(struct vector a, struct vector b, struct account *cost)
{
    return length_of(vector_minus(a, b), TWO_BYTES, cost);
}

static inline struct vector vector_scaled_by(struct vector a, int64_t times, int64_t over,
                                             enum width width, struct account *cost)
{
    return (struct vector){scaled_by(a.x, times, over, width, cost),
                           scaled_by(a.y, times, over, width, cost)};
}

static inline struct vector vector_at_most(struct vector a, int most_length, struct account *cost)
{
    int length = length_of(a, TWO_BYTES, cost);
    if (length <= most_length)
        return a;
    if (length > INT16_MAX)
        return vector_scaled_by(a, most_length, length, FOUR_BYTES, cost);
    return vector_scaled_by(a, most_length, length, TWO_BYTES, cost);
}

/* For vector_toward, from 0 to 359 degrees. A 6502 reads a table of sines made for that length. */
static inline void charge_step_toward(int degrees, struct account *cost)
{
    static const int by_quarter[] = {88, 123, 133, 168};
    cycles_charge(cost, ROUTINE_STEER, by_quarter[(unsigned)degrees / QUARTER_TURN]);
}

#endif
