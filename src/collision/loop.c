#include "collision/loop.h"

#include "collision/products.h"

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

static struct box inside_out(struct box box)
{
    return (struct box){{box.x.last, box.x.first}, {box.y.last, box.y.first}};
}

/*
 * Nothing inside is lost. A ray from an inside point meets the loop in all four directions, so if
 * no segment's box holds the point, a whole box lies on each side of it, and this box holds it.
 */
void loop_fit_inner_box(struct loop *loop, struct account *cost)
{
    loop->inner = inside_out(loop->outer);
    for (int i = 0; i < loop->segment_count; i++)
        loop->inner = box_joined(loop->inner, inside_out(loop->segments[i]), cost);
    loop->has_inner = true;
}

/* An edge owns its upper end and not its lower. */
static bool straddles(struct vector from, struct vector to)
{
    return (from.y > 0) != (to.y > 0);
}

/* The path of 6502/edge.s. */
static int range_cycles(struct vector from, struct vector to)
{
    enum { COMPARE = 14, TAKEN = 1, BEGIN = 14, ANSWER = 2 };
    int cycles = BEGIN + 2 * COMPARE + ANSWER;
    if (from.y > 0 && to.y > 0)
        return cycles;
    if (from.y > 0)
        cycles += TAKEN;
    else if (to.y > 0)
        cycles += 2 * TAKEN;
    else if (from.y == 0)
        cycles += 2 + COMPARE + 2 * TAKEN;
    else if (to.y == 0)
        cycles += 2 + 2 * COMPARE + TAKEN;
    else
        return cycles + 2 + 2 * COMPARE + 2 * TAKEN;
    if (from.x < 0)
        return cycles + 2 * COMPARE + (to.x < 0 ? TAKEN : 0);
    if (from.x == 0)
        return cycles + 2 * COMPARE + 2 * TAKEN;
    return cycles + 3 * COMPARE + (to.x <= 0 ? 2 * TAKEN : TAKEN);
}

enum ray loop_edge_range(struct vector from, struct vector to, struct account *cost)
{
    cycles_charge(cost, ROUTINE_EDGE_RANGE, range_cycles(from, to));
    if (min_int(from.y, to.y) > 0 || max_int(from.y, to.y) < 0 || max_int(from.x, to.x) < 0)
        return RAY_MISSES;
    if (min_int(from.x, to.x) <= 0)
        return RAY_UNSURE;
    return straddles(from, to) ? RAY_CROSSES : RAY_MISSES;
}

static struct verdict count_crossings(const struct loop *loop, struct vector point,
                                      struct account *cost)
{
    bool inside = false;
    for (int i = 0; i < loop->vertex_count; i++) {
        struct vector from = vector_minus(loop->vertices[i], point);
        struct vector to = vector_minus(loop_vertex_after(loop, i), point);
        enum ray ray = loop_edge_range(from, to, cost);
        if (ray != RAY_UNSURE) {
            inside ^= ray == RAY_CROSSES;
            continue;
        }
        int64_t side = cross_product(from, to, cost);
        if (side == 0)
            return (struct verdict){true, STAGE_ON_LINE};
        inside ^= straddles(from, to) && (side > 0) == (to.y > from.y);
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
        sum += cross_product(loop->vertices[i],
                             vector_minus(loop_vertex_after(loop, i), loop->vertices[i]), cost);
    return sum < 0 ? -sum : sum;
}
