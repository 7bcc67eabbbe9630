/* Auto Flight's pilots, in stored, generated, shipped and endless caves. */
#include "support/caves.h"

#include <stdlib.h>

enum { SIX_SCANLINES = 6 * CYCLES_PER_LINE, LONG_ENOUGH = 1000000 };

static void check_clean_win(struct match *match, const char *where)
{
    let_pilot_play(match, LONG_ENOUGH);
    const struct flyer *flyer = flyer_of(match);
    const struct cycles *cycles = &match->now->cycles;
    if (match->progress->status != STATUS_WON || flyer->crashes)
        ck_abort_msg("%s: %d crashes, the last in level %d at row %d", where, flyer->crashes,
                     match->progress->level_number, flyer->wreck.depth);
    if (cycles->pilot_worst > SIX_SCANLINES || cycles->overruns)
        ck_abort_msg("%s: steering took %d cycles, a frame %d", where, cycles->pilot_worst,
                     cycles->worst);
}

static const char *fly_stored(const char *pilot, int number)
{
    const char *settings = format("frames-per-row 4\npilot %s", pilot);
    return run_script(format("%s2400 auto\n", caves_script(settings, caves_stored(number))));
}

START_TEST(far_flies_each_stored_cave_within_six_scanlines)
{
    const char *report = fly_stored("far", _i);
    ck_assert_str_eq(report_text(report, "status"), "won");
    ck_assert_int_eq(report_int(report, "ticks"), 2400);
    ck_assert_int_eq(report_int(report, "state.crashes"), 0);
    ck_assert_int_le(report_int(report, "cycles.pilot_worst"), SIX_SCANLINES);
    ck_assert_int_eq(report_int(report, "cycles.overruns"), 0);
}
END_TEST

START_TEST(far_flies_generated_tight_and_forked_caves)
{
    for (uint64_t seed = 1; seed <= 100; seed++) {
        check_clean_win(caves_match("frames-per-row 4", caves_tight(seed)), "tight");
        check_clean_win(caves_match("frames-per-row 4", caves_forks(seed)), "forks");
    }
}
END_TEST

START_TEST(near_crashes_in_the_fork_caves)
{
    for (int number = 0; number < STORED_FORKS; number++) {
        const char *report = fly_stored("near", number);
        ck_assert_int_gt(report_int(report, "state.crashes"), 0);
        ck_assert_int_eq(report_int(report, "cycles.overruns"), 0);
    }
}
END_TEST

START_TEST(near_and_lanes_can_fly_the_first_cave)
{
    ck_assert_int_eq(match_of("game flyer\npilot near\n1650 auto")->progress->level_number, 2);
    ck_assert_int_eq(match_of("game flyer\npilot lanes\n1650 auto")->progress->level_number, 2);
}
END_TEST

START_TEST(lanes_overruns_and_changes_the_line_count)
{
    for (int number = 0; number < STORED_CAVES; number++) {
        const char *report = fly_stored("lanes", number);
        ck_assert_int_gt(report_int(report, "cycles.overruns"), 0);
        ck_assert_int_gt(tv_frame_lines(TV_NTSC, (int)report_int(report, "cycles.worst")),
                         tv_frame_lines(TV_NTSC, (int)report_int(report, "cycles.last")));
    }
}
END_TEST

/* The places from which `far`, having scanned through row 0, would have a safe move in row 1. */
static tiles called_safe(struct match *match)
{
    struct flyer *flyer = flyer_of(match);
    struct far_mind mind = {.stage = FAR_SCANNING};
    for (; flyer->frames_left > 0; flyer->frames_left--)
        far_steer(&mind, flyer, SHIP_START_X / CLOCKS_PER_TILE);
    return reach_widen(~mind.doomed);
}

START_TEST(far_calls_safe_what_a_brute_force_search_does)
{
    int frames_per_row = _i;
    int counts[2] = {0};
    for (int seed = 0; seed < (frames_per_row == 4 ? 300 : 20); seed++) {
        const char *rows = caves_scattered((uint64_t)seed, 0, VISIBLE_ROWS, 5 + seed % 12);
        struct match *match = caves_match(format("frames-per-row %d", frames_per_row), rows);
        const struct level *level = match->progress->level;
        tiles safe = called_safe(match);
        tiles arrivals = reach_fits(scene_row(&flyer_of(match)->scene, 1)->barred |
                                    scene_row(&flyer_of(match)->scene, 2)->barred);
        for (; arrivals; arrivals &= arrivals - 1) {
            int tile = tiles_first(arrivals);
            bool claimed = tiles_have(safe, tile);
            bool truly = caves_can_fly(level, tile * CLOCKS_PER_TILE, 1, FAR_DEEPEST_STEP);
            if (claimed != truly && (claimed || frames_per_row == 4))
                ck_abort_msg("seed %d, tile %d: far says %d", seed, tile, claimed);
            counts[claimed]++;
        }
    }
    ck_assert(counts[false] > 20 && counts[true] > 20);
}
END_TEST

/* Whether the ship could hold its course until a whole scan is done, and still get through. */
static bool has_time_to_spare(struct match *match)
{
    const struct flyer *flyer = flyer_of(match);
    bool on_a_tile = flyer->scene.x % CLOCKS_PER_TILE == 0;
    hold(match, flyer->frames_left + 2 * flyer->frames_per_row, 0);
    return on_a_tile && !flyer->crashes &&
           caves_can_fly(match->progress->level, flyer->scene.x, flyer->scene.depth, VISIBLE_ROWS);
}

