/* Auto Flight's daily game. */
#include "format/daily.h"
#include "support/caves.h"

enum { DAYS = 365, TICKS_A_MINUTE = 3600 };

static int day_after(int days)
{
    const time_t new_year_2027 = 1798761600;
    return daily_day_at(new_year_2027 + (time_t)days * 24 * 60 * 60);
}

static struct match *match_on(int day)
{
    struct text pack = {0};
    daily_write_pack(&flyer_game, day, &pack);
    struct match *match = match_of(text_string(&pack));
    text_free(&pack);
    return match;
}

static uint64_t hash_of(const struct match *match)
{
    return pack_hash(match->setup.pack, flyer_game.settings, flyer_game.setting_count, "standard");
}

/* Of the walls alone. */
static uint64_t shape_of(const struct level *level)
{
    uint64_t shape = 0;
    for (int i = 0; i < level->rows; i++)
        shape = rng_scramble(shape + playfield_tiles(row_walls(level_row(level, i))));
    return shape;
}

START_TEST(every_day_passes_the_audit_and_the_pilot_clears_it_in_one_to_two_minutes)
{
    for (int days = 0; days < DAYS; days++) {
        int day = day_after(days);
        struct match *match = match_on(day);
        struct problems problems = {.file = "daily", .all = stderr};
        for (int i = 0; i < match->setup.pack->count; i++)
            flyer_audit(&match->setup.pack->levels[i], &problems);
        ck_assert_msg(!problems.errors && !problems.warnings, "%d fails the audit", day);
        ck_assert_int_eq(match->setup.seed, day);
        let_pilot_play(match, 2 * (int64_t)TICKS_A_MINUTE);
        ck_assert_msg(match->progress->status == STATUS_WON && !flyer_of(match)->crashes,
                      "the pilot fails on %d", day);
        ck_assert_int_ge(match->progress->ticks, TICKS_A_MINUTE);
    }
}
END_TEST

START_TEST(days_differ_in_their_caves_speeds_and_contents)
{
    uint64_t shapes[DAYS];
    int new_speeds = 0;
    int new_contents = 0;
    const struct level *before = match_on(day_after(-1))->setup.pack->levels;
    for (int days = 0; days < DAYS; days++) {
        const struct level *level = match_on(day_after(days))->setup.pack->levels;
        shapes[days] = shape_of(level);
        for (int earlier = 0; earlier < days; earlier++)
            if (shapes[earlier] == shapes[days])
                ck_abort_msg("%d repeats %d", day_after(days), day_after(earlier));
        new_speeds +=
            level->settings[FLYER_FRAMES_PER_ROW] != before->settings[FLYER_FRAMES_PER_ROW];
        new_contents += row_map_holds(level) != row_map_holds(before);
        before = level;
    }
    ck_assert_int_gt(new_speeds, DAYS / 3);
    ck_assert_int_gt(new_contents, DAYS / 2);
}
END_TEST

START_TEST(a_flight_that_dives_finishes_with_more_points)
{
    struct match *cruising = match_on(20270106);
    struct match *diving = match_on(20270106);
    hold(diving, 16, HELD_FIRE | HELD_DOWN);
    let_pilot_play(cruising, 2 * (int64_t)TICKS_A_MINUTE);
    let_pilot_play(diving, 2 * (int64_t)TICKS_A_MINUTE);
    ck_assert_int_eq(diving->progress->status, STATUS_WON);
    ck_assert_int_gt(diving->progress->score, cruising->progress->score);
}
END_TEST

/* Players on different machines and releases must get the same game. */
START_TEST(a_day_always_has_the_same_pack)
{
    ck_assert_uint_eq(hash_of(match_on(20270106)), 3980960723495810584U);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("flyer daily");
    tcase_add_test(tests, every_day_passes_the_audit_and_the_pilot_clears_it_in_one_to_two_minutes);
    tcase_add_test(tests, days_differ_in_their_caves_speeds_and_contents);
    tcase_add_test(tests, a_flight_that_dives_finishes_with_more_points);
    tcase_add_test(tests, a_day_always_has_the_same_pack);
    return suite_run();
}
