/* Reading Auto Flight's maps, and the search that proves their routes. */
#include "support/caves.h"

#include <stdlib.h>

#define OUTER_GAPS "......############################......"
#define MINE_HEDGE "....********************************...."

/* Everything that the audit prints. The map's first row is on line 4. */
static const char *audit(const char *setting, const char *rows)
{
    struct problems problems = {.file = "cave", .all = fopen("problems", "w")};
    ck_assert(problems.all);
    flyer_audit(caves_match(setting, rows)->progress->level, &problems);
    fclose(problems.all);
    return read_file("problems");
}

START_TEST(a_bad_row_is_refused_with_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {".......................................", "39 columns"},
        {".........................................", "41 columns"},
        {".........#..............................", "column 10 does not mirror"},
        {"..............................#.........", "column 31 does not mirror"},
        {"#......................................#", "column 1 "},
        {"..F.....................................", "column 3 "},
        {"..........x.............................", "'x' at column 11"},
        {"..........█.............................", "'█' at column 11"},
        {"..........C.C...........................", "second checkpoint"},
        {"....###............", "a half row has 20 (and a whole row 40); add 1"},
        {"....###...............", "a half row has 20 (and a whole row 40); remove 2"},
        {"...####.............", "column 4 must be '.'"},
        {"  ....###............x", "'x' at column 22"},
        {"....###..........█", "'█' at column 18"},
        {"....###...C....c....", "second checkpoint at column 16"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct result result = shell(caves_script("", cases[i][0]), "overscan run");
        ck_assert_int_eq(result.status, 2);
        ck_assert_contains(result.err, ":4: ");
        ck_assert_contains(result.err, cases[i][1]);
    }
}
END_TEST

START_TEST(a_map_needs_a_row)
{
    ck_assert_int_eq(shell("game flyer\nmap Nothing\nend\n", "overscan run").status, 2);
}
END_TEST

START_TEST(shipped_and_stored_caves_have_nothing_to_report)
{
    const struct pack *pack = match_of("game flyer")->setup.pack;
    struct problems problems = {.file = "flyer", .all = stderr};
    for (int i = 0; i < pack->count; i++)
        flyer_audit(&pack->levels[i], &problems);
    flyer_audit(match_of("game flyer\nlevels endless")->progress->level, &problems);
    ck_assert_int_eq(problems.errors + problems.warnings, 0);
    for (int number = 0; number < STORED_CAVES; number++)
        ck_assert_str_eq(audit("frames-per-row 4", caves_stored(number)), "");
}
END_TEST

START_TEST(the_search_names_the_row_where_brute_force_finds_the_cave_closed)
{
    enum { ROWS = 40, FIRST_LINE = 4 };
    int closed = 0;
    for (int seed = 0; seed < 180; seed++) {
        const char *setting = format("frames-per-row %d", 4 + seed % 9);
        const char *rows = caves_scattered((uint64_t)seed, seed % 3, ROWS, 7 + seed % 8);
        const struct level *level = caves_match(setting, rows)->progress->level;
        const char *found = strstr(audit(setting, rows), "the cave closes here");
        ck_assert_int_eq(!found, caves_can_fly(level, SHIP_START_X, 0, level->rows));
        int row =
            found ? (int)strtol(read_file("problems") + strlen("cave:"), NULL, 10) - FIRST_LINE : 0;
        if (row >= SHIP_ROWS) {
            ck_assert(caves_can_fly(level, SHIP_START_X, 0, row - SHIP_ROWS));
            ck_assert(!caves_can_fly(level, SHIP_START_X, 0, row - SHIP_ROWS + 1));
            closed++;
        }
    }
    ck_assert(closed > 20 && closed < 160);
}
END_TEST

START_TEST(a_gap_out_of_reach_is_an_error_and_one_only_a_player_reaches_is_a_warning)
{
    const char *rows = OPEN_ROW " 11\n" OUTER_GAPS;
    ck_assert_contains(audit("frames-per-row 5", rows), "cave:5: the cave closes here");
    ck_assert_contains(audit("frames-per-row 6", rows), "cave:5: warning: a player can get past");
}
END_TEST

