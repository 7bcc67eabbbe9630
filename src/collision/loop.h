/*
 * What is in a closed loop, by two methods.
 *
 * `exact` rejects by the outer box, then counts crossings: inside is even-odd, and a point on the
 * line is inside. `arcade` is the cascade of Atari's Quantum, which looks only at boxes: outer,
 * inner, then each segment's. It takes all that `exact` takes, and more.
 *
 * Any list of vertices is a loop, however it repeats or crosses itself. The last joins the first.
 */
#ifndef COLLISION_LOOP_H
#define COLLISION_LOOP_H

#include "collision/vector.h"

enum {
    LOOP_VERTICES_LIMIT = 51,
    SEGMENT_EDGES = 5,
    LOOP_SEGMENTS_LIMIT = LOOP_VERTICES_LIMIT / SEGMENT_EDGES + 1,
};

/* These numbers are hashed, so they never change. */
enum loop_method { LOOP_EXACT = 0, LOOP_ARCADE = 1, LOOP_METHOD_COUNT };

/* The test that settled a point. */
enum loop_stage {
    STAGE_OUTER_BOX,
    STAGE_ON_LINE,
    STAGE_CROSSINGS,
    STAGE_INNER_BOX,
    STAGE_SEGMENT_BOX,
    STAGE_COUNT
};

extern const char *const loop_method_names[LOOP_METHOD_COUNT];
extern const char *const loop_stage_names[STAGE_COUNT];

struct loop {
    struct vector vertices[LOOP_VERTICES_LIMIT];
    int vertex_count;
    struct box segments[LOOP_SEGMENTS_LIMIT];
    int segment_count;
    struct box outer;
    struct box inner; /* a span that runs backward makes it empty */
    bool has_inner;   /* it is built for the first point that the outer box lets through */
};

struct verdict {
    bool inside;
    enum loop_stage stage;
};

static inline struct vector loop_vertex_after(const struct loop *loop, int index)
{
    return loop->vertices[index + 1 < loop->vertex_count ? index + 1 : 0];
}

/*
 * Builds the segment and outer boxes round one or more vertices. The first segment lacks
 * `missing_edges` of its five, so that a loop cut from a longer line keeps that line's segments.
 */
void loop_fit_boxes(struct loop *loop, int missing_edges, struct account *cost);

/* On each axis, from the smallest maximum of any segment to the largest minimum. */
void loop_fit_inner_box(struct loop *loop, struct account *cost);

/* It is unsure if the edge's box holds the point, as only a product can tell which side it is on.
 */
enum ray { RAY_MISSES, RAY_CROSSES, RAY_UNSURE };

/* Whether an edge, as seen from a point, crosses the ray to that point's right. */
enum ray loop_edge_range(struct vector from, struct vector to, struct account *cost);

struct verdict loop_judge(struct loop *loop, enum loop_method method, struct vector point,
                          struct account *cost);

/* The `arcade` method, for whatever this box is round. */
struct verdict loop_judge_box(struct loop *loop, struct box box, struct account *cost);

/* Twice the area of a loop that does not cross itself. */
int64_t loop_double_area(const struct loop *loop, struct account *cost);

#endif
