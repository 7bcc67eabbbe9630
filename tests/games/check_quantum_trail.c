/* The trail and the closing of its loops, against references that use no boxes and no fractions. */
#include "base/rng.h"
#include "games/quantum/trail.h"
#include "support/support.h"

static struct account cost;
static struct trail trail;
static struct loop loop;

/* Returns how many loops the step closed. */
static int step_to(int x, int y, int period_ticks)
{
    int loops = 0;
    trail_extend(&trail, (struct vector){x, y}, period_ticks, &cost);
    while (trail_close(&trail, 0, &loop, &cost))
        loops++;
    return loops;
}

/* One entry to a step, from the first point on. */
static int walk(const struct vector *points, int count)
{
    int loops = 0;
    trail_begin(&trail, points[0]);
    for (int i = 1; i < count; i++)
        loops += step_to(points[i].x, points[i].y, 1);
    return loops;
}

#define WALK(...) walk((struct vector[]){__VA_ARGS__}, COUNT_OF(((struct vector[]){__VA_ARGS__})))

START_TEST(one_huge_step_closes_where_it_crosses)
{
    ck_assert_int_eq(WALK({0, 100}, {200, 100}, {200, 200}, {50, 200}, {50, -20000}), 1);
    ck_assert_int_eq(loop.vertex_count, 4);
    ck_assert(vector_equal(loop.vertices[0], (struct vector){50, 100}));
    ck_assert_int_eq(loop_double_area(&loop, &cost), 30000);
}
END_TEST

START_TEST(the_tail_outlives_the_loop_that_is_cut_out)
{
    WALK({0, 100}, {200, 100}, {200, 200}, {50, 200}, {50, 0});
    ck_assert_int_eq(trail.count, 2);
    ck_assert(vector_equal(trail.entries[0].at, (struct vector){0, 100}));
    ck_assert(vector_equal(trail.entries[1].at, (struct vector){50, 100}));
}
END_TEST

START_TEST(passing_through_a_vertex_closes_once)
{
    ck_assert_int_eq(WALK({0, 9}, {5, 9}, {9, 9}, {9, 20}, {5, 20}, {5, 0}, {5, -9}), 1);
}
END_TEST

START_TEST(landing_on_the_line_and_going_on_closes_once)
{
    ck_assert_int_eq(WALK({0, 9}, {9, 9}, {9, 20}, {5, 20}, {5, 9}), 1);
    ck_assert_int_eq(step_to(5, 9, 1) + step_to(5, 0, 1), 0);
}
END_TEST

START_TEST(stopping_one_short_closes_nothing)
{
    ck_assert_int_eq(WALK({0, 9}, {9, 9}, {9, 20}, {5, 20}, {5, 10}), 0);
}
END_TEST

START_TEST(running_along_a_wall_into_the_trail_closes)
{
    ck_assert_int_eq(WALK({20, 0}, {50, 0}, {50, 30}, {0, 30}, {0, 0}, {19, 0}), 0);
    ck_assert_int_eq(step_to(40, 0, 1), 1);
    ck_assert_int_eq(loop_double_area(&loop, &cost), 3000);
}
END_TEST

START_TEST(doubling_back_closes_nothing)
{
    ck_assert_int_eq(WALK({0, 0}, {9, 3}, {18, 6}, {27, 9}, {21, 7}, {12, 4}, {-3, -1}, {30, 10}),
                     0);
}
END_TEST

START_TEST(standing_still_closes_nothing_and_lets_the_trail_fade)
{
    WALK({0, 0}, {9, 0}, {9, 9}, {0, 9});
    for (int tick = 0; tick < 2 * TRAIL_ENTRIES_LIMIT; tick++)
        ck_assert_int_eq(step_to(0, 9, 1), 0);
    ck_assert_int_eq(trail.count, 1);
}
END_TEST

/* The tail has lost one entry by the time that the head comes back. */
static int return_to_tail(int x)
{
    trail_begin(&trail, (struct vector){0, 0});
    for (int i = 1; i < TRAIL_ENTRIES_LIMIT - 1; i++)
        step_to(10 * i, 0, 1);
    step_to(x, 100, 1);
    int loops = step_to(x, -100, 1);
    ck_assert_int_eq(trail.entries[0].at.x, 10);
    return loops;
}