START_TEST(a_checkpoint_in_a_dead_end_is_an_error)
{
    const char *rows = OPEN_ROW " 30\n......#############C.#############......\n" OUTER_GAPS;
    ck_assert_contains(audit("", rows), "cave:5: no flight from this checkpoint");
}
END_TEST

START_TEST(a_way_that_must_be_shot_open_is_a_warning)
{
    ck_assert_contains(audit("", OPEN_ROW " 30\n" MINE_HEDGE), "cave:5: warning: the way past");
}
END_TEST

START_TEST(a_mine_on_one_side_troubles_only_the_pilot)
{
    const char *rows = OPEN_ROW " 30\n....*.############################......";
    ck_assert_contains(audit("", rows), "cave:5: warning: a player can get past");
}
END_TEST

START_TEST(the_fuel_warning_comes_exactly_when_the_ship_would_run_dry)
{
    const char *rows = OPEN_ROW " 30\n...................F....................\n" OPEN_ROW " 40";
    for (int fuel = 25; fuel < 60; fuel++) {
        for (int tank = 20; tank < 50; tank += 7) {
            const char *settings = format("fuel %d\ntank-fuel %d", fuel, tank);
            struct match *match = caves_match(settings, rows);
            let_pilot_play(match, 1000);
            bool warned = strstr(audit(settings, rows), "warning: a full load of fuel");
            ck_assert_msg(warned == (flyer_of(match)->crashes > 0), "%s", settings);
        }
    }
}
END_TEST

START_TEST(a_million_rows_with_checkpoints_are_searched_to_the_end)
{
    const char *rows = "...................C.................... 999999\n" SHUT_ROW;
    ck_assert_contains(audit("", rows), "cave:5: the cave closes here");
    ck_assert_str_eq(audit("", "...................C.................... 1000000"), "");
}
END_TEST

START_TEST(half_rows_give_the_hashes_and_the_recording_of_whole_rows)
{
    const char *whole = "....##............................##.... 12\n"
                        "....###...F....$...C.............###....\n"
                        "....##..*...D......##.............##.... 2\n"
                        "....##....................$.......##....\n"
                        "....####........................####.... 30";
    const char *halves = "....##.............. 12\n"
                         "....###...f....$...C\n"
                         "....##..*...D......# 2\n"
                         "....##....................$.......##....\n"
                         "....####............ 30";
    ck_assert_uint_eq(setup_pack_hash(&caves_match("", halves)->setup),
                      setup_pack_hash(&caves_match("", whole)->setup));
    const char *fly = "overscan run --trace --force --record r && grep -v ^recording r";
    struct result wanted = shell(format("%s\n500 auto\n", caves_script("", whole)), fly);
    ck_assert_contains(wanted.out, "expect status won");
    ck_assert_str_eq(shell(format("%s\n500 auto\n", caves_script("", halves)), fly).out,
                     wanted.out);
}
END_TEST

START_TEST(the_search_names_the_line_and_row_among_half_rows)
{
    const char *found = audit("", "....#............... 9\n" OPEN_ROW " 3\n....################");
    ck_assert_contains(found, "cave:6: the cave closes here");
    ck_assert_contains(found, "(row 13)");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("flyer maps");
    tcase_add_test(tests, a_bad_row_is_refused_with_its_line_and_cause);
    tcase_add_test(tests, a_map_needs_a_row);
    tcase_add_test(tests, shipped_and_stored_caves_have_nothing_to_report);
    tcase_add_test(tests, the_search_names_the_row_where_brute_force_finds_the_cave_closed);
    tcase_add_test(tests,
                   a_gap_out_of_reach_is_an_error_and_one_only_a_player_reaches_is_a_warning);
    tcase_add_test(tests, a_checkpoint_in_a_dead_end_is_an_error);
    tcase_add_test(tests, a_way_that_must_be_shot_open_is_a_warning);
    tcase_add_test(tests, a_mine_on_one_side_troubles_only_the_pilot);
    tcase_add_test(tests, the_fuel_warning_comes_exactly_when_the_ship_would_run_dry);
    tcase_add_test(tests, a_million_rows_with_checkpoints_are_searched_to_the_end);
    tcase_add_test(tests, half_rows_give_the_hashes_and_the_recording_of_whole_rows);
    tcase_add_test(tests, the_search_names_the_line_and_row_among_half_rows);
    return suite_run();
}
