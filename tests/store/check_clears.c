/* Which levels count as cleared, and what outlives the recordings. */
#include "format/daily.h"
#include "store/clears.h"
#include "store/quota.h"
#include "support/pty_games.h"

#define GUEST "0123456789abcdef"

static const struct home home = {.data = ".", .own = "own", .guest_id = GUEST};

static const char *caves(int first_rows)
{
    return format("%s%s", straight_cave("One", first_rows),
                  strstr(straight_cave("Two", 2 * SHORT_ROWS), "map "));
}

static void record(const char *name, const char *lines)
{
    write_file("script", format("%s%s", caves(SHORT_ROWS), lines));
    must_run(format("mkdir -p own/unranked && overscan run script --record own/unranked/%s", name));
}

/* For each of the two levels: - if it is not cleared, and else its best. */
static const char *marks(const char *pack)
{
    const struct setup *setup = &match_of(pack)->setup;
    const char *text = "";
    struct clears clears;
    clears_load(&clears, &home);
    for (int level = 1; level <= 2; level++)
        text = clears_has(&clears, setup, level)
                   ? format("%s %lld", text, (long long)clears_best(&clears, setup, level))
                   : format("%s -", text);
    clears_free(&clears);
    return text + 1;
}

START_TEST(a_level_counts_if_the_player_cleared_it_unaided)
{
    static const char *const cases[][2] = {{"5 fire\n", "- -"},
                                           {"40 fire\n", "7 -"},
                                           {"400 fire\n", "7 14"},
                                           {"level 2\n400 fire\n", "- 14"},
                                           {"400 auto\n", "- -"},
                                           {"40 fire\n400 auto\n", "7 -"},
                                           {"1 skip\n400 fire\n", "- 14"},
                                           {"speed 50\n40 fire\n", "-1 -"}};
    record("game.txt", cases[_i][0]);
    ck_assert_str_eq(marks(caves(SHORT_ROWS)), cases[_i][1]);
}
END_TEST

START_TEST(an_edited_level_stays_cleared_but_loses_its_best)
{
    record("game.txt", "400 fire\n");
    ck_assert_str_eq(marks(caves(SHORT_ROWS + 1)), "-1 14");
}
END_TEST

START_TEST(progress_outlives_the_recordings_that_the_quota_deletes)
{
    record("a.txt", "40 fire\n");
    must_run(format("truncate -s %d own/unranked/b", QUOTA_KEPT_BYTES));
    ck_assert(quota_make_room(&home, NULL));
    ck_assert_int_eq(count_files("own/unranked/a.txt"), 0);
    ck_assert_str_eq(marks(caves(SHORT_ROWS)), "7 -");
    record("c.txt", "level 2\n400 fire\n");
    ck_assert_str_eq(marks(caves(SHORT_ROWS)), "7 14");
}
END_TEST

START_TEST(damaged_notes_are_made_again)
{
    record("game.txt", "400 fire\n");
    write_file("own/progress", _i ? "99999999999\n" : format("%ld\nzzz\n", (long)time(NULL) + 1));
    ck_assert_str_eq(marks(caves(SHORT_ROWS)), "7 14");
}
END_TEST

static const char *enter(int days_ago, const char *guest)
{
    const char *table = format("scores/flyer.manual.standard.%016d.1.100.ntsc.daily-%d", 1,
                               daily_day_at(time(NULL) - (time_t)days_ago * 86400));
    const char *path = format("%s/9-20270101T000000Z-flyer-1-1%s.txt", table, guest);
    must_run(format("mkdir -p %s && touch %s", table, path));
    return path;
}

START_TEST(guests_scores_of_old_days_go_and_the_hosts_own_stay)
{
    const char *recent = enter(QUOTA_DAYS - 1, "-" GUEST);
    const char *hosts = enter(QUOTA_DAYS + 1, "");
    enter(QUOTA_DAYS + 1, "-ffffffffffffffff");
    enter(QUOTA_DAYS + 2, "-" GUEST);
    ck_assert(quota_make_room(&home, NULL));
    ck_assert_int_eq(count_files("scores/*"), 2);
    ck_assert_int_eq(count_files("scores/*/*"), 2);
    ck_assert(count_files(recent) && count_files(hosts));
}
END_TEST

START_TEST(tables_of_release_1_are_called_an_earlier_edition)
{
    must_run("mkdir -p d/scores/flyer.manual.standard.3fba7728745c7557.1.100.ntsc && "
             "cd d/scores/* && touch 9-20270101T000000Z-flyer-1-1.txt");
    ck_assert_contains(must_run("overscan scores --data d"),
                       "Auto Flight, earlier edition (1.0)\n");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("clears");
    tcase_add_loop_test(tests, a_level_counts_if_the_player_cleared_it_unaided, 0, 8);
    tcase_add_test(tests, an_edited_level_stays_cleared_but_loses_its_best);
    tcase_add_test(tests, progress_outlives_the_recordings_that_the_quota_deletes);
    tcase_add_loop_test(tests, damaged_notes_are_made_again, 0, 2);
    tcase_add_test(tests, guests_scores_of_old_days_go_and_the_hosts_own_stay);
    tcase_add_test(tests, tables_of_release_1_are_called_an_earlier_edition);
    return suite_run();
}
