/* The scheduler and the estimator's frame model. */
#include "support/support.h"

#include "timing/cycles.h"

START_TEST(late_wakings_lose_no_ticks_and_cause_no_drift)
{
    struct scheduler scheduler;
    struct rng rng = {2};
    int ticks = 0;
    nanos now = 0;
    scheduler_start(&scheduler, SECOND / 50, 30, SECOND / 50);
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
    scheduler_start(&scheduler, 10, SECOND / 20, 100);
    ck_assert(!scheduler_stalled(&scheduler, 100 + SCHEDULER_STALL));
    ck_assert(scheduler_stalled(&scheduler, 101 + SCHEDULER_STALL));
    ck_assert_int_eq(scheduler_wake(&scheduler), 100);
    ck_assert(!scheduler_take_frame(&scheduler, 99) && scheduler_take_frame(&scheduler, 100));
    ck_assert_int_eq(scheduler_wake(&scheduler), 120);
    ck_assert(scheduler_take_frame(&scheduler, 141));
    ck_assert_int_eq(scheduler_wake(&scheduler), 150);
    scheduler_hurry(&scheduler);
    ck_assert_int_eq(scheduler_wake(&scheduler), 100);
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
    cycles_estimate(&cycles.phase[PHASE_MOTION], ROUTINE_HIT, 2);
    cycles_end_frame(&cycles);
    cycles_end_frame(&cycles);
    ck_assert_int_eq(cycles.worst, 2 * routine_estimates[ROUTINE_HIT]);
    ck_assert_int_eq(cycles.total, 100 + cycles.worst);
    ck_assert(cycles.last == 0 && cycles.overruns == 1);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("timing");
    tcase_add_test(tests, late_wakings_lose_no_ticks_and_cause_no_drift);
    tcase_add_test(tests, a_tick_is_due_at_its_deadline_and_stalled_well_after_it);
    tcase_add_test(tests, a_frame_is_longer_by_whole_lines_once_over_the_budget);
    tcase_add_loop_test(tests, the_picture_rolls_by_each_overrun_and_settles_from_anywhere, 0,
                        TV_COUNT);
    tcase_add_test(tests, a_frame_costs_what_its_phases_were_charged);
    return suite_run();
}
