#include "games/quantum/trail.h"

#include <string.h>

/* Where the active edge first touches an older one. */
struct crossing {
    int edge;
    struct fraction along;
};

static int segment_of(const struct trail *trail, int edge)
{
    return (edge + trail->missing_edges) / SEGMENT_EDGES;
}

static int first_edge_of(const struct trail *trail, int segment)
{
    return max_int(0, segment * SEGMENT_EDGES - trail->missing_edges);
}

static void refit_segment(struct trail *trail, int segment, struct account *cost)
{
    int first = first_edge_of(trail, segment);
    int last = min_int(first_edge_of(trail, segment + 1), trail->count - 1);
    struct box box = box_between(trail->entries[first].at, trail->entries[first].at);
    for (int i = first + 1; i <= last; i++)
        box = box_grown(box, trail->entries[i].at, cost);
    trail->segments[segment] = box;
}

/* 6502/trail.s compares the bytes of a place with the newest entry's, until one differs. */
static int laying_cycles(struct vector way)
{
    if (way.x != 0)
        return (uint8_t)way.x ? 81 : 90;
    if (way.y != 0)
        return (uint8_t)way.y ? 99 : 107;
    return 60;
}

/* No edge has zero length: a head that stands still only renews the newest entry. */
static void lay_entry(struct trail *trail, struct trail_entry entry, struct account *cost)
{
    struct vector way = vector_minus(entry.at, trail->entries[trail->count - 1].at);
    cycles_charge(cost, ROUTINE_TRAIL, laying_cycles(way));
    if (!vector_is_zero(way))
        trail->count++;
    trail->entries[trail->count - 1] = entry;
    refit_segment(trail, segment_of(trail, max_int(0, trail->count - 2)), cost);
}

static void drop_oldest_entry(struct trail *trail, struct account *cost)
{
    trail->count--;
    memmove(trail->entries, trail->entries + 1, (size_t)trail->count * sizeof *trail->entries);
    if (++trail->missing_edges == SEGMENT_EDGES) {
        trail->missing_edges = 0;
        memmove(trail->segments, trail->segments + 1,
                sizeof trail->segments - sizeof *trail->segments);
    }
    cycles_charge(cost, ROUTINE_TRAIL, trail->missing_edges > 0 ? 30 : 36);
    refit_segment(trail, 0, cost);
}

void trail_begin(struct trail *trail, struct vector at)
{
    *trail = (struct trail){.entries = {{at, -1}}, .count = 1, .head = at};
}

/* By more than 45 degrees. */
static bool turns_sharply(const struct trail *trail, struct vector to, struct account *cost)
{
    struct vector before = vector_minus(trail->head, trail->entries[trail->count - 1].at);
    struct vector after = vector_minus(to, trail->head);
    return dot_product(before, after, cost) < llabs(cross_product(before, after, cost));
}

void trail_extend(struct trail *trail, struct vector to, int period_ticks, struct account *cost)
{
    bool period_ends = ++trail->period_age >= period_ticks;
    cycles_estimate(cost, ROUTINE_DECIDE, 1);
    /* A corner takes the period's entry early, or the line would cut across it. */
    if (!trail->laid && (period_ends || turns_sharply(trail, to, cost))) {
        lay_entry(trail, (struct trail_entry){trail->head, trail->period}, cost);
        trail->laid = true;
    }
    trail->head = to;
    if (!period_ends)
        return;
    trail->period++;
    trail->period_age = 0;
    trail->laid = false;
    while (trail->count > 1 && trail_periods_left(trail, 0) < 0)
        drop_oldest_entry(trail, cost);
}

/* The edge before the active one always touches it, so it is left out. Ties go to the older. */
static bool find_crossing(const struct trail *trail, struct crossing *first, struct account *cost)
{
    struct edge active = trail_edge(trail, trail->count - 1);
    struct box reach = box_of_edge(active.from, active.to, cost);
    int edges = trail->count - 2;
    bool found = false;
    for (int segment = 0, edge = 0; edge < edges; segment++) {
        int end = min_int(first_edge_of(trail, segment + 1), edges);
        if (!box_overlaps(reach, trail->segments[segment], cost))
            edge = end;
        for (struct fraction along; edge < end; edge++) {
            struct edge older = {trail->entries[edge].at, trail->entries[edge + 1].at};
            if (box_overlaps(reach, box_of_edge(older.from, older.to, cost), cost) &&
                edge_meets_nearby(active, older, &along, cost) &&
                (!found || fraction_less(along, first->along, cost))) {
                *first = (struct crossing){edge, along};
                found = true;
            }
        }
    }
    return found;
}

/* Takes `start` and all the entries after that edge's start. */
static void copy_loop(const struct trail *trail, int edge, struct vector start, struct loop *loop)
{
    loop->vertices[0] = start;
    loop->vertex_count = trail->count - edge;
    for (int i = 1; i < loop->vertex_count; i++)
        loop->vertices[i] = trail->entries[edge + i].at;
}

static void cut_loop(struct trail *trail, struct crossing crossing, struct loop *loop,
                     struct account *cost)
{
    struct edge active = trail_edge(trail, trail->count - 1);
    struct vector step = vector_scaled_by(vector_minus(active.to, active.from), crossing.along.part,
                                          crossing.along.whole, FOUR_BYTES, cost);
    struct trail_entry knot = {vector_plus(active.from, step),
                               trail->entries[crossing.edge + 1].period};
    copy_loop(trail, crossing.edge, knot.at, loop);
    trail->count = crossing.edge + 1;
    lay_entry(trail, knot, cost);
}

bool trail_close(struct trail *trail, int64_t least_area, struct loop *loop, struct account *cost)
{
    struct crossing crossing = {0};
    while (find_crossing(trail, &crossing, cost)) {
        cut_loop(trail, crossing, loop, cost);
        if (loop_double_area(loop, cost) > 2 * least_area) {
            loop_fit_boxes(loop, (crossing.edge + trail->missing_edges) % SEGMENT_EDGES, cost);
            return true;
        }
    }
    return false;
}

void trail_as_loop(const struct trail *trail, struct loop *loop, struct account *cost)
{
    copy_loop(trail, 0, trail->entries[0].at, loop);
    loop->vertices[loop->vertex_count++] = trail->head;
    loop_fit_boxes(loop, trail->missing_edges, cost);
}
