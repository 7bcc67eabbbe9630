/* Spans and boxes, the scheduler, the estimator's frame model and the random numbers. */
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

START_TEST(only_passing_a_wall_reflects_and_costs)
{
    int position = bounces[_i].position;
    int velocity = bounces[_i].velocity;
    bool bounced = reflect_within((struct span){10, 20}, &position, &velocity, &cost);
    ck_assert_int_eq(position, bounces[_i].after);
    ck_assert(bounced == (position != bounces[_i].position));
    ck_assert_int_eq(velocity, bounced ? -bounces[_i].velocity : bounces[_i].velocity);
    ck_assert(bounced == (cost.total > 0));
}
END_TEST

START_TEST(late_wakings_lose_no_ticks_and_cause_no_drift)
{
    struct scheduler scheduler;
    struct rng rng = {2};
    int ticks = 0;
    nanos now = 0;
    scheduler_start(&scheduler, SECOND / 50, SECOND / 50);
    while (now < 3600 * SECOND) {
        now = earlier_of(now + rng_below(&rng, 200) * MILLISECOND, 3600 * SECOND);
        while (scheduler_take(&scheduler, now))
            ticks++;
    }
    ck_assert_int_eq(ticks, 3600 * 50);
}
END_TEST

START_TEST(a_tick_is_due_at_its_deadline_and_stalled_well_after_it)
{
    struct scheduler scheduler;
    scheduler_start(&scheduler, 10, 100);
    ck_assert(!scheduler_stalled(&scheduler, 100 + SCHEDULER_STALL));
    ck_assert(scheduler_stalled(&scheduler, 101 + SCHEDULER_STALL));
    ck_assert_int_eq(scheduler_tick_after(&scheduler, 0), 100);
    ck_assert_int_eq(scheduler_tick_after(&scheduler, 120), 120);
    ck_assert_int_eq(scheduler_tick_after(&scheduler, 121), 130);
    ck_assert(!scheduler_take(&scheduler, 99));
    ck_assert(scheduler_take(&scheduler, 100));
    ck_assert(!scheduler_take(&scheduler, 100));
}
END_TEST

START_TEST(a_frame_is_longer_by_whole_lines_once_over_the_budget)
{
    ck_assert_int_eq(tv_budget_cycles(TV_NTSC), 5092);
    ck_assert_int_eq(tv_budget_cycles(TV_PAL), 6156);
    ck_assert_int_eq(tv_frame_lines(TV_PAL, 0), 312);
    ck_assert_int_eq(tv_frame_lines(TV_NTSC, 5092), 262);
    ck_assert_int_eq(tv_frame_lines(TV_NTSC, 5093), 263);
    ck_assert_int_eq(tv_frame_lines(TV_NTSC, 5092 + 76), 263);
    ck_assert_int_eq(tv_frame_lines(TV_NTSC, 5092 + 77), 264);
}
END_TEST

START_TEST(the_picture_rolls_by_each_overrun_and_settles_from_anywhere)
{
    enum tv tv = (enum tv)_i;
    int lines = tv_frame_lines(tv, 0);
    ck_assert_int_eq(tv_roll(tv, lines - 1, tv_budget_cycles(tv) + 3 * CYCLES_PER_LINE), 2);
    for (int start = 0; start < lines; start++) {
        int slipped = start;
        for (int frame = 0; frame < tv_standards[tv].frames_per_second; frame++) {
            slipped = tv_roll(tv, slipped, 0);
            ck_assert(slipped >= 0 && slipped < lines);
        }
        ck_assert_int_eq(slipped, 0);
    }
}
END_TEST

START_TEST(a_frame_costs_what_its_phases_were_charged)
{
    struct cycles cycles = {.budget = 100};
    for (enum phase phase = 0; phase < PHASE_COUNT; phase++)
        cycles_charge(&cycles.phase[phase], ROUTINE_SCAN, 25);
    cycles_end_frame(&cycles);
    ck_assert(cycles.last == 100 && cycles.overruns == 0);
    cycles_estimate(&cycles.phase[PHASE_MOTION], ROUTINE_MULTIPLY, 2);
    cycles_end_frame(&cycles);
    cycles_end_frame(&cycles);
    ck_assert_int_eq(cycles.worst, 2 * routine_estimates[ROUTINE_MULTIPLY]);
    ck_assert_int_eq(cycles.total, 100 + cycles.worst);
    ck_assert(cycles.last == 0 && cycles.overruns == 1);
}
END_TEST

START_TEST(the_generator_is_splitmix64)
{
    struct rng rng = {1234567};
    ck_assert_uint_eq(rng_next(&rng), 6457827717110365317U);
    ck_assert_uint_eq(rng_next(&rng), 3203168211198807973U);
    ck_assert_uint_eq(rng_next(&rng), 9817491932198370423U);
}
END_TEST

START_TEST(draws_are_even_over_their_range_and_stay_in_it)
{
    struct rng rng = {3};
    int counts[9] = {0};
    for (int i = 0; i < 70000; i++)
        counts[clamp_int(rng_between(&rng, -3, 3), -4, 4) + 4]++;
    ck_assert(counts[0] == 0 && counts[8] == 0);
    for (int i = 1; i < 8; i++)
        ck_assert(counts[i] > 9600 && counts[i] < 10400);
}
END_TEST

static uint64_t hash_of(const char *bytes, int count)
{
    uint64_t hash = 0;
    hash_add_bytes(&hash, bytes, count);
    return hash;
}

START_TEST(the_hash_sees_order_length_and_bytes_as_unsigned)
{
    uint64_t by_value = 0;
    hash_add(&by_value, 0xff0302f1);
    hash_add(&by_value, 0x80);
    ck_assert_uint_eq(hash_of("\xf1\x02\x03\xff\x80", 5), by_value);
    ck_assert_uint_ne(hash_of("ab", 2), hash_of("ba", 2));
    ck_assert_uint_ne(hash_of("\0\0", 1), hash_of("\0\0", 2));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("engine");
    tcase_add_test(tests, spans_and_boxes_overlap_when_they_share_a_pixel);
    tcase_add_loop_test(tests, only_passing_a_wall_reflects_and_costs, 0, COUNT_OF(bounces));
    tcase_add_test(tests, late_wakings_lose_no_ticks_and_cause_no_drift);
    tcase_add_test(tests, a_tick_is_due_at_its_deadline_and_stalled_well_after_it);
    tcase_add_test(tests, a_frame_is_longer_by_whole_lines_once_over_the_budget);
    tcase_add_loop_test(tests, the_picture_rolls_by_each_overrun_and_settles_from_anywhere, 0,
                        TV_COUNT);
    tcase_add_test(tests, a_frame_costs_what_its_phases_were_charged);
    tcase_add_test(tests, the_generator_is_splitmix64);
    tcase_add_test(tests, draws_are_even_over_their_range_and_stay_in_it);
    tcase_add_test(tests, the_hash_sees_order_length_and_bytes_as_unsigned);
    return suite_run();
}