START_TEST(the_oldest_entry_closes_and_a_faded_one_does_not)
{
    ck_assert_int_eq(return_to_tail(10), 1);
    ck_assert_int_eq(return_to_tail(9), 0);
}
END_TEST

START_TEST(one_step_across_two_lines_closes_the_nearer_first)
{
    WALK({0, 0}, {90, 0}, {90, 20}, {10, 20}, {10, 40}, {50, 40});
    trail_extend(&trail, (struct vector){50, -20}, 1, &cost);
    ck_assert(trail_close(&trail, 0, &loop, &cost));
    ck_assert_int_eq(loop.vertices[0].y, 20);
    ck_assert(trail_close(&trail, 0, &loop, &cost));
    ck_assert_int_eq(loop.vertices[0].y, 0);
}
END_TEST

START_TEST(a_corner_gets_an_entry_in_the_middle_of_a_period)
{
    trail_begin(&trail, (struct vector){0, 0});
    step_to(50, 0, 5);
    step_to(50, 50, 5);
    ck_assert(vector_equal(trail.entries[1].at, (struct vector){50, 0}));
}
END_TEST

static int side_of(struct edge edge, struct vector point)
{
    int64_t left = (int64_t)(edge.to.x - edge.from.x) * (point.y - edge.from.y);
    int64_t right = (int64_t)(edge.to.y - edge.from.y) * (point.x - edge.from.x);
    return (left > right) - (left < right);
}

static bool lies_on(struct edge edge, struct vector point)
{
    return side_of(edge, point) == 0 &&
           vector_dot(vector_minus(point, edge.from), vector_minus(point, edge.to)) <= 0;
}

static bool touch(struct edge a, struct edge b)
{
    return lies_on(a, b.from) || lies_on(a, b.to) || lies_on(b, a.from) || lies_on(b, a.to) ||
           (side_of(a, b.from) * side_of(a, b.to) < 0 && side_of(b, a.from) * side_of(b, a.to) < 0);
}

static bool head_touches_trail(void)
{
    for (int i = 0; i < trail.count - 2; i++)
        if (touch(trail_edge(&trail, trail.count - 1), trail_edge(&trail, i)))
            return true;
    return false;
}

static bool boxes_are_tight(void)
{
    for (int first = -trail.missing_edges, segment = 0; first < trail.count - 1;
         first += SEGMENT_EDGES) {
        struct box box = {{INT32_MAX, INT32_MIN}, {INT32_MAX, INT32_MIN}};
        for (int i = max_int(first, 0); i <= first + SEGMENT_EDGES && i < trail.count; i++)
            box = box_grown(box, trail.entries[i].at, &cost);
        if (trail.count > 1 && memcmp(&box, &trail.segments[segment++], sizeof box) != 0)
            return false;
    }
    return true;
}

/* The knot is rounded, so it may be a little off the two edges that made it. */
static void check_loop_against(const struct trail *before)
{
    int edge = before->count - loop.vertex_count;
    struct edge active = trail_edge(before, before->count - 1);
    ck_assert(touch(active, trail_edge(before, edge)));
    ck_assert(edge_is_within(active, loop.vertices[0], 2, &cost));
    ck_assert(edge_is_within(trail_edge(before, edge), loop.vertices[0], 2, &cost));
    for (int i = 1; i < loop.vertex_count; i++)
        if (!vector_equal(loop.vertices[i], before->entries[edge + i].at))
            ck_abort_msg("vertex %d is not the trail's", i);
}

/* With a least area below zero every touch is given as a loop, even doubling back. */
static int close_and_compare(void)
{
    for (int loops = 0;; loops++) {
        struct trail before = trail;
        bool expected = head_touches_trail();
        if (trail_close(&trail, -1, &loop, &cost) != expected)
            ck_abort_msg("a closing was %s", expected ? "missed" : "invented");
        if (trail.count > TRAIL_ENTRIES_LIMIT || !boxes_are_tight())
            ck_abort_msg("the boxes do not fit the entries");
        if (!expected)
            return loops;
        check_loop_against(&before);
    }
}

/* Small fields are all walls, vertices and shared lines. Large ones are all speed. */
static const struct {
    int size, most_step, period_ticks;
} walks[] = {{6, 2, 1},      {20, 3, 1},       {20, 3, 4},        {200, 12, 2},
             {4000, 180, 5}, {20000, 1200, 5}, {30000, 30000, 1}, {30000, 300, 1}};

