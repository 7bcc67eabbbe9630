/* Brick Bash's daily game. */
#include "support/bricks.h"

#include "format/daily.h"

enum { DAYS = 365, NEW_YEAR_2027 = 1798761600, DAY_SECONDS = 24 * 60 * 60 };
enum { MOST_TICKS = 4 * 60 * 60 };

static struct match *match_of_day(int days_after_new_year)
{
    struct text pack = {0};
    int day = daily_day_at(NEW_YEAR_2027 + (time_t)days_after_new_year * DAY_SECONDS);
    daily_write_pack(&bricks_game, day, &pack);
    struct match *match = match_of(text_string(&pack));
    text_free(&pack);
    ck_assert_int_eq(match->setup.seed, day);
    return match;
}

static uint64_t hash_of(const struct match *match)
{
    return pack_hash(match->progress->pack, bricks_game.settings, bricks_game.setting_count,
                     "standard");
}

START_TEST(each_day_of_a_year_is_sound_and_new_and_the_pilot_clears_it)
{
    static uint64_t hashes[DAYS];
    struct problems problems = {.file = "daily", .all = fopen("audit", "w")};
    for (int day = 0; day < DAYS; day++) {
        struct match *match = match_of_day(day);
        const struct pack *pack = match->progress->pack;
        for (int level = 0; level < pack->count; level++)
            bricks_game.audit_level(&pack->levels[level], &problems);
        hashes[day] = hash_of(match);
        int earlier = 0;
        while (hashes[earlier] != hashes[day])
            earlier++;
        ck_assert_int_eq(earlier, day);
        let_pilot_play(match, MOST_TICKS);
        ck_assert_msg(match->progress->status == STATUS_WON, "day %d is not cleared", day);
    }
    fclose(problems.all);
    ck_assert_str_eq(read_file("audit"), "");
}
END_TEST

/* Two machines or two releases that disagreed would have two tables for one day. */
START_TEST(a_day_has_the_same_walls_everywhere)
{
    ck_assert_uint_eq(hash_of(match_of_day(5)), 14630557453099844096U);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("bricks daily");
    tcase_add_test(tests, each_day_of_a_year_is_sound_and_new_and_the_pilot_clears_it);
    tcase_add_test(tests, a_day_has_the_same_walls_everywhere);
    return suite_run();
}
