/*
 * The trail behind a moving head, and the loops that it closes.
 *
 * It is a line through up to 50 entries and on to the head. Every five edges make a segment with
 * a bounding box. One entry is laid in each period of a few ticks, and lasts for 50 periods. The
 * last edge, from the newest entry to the head, is the active one. A loop closes when it touches
 * any other, so the line as it is drawn never crosses itself, however fast the head moves.
 *
 * Coordinates are limited as in collision/edge.h.
 */
#ifndef GAMES_QUANTUM_TRAIL_H
#define GAMES_QUANTUM_TRAIL_H

#include "collision/edge.h"
#include "collision/loop.h"

enum { TRAIL_ENTRIES_LIMIT = 50 };
_Static_assert(TRAIL_ENTRIES_LIMIT + 1 <= LOOP_VERTICES_LIMIT, "a loop holds a trail and its head");

struct trail_entry {
    struct vector at;
    int64_t period; /* in which it was laid */
};

struct trail {
    struct trail_entry entries[TRAIL_ENTRIES_LIMIT]; /* oldest first, and never none */
    int count;
    struct vector head;
    struct box segments[LOOP_SEGMENTS_LIMIT]; /* of all edges but the active one */
    int missing_edges;                        /* that the oldest segment has lost */
    int64_t period;
    int period_age; /* in ticks */
    bool laid;      /* this period has its entry */
};

void trail_begin(struct trail *trail, struct vector at);

/* Moves the head, once a tick. Follow it with trail_close until that returns false. */
void trail_extend(struct trail *trail, struct vector to, int period_ticks, struct account *cost);

/*
 * Cuts out the first loop that the active edge has closed, and gives it with its boxes. The trail
 * then runs from its tail to the crossing and on to the head. A loop of `least_area` or less, such
 * as doubling back makes, is cut out and passed over.
 */
bool trail_close(struct trail *trail, int64_t least_area, struct loop *loop, struct account *cost);

/* The loop that a jump from the head to the oldest entry would close. */
void trail_as_loop(const struct trail *trail, struct loop *loop, struct account *cost);

/* Edges count from 0 at the tail to count - 1, the active one. */
static inline struct edge trail_edge(const struct trail *trail, int index)
{
    struct vector to = index + 1 < trail->count ? trail->entries[index + 1].at : trail->head;
    return (struct edge){trail->entries[index].at, to};
}

/* How many more periods an entry will see begin. */
static inline int trail_periods_left(const struct trail *trail, int index)
{
    return (int)(trail->entries[index].period + TRAIL_ENTRIES_LIMIT - 1 - trail->period);
}

#endif