/*
 * The pilot forgets everything at each tick in turn. It puts off every move until the last moment,
 * so now and then the ship must already be dodging something beyond its first glance.
 */
START_TEST(far_can_be_switched_on_in_mid_flight)
{
    struct match *match = caves_match("frames-per-row 4", caves_stored(_i));
    void *snapshot = memory_zeroed(match->snapshot_size);
    int failures = 0;
    for (int tick = 1; tick < 4 * CAVE_ROWS; tick++) {
        let_pilot_play(match, 1);
        memcpy(snapshot, match->now, match->snapshot_size);
        match->now->piloting = false;
        let_pilot_play(match, 120);
        bool crashed = flyer_of(match)->crashes;
        bool too_slow = match->now->cycles.pilot_worst > SIX_SCANLINES;
        memcpy(match->now, snapshot, match->snapshot_size);
        if (too_slow || (crashed && has_time_to_spare(match)))
            ck_abort_msg("switched on at tick %d", tick);
        memcpy(match->now, snapshot, match->snapshot_size);
        failures += crashed;
    }
    free(snapshot);
    ck_assert_int_lt(failures, 4 * CAVE_ROWS / 20);
}
END_TEST

START_TEST(between_tiles_far_aligns_to_the_side_that_is_safe)
{
    /* From x 81 the nearer place is 80, but only 84 leads into the gap. */
    const char *rows = OPEN_ROW " 3\n....#############..##..#############.... 9";
    struct match *match = caves_match("frames-per-row 4", rows);
    hold(match, 5, HELD_FIRE | HELD_RIGHT);
    ck_assert_int_eq(flyer_of(match)->scene.x, 81);
    check_clean_win(match, "from x 81");
    ck_assert_int_eq(flyer_of(match)->scene.x, 84);
}
END_TEST

START_TEST(far_shoots_through_a_hedge_of_mines)
{
    check_clean_win(caves_match("", OPEN_ROW " 30\n....********************************...."),
                    "hedge");
}
END_TEST

START_TEST(the_pilot_clears_each_shipped_cave_and_wins_the_pack)
{
    int levels = match_of("game flyer")->setup.pack->count;
    ck_assert_int_ge(levels, 12);
    for (int level = 1; level <= levels; level++)
        check_clean_win(match_of(format("game flyer\nlevel %d", level)), "pack");
}
END_TEST

/* A flight with no crash is itself the proof of a route. */
START_TEST(far_flies_5000_rows_of_the_endless_cave_for_1000_seeds)
{
    struct match *match = match_of("game flyer\nlevels endless");
    for (int seed = 1; seed <= 1000; seed++) {
        match->setup.seed = seed;
        hold(match, 1, HELD_RETRY);
        while (flyer_of(match)->scene.depth < 5000 && !flyer_of(match)->crashes)
            let_pilot_play(match, 1000);
        if (flyer_of(match)->crashes)
            ck_abort_msg("seed %d, row %d", seed, flyer_of(match)->wreck.depth);
    }
    ck_assert_int_le(match->now->cycles.pilot_worst, SIX_SCANLINES);
    ck_assert_int_eq(match->now->cycles.overruns, 0);
}
END_TEST

START_TEST(the_endless_cave_has_a_route_under_any_settings)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 200; trial++) {
        int first_gap = rng_between(&rng, 3, 10);
        int last_gap = rng_between(&rng, 3, 10);
        int clutter = rng_between(&rng, 0, 20);
        const char *settings = format("seed %d\nendless-rows 2000\nendless-ramp %d\n"
                                      "endless-first-gap %d\nendless-last-gap %d\n"
                                      "endless-clutter %d\ndrone-reach %d\nendless-tanks 0",
                                      trial, 1 + trial, first_gap, last_gap, clutter, trial % 32);
        check_clean_win(caves_match(settings, OPEN_ROW), settings);
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("flyer pilots");
    tcase_add_loop_test(tests, far_flies_each_stored_cave_within_six_scanlines, 0, STORED_CAVES);
    tcase_add_loop_test(tests, far_calls_safe_what_a_brute_force_search_does, 4, 13);
    tcase_add_loop_test(tests, far_can_be_switched_on_in_mid_flight, 0, STORED_CAVES);
    tcase_add_test(tests, far_flies_generated_tight_and_forked_caves);
    tcase_add_test(tests, near_crashes_in_the_fork_caves);
    tcase_add_test(tests, near_and_lanes_can_fly_the_first_cave);
    tcase_add_test(tests, lanes_overruns_and_changes_the_line_count);
    tcase_add_test(tests, between_tiles_far_aligns_to_the_side_that_is_safe);
    tcase_add_test(tests, far_shoots_through_a_hedge_of_mines);
    tcase_add_test(tests, the_pilot_clears_each_shipped_cave_and_wins_the_pack);
    tcase_add_test(tests, far_flies_5000_rows_of_the_endless_cave_for_1000_seeds);
    tcase_add_test(tests, the_endless_cave_has_a_route_under_any_settings);
    return suite_run();
}
