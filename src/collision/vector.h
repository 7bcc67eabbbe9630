/* Points and directions in the plane, in integers. As on a screen, y grows downward. */
#ifndef COLLISION_VECTOR_H
#define COLLISION_VECTOR_H

#include "collision/box.h"

#include <stdlib.h>

/* Angles are in degrees, clockwise from the right. */
enum { QUARTER_TURN = 90, HALF_TURN = 180, FULL_TURN = 360 };

struct vector {
    int x, y;
};

static inline bool vector_equal(struct vector a, struct vector b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool vector_is_zero(struct vector a)
{
    return a.x == 0 && a.y == 0;
}

static inline struct vector vector_plus(struct vector a, struct vector b)
{
    return (struct vector){a.x + b.x, a.y + b.y};
}

static inline struct vector vector_minus(struct vector a, struct vector b)
{
    return (struct vector){a.x - b.x, a.y - b.y};
}

/* Rounds toward zero. */
static inline struct vector vector_scaled(struct vector a, int64_t times, int64_t over)
{
    return (struct vector){(int)(a.x * times / over), (int)(a.y * times / over)};
}

static inline int64_t vector_dot(struct vector a, struct vector b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* Positive when b is clockwise of a. */
static inline int64_t vector_cross(struct vector a, struct vector b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

/* Within 3%, with no square root, and exact along an axis. Only the zero vector gives 0. */
static inline int vector_length(struct vector a)
{
    int longer = max_int(abs(a.x), abs(a.y));
    int shorter = min_int(abs(a.x), abs(a.y));
    return max_int(longer, longer - longer / 8 + shorter / 2);
}

/* Bhaskara's approximation, within 0.2% of `length`. The angle must not be negative. */
static inline int sine_times(int degrees, int length)
{
    enum { BHASKARA = 40500 };
    unsigned in_turn = (unsigned)degrees % FULL_TURN;
    int64_t angle = in_turn < HALF_TURN ? in_turn : in_turn - HALF_TURN;
    int64_t arch = angle * (HALF_TURN - angle);
    int size = (int)(4 * arch * length / (BHASKARA - arch));
    return in_turn < HALF_TURN ? size : -size;
}

static inline struct vector vector_toward(int degrees, int length)
{
    return (struct vector){sine_times(degrees + QUARTER_TURN, length), sine_times(degrees, length)};
}

static inline struct box box_between(struct vector a, struct vector b)
{
    return (struct box){{min_int(a.x, b.x), max_int(a.x, b.x)},
                        {min_int(a.y, b.y), max_int(a.y, b.y)}};
}

/* A negative margin shrinks it. */
static inline struct box box_widened(struct box box, int margin)
{
    return (struct box){{box.x.first - margin, box.x.last + margin},
                        {box.y.first - margin, box.y.last + margin}};
}

/* The box of an edge, as box_between gives it. */
static inline struct box box_of_edge(struct vector from, struct vector to, struct account *cost)
{
    cycles_charge(cost, ROUTINE_BOX_GROW, 94 - 2 * ((to.x < from.x) + (to.y < from.y)));
    return box_between(from, to);
}

static inline struct box box_with_margin(struct box box, int margin, struct account *cost)
{
    cycles_charge(cost, ROUTINE_BOX_GROW, 92);
    return box_widened(box, margin);
}

/* Four comparisons, and a copy for each number that changes. */
static inline int limit_cycles(int changed)
{
    return 80 + 13 * changed;
}

static inline struct box box_joined(struct box a, struct box b, struct account *cost)
{
    cycles_charge(cost, ROUTINE_BOX_GROW,
                  limit_cycles((b.x.first < a.x.first) + (b.x.last > a.x.last) +
                               (b.y.first < a.y.first) + (b.y.last > a.y.last)));
    return (struct box){{min_int(a.x.first, b.x.first), max_int(a.x.last, b.x.last)},
                        {min_int(a.y.first, b.y.first), max_int(a.y.last, b.y.last)}};
}

static inline struct box box_grown(struct box box, struct vector point, struct account *cost)
{
    return box_joined(box, box_between(point, point), cost);
}

/* A box with a span that runs backward holds nothing. */
static inline bool box_is_empty(struct box box)
{
    return box.x.first > box.x.last || box.y.first > box.y.last;
}

static inline bool box_holds(struct box box, struct vector point, struct account *cost)
{
    return box_overlaps(box, box_between(point, point), cost);
}

static inline struct vector box_nearest(struct box box, struct vector point)
{
    return (struct vector){clamp_int(point.x, box.x.first, box.x.last),
                           clamp_int(point.y, box.y.first, box.y.last)};
}

/* Stops a mover at the sides of a box, as box_nearest does. */
static inline struct vector box_confine(struct box box, struct vector point, struct account *cost)
{
    if (span_holds(box.x, point.x) && span_holds(box.y, point.y)) {
        cycles_charge(cost, ROUTINE_MOVE, limit_cycles(0));
        return point;
    }
    struct vector nearest = box_nearest(box, point);
    cycles_charge(cost, ROUTINE_MOVE,
                  limit_cycles((nearest.x != point.x) + (nearest.y != point.y)));
    return nearest;
}

#endif
