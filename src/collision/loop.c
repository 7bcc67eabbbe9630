#include "collision/loop.h"

const char *const loop_method_names[LOOP_METHOD_COUNT] = {"exact", "arcade"};
const char *const loop_stage_names[STAGE_COUNT] = {"outer box", "on the line", "crossings",
                                                   "inner box", "segment box"};

void loop_fit_boxes(struct loop *loop, int missing_edges, struct account *cost)
{
    loop->segment_count = 0;
    for (int edge = 0; edge < loop->vertex_count; edge++) {
        struct vector start = loop->vertices[edge];
        if (edge == 0 || (edge + missing_edges) % SEGMENT_EDGES == 0)
            loop->segments[loop->segment_count++] = box_between(start, start);
        struct box *segment = &loop->segments[loop->segment_count - 1];
        *segment = box_grown(*segment, loop_vertex_after(loop, edge), cost);
    }
    loop->outer = loop->segments[0];
    for (int i = 1; i < loop->segment_count; i++)
        loop->outer = box_joined(loop->outer, loop->segments[i], cost);
    loop->has_inner = false;
}

static void widen_inner_span(struct span *inner, struct span segment)
{
    inner->first = min_int(inner->first, segment.last);
    inner->last = max_int(inner->last, segment.first);
}

/*
 * Nothing inside is lost. A ray from an inside point meets the loop in all four directions, so if
 * no segment's box holds the point, a whole box lies on each side of it, and this box holds it.
 */
void loop_fit_inner_box(struct loop *loop, struct account *cost)
{
    struct box outer = loop->outer;
    loop->inner = (struct box){{outer.x.last, outer.x.first}, {outer.y.last, outer.y.first}};
    for (int i = 0; i < loop->segment_count; i++) {
        widen_inner_span(&loop->inner.x, loop->segments[i].x);
        widen_inner_span(&loop->inner.y, loop->segments[i].y);
    }
    cycles_estimate(cost, ROUTINE_BOX_GROW, loop->segment_count);
    loop->has_inner = true;
}

/* Counts the edges that cross a ray to the right. Each owns its upper end and not its lower. */
static struct verdict count_crossings(const struct loop *loop, struct vector point,
                                      struct account *cost)
{
    bool inside = false;
    for (int i = 0; i < loop->vertex_count; i++) {
        struct vector from = vector_minus(loop->vertices[i], point);
        struct vector to = vector_minus(loop_vertex_after(loop, i), point);
        cycles_estimate(cost, ROUTINE_EDGE_RANGE, 1);
        if (min_int(from.y, to.y) > 0 || max_int(from.y, to.y) < 0 || max_int(from.x, to.x) < 0)
            continue;
        bool straddles = (from.y > 0) != (to.y > 0);
        if (min_int(from.x, to.x) > 0) {
            inside ^= straddles;
            continue;
        }
        /* The edge's box holds the point, so only a product can tell which side it is on. */
        cycles_estimate(cost, ROUTINE_EDGE_SIDE, 1);
        int64_t side = vector_cross(from, to);
        if (side == 0)
            return (struct verdict){true, STAGE_ON_LINE};
        inside ^= straddles && (side > 0) == (to.y > from.y);
    }
    return (struct verdict){inside, STAGE_CROSSINGS};
}

struct verdict loop_judge_box(struct loop *loop, struct box box, struct account *cost)
{
    if (!box_overlaps(loop->outer, box, cost))
        return (struct verdict){false, STAGE_OUTER_BOX};
    if (!loop->has_inner)
        loop_fit_inner_box(loop, cost);
    /* A box can reach both ends of a span that runs backward. */
    if (box_overlaps(loop->inner, box, cost) && !box_is_empty(loop->inner))
        return (struct verdict){true, STAGE_INNER_BOX};
    for (int i = 0; i < loop->segment_count; i++)
        if (box_overlaps(loop->segments[i], box, cost))
            return (struct verdict){true, STAGE_SEGMENT_BOX};
    return (struct verdict){false, STAGE_SEGMENT_BOX};
}

struct verdict loop_judge(struct loop *loop, enum loop_method method, struct vector point,
                          struct account *cost)
{
    if (method == LOOP_ARCADE)
        return loop_judge_box(loop, box_between(point, point), cost);
    if (!box_holds(loop->outer, point, cost))
        return (struct verdict){false, STAGE_OUTER_BOX};
    return count_crossings(loop, point, cost);
}

int64_t loop_double_area(const struct loop *loop, struct account *cost)
{
    int64_t sum = 0;
    for (int i = 0; i < loop->vertex_count; i++)
        sum += vector_cross(loop->vertices[i], loop_vertex_after(loop, i));
    cycles_estimate(cost, ROUTINE_EDGE_SIDE, loop->vertex_count);
    return sum < 0 ? -sum : sum;
}