START_TEST(random_paths_close_exactly_when_brute_force_says)
{
    enum { TICKS = 30000 };
    struct rng rng = {(uint64_t)_i};
    struct box field = {{0, walks[_i].size}, {0, walks[_i].size}};
    struct vector velocity = {0, 0};
    int loops = 0;
    trail_begin(&trail, (struct vector){0, 0});
    for (int tick = 0; tick < TICKS; tick++) {
        int choice = rng_below(&rng, 24);
        if (choice < 6) {
            velocity.x = rng_between(&rng, -walks[_i].most_step, walks[_i].most_step);
            velocity.y = rng_between(&rng, -walks[_i].most_step, walks[_i].most_step);
        } else if (choice < 8) {
            velocity = vector_scaled(velocity, choice - 7, 1); /* double back, or stand */
        }
        trail_extend(&trail, box_nearest(field, vector_plus(trail.head, velocity)),
                     walks[_i].period_ticks, &cost);
        loops += close_and_compare();
    }
    ck_assert_int_gt(loops, 100);
}
END_TEST

static struct vector random_point(struct rng *rng, int size)
{
    int x = rng_below(rng, size);
    return (struct vector){x, rng_below(rng, size)};
}

START_TEST(edges_meet_exactly_when_brute_force_says)
{
    struct rng rng = {1};
    for (int i = 0; i < 100000; i++) {
        struct vector ends[4];
        for (int end = 0; end < COUNT_OF(ends); end++)
            ends[end] = random_point(&rng, 5);
        struct edge a = {ends[0], ends[1]};
        struct edge b = {ends[2], ends[3]};
        struct fraction along;
        if (edge_meets(a, b, &along, &cost) != touch(a, b))
            ck_abort_msg("case %d", i);
    }
}
END_TEST

static double least_square_distance(struct edge edge, struct vector point)
{
    enum { SAMPLES = 400 };
    double least = 1e30;
    for (int i = 0; i <= SAMPLES; i++) {
        double x = edge.from.x + (edge.to.x - edge.from.x) * (double)i / SAMPLES - point.x;
        double y = edge.from.y + (edge.to.y - edge.from.y) * (double)i / SAMPLES - point.y;
        least = x * x + y * y < least ? x * x + y * y : least;
    }
    return least;
}

START_TEST(an_edge_passes_a_point_as_near_as_its_samples_do)
{
    enum { RADIUS = 9, SIZE = 60 };
    struct rng rng = {2};
    for (int i = 0; i < 10000; i++) {
        struct edge edge = {.from = random_point(&rng, SIZE)};
        edge.to = random_point(&rng, SIZE);
        struct vector point = random_point(&rng, SIZE);
        double excess = least_square_distance(edge, point) - RADIUS * RADIUS;
        bool within = edge_passes_within(edge, point, RADIUS, &cost);
        if (within ? excess > 0.02 : excess <= 0)
            ck_abort_msg("case %d", i);
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("trail");
    tcase_add_test(tests, one_huge_step_closes_where_it_crosses);
    tcase_add_test(tests, the_tail_outlives_the_loop_that_is_cut_out);
    tcase_add_test(tests, passing_through_a_vertex_closes_once);
    tcase_add_test(tests, landing_on_the_line_and_going_on_closes_once);
    tcase_add_test(tests, stopping_one_short_closes_nothing);
    tcase_add_test(tests, running_along_a_wall_into_the_trail_closes);
    tcase_add_test(tests, doubling_back_closes_nothing);
    tcase_add_test(tests, standing_still_closes_nothing_and_lets_the_trail_fade);
    tcase_add_test(tests, the_oldest_entry_closes_and_a_faded_one_does_not);
    tcase_add_test(tests, one_step_across_two_lines_closes_the_nearer_first);
    tcase_add_test(tests, a_corner_gets_an_entry_in_the_middle_of_a_period);
    tcase_add_loop_test(tests, random_paths_close_exactly_when_brute_force_says, 0,
                        COUNT_OF(walks));
    tcase_add_test(tests, edges_meet_exactly_when_brute_force_says);
    tcase_add_test(tests, an_edge_passes_a_point_as_near_as_its_samples_do);
    return suite_run();
}
