/* Spans, boxes and reflection. */
#include "support/support.h"

#include "collision/box.h"

static struct account cost;

static bool share_a_pixel(struct span a, struct span b)
{
    for (int pixel = a.first; pixel <= a.last; pixel++)
        if (pixel >= b.first && pixel <= b.last)
            return true;
    return false;
}

static struct span random_span(struct rng *rng)
{
    int first = rng_between(rng, -6, 6);
    return (struct span){first, first + rng_below(rng, 6)};
}

START_TEST(spans_and_boxes_overlap_when_they_share_a_pixel)
{
    struct rng rng = {1};
    for (int i = 0; i < 5000; i++) {
        struct span spans[4];
        for (int j = 0; j < COUNT_OF(spans); j++)
            spans[j] = random_span(&rng);
        struct box a = {spans[0], spans[1]};
        struct box b = {spans[2], spans[3]};
        ck_assert(span_overlaps(a.x, b.x, &cost) == share_a_pixel(a.x, b.x));
        ck_assert(box_overlaps(a, b, &cost) ==
                  (share_a_pixel(a.x, b.x) && share_a_pixel(a.y, b.y)));
    }
    ck_assert_int_gt(cost.by_routine[ROUTINE_BOX], cost.by_routine[ROUTINE_SPAN]);
    ck_assert_int_eq(cost.total, cost.by_routine[ROUTINE_BOX] + cost.by_routine[ROUTINE_SPAN]);
}
END_TEST

static const struct {
    int position, velocity, after;
} bounces[] = {{7, -5, 13}, {10, -5, 10}, {15, 5, 15}, {20, 5, 20}, {21, 5, 19}};

START_TEST(only_passing_a_wall_reflects)
{
    int position = bounces[_i].position;
    int velocity = bounces[_i].velocity;
    bool bounced = reflect_within((struct span){10, 20}, &position, &velocity, ONE_BYTE, &cost);
    ck_assert_int_eq(position, bounces[_i].after);
    ck_assert(bounced == (position != bounces[_i].position));
    ck_assert_int_eq(velocity, bounced ? -bounces[_i].velocity : bounces[_i].velocity);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("box");
    tcase_add_test(tests, spans_and_boxes_overlap_when_they_share_a_pixel);
    tcase_add_loop_test(tests, only_passing_a_wall_reflects, 0, COUNT_OF(bounces));
    return suite_run();
}
