/* What the lines of a script mean. */
#include "support/support.h"

#define OPEN_ROW "........................................"
#define WALL "map\n......d.......\nend\n"

static const char *hash_of(const char *script)
{
    return report_text(run_script(script), "hash");
}

static const char *const same_scripts[] = {
    "overscan 1\ngame flyer\nseed 1\nfuel 9\nmap A\n" OPEN_ROW " 2\nend\n3 right fire\n2 -\n",
    "GAME Flyer\nFUEL 9\nMap A\n" OPEN_ROW " 2\nEND\n3 Right FIRE\n2 -\nEXPECT STATUS Playing\n",
    "\xef\xbb\xbfgame flyer\r\nfuel 9\r\nmap “A”\r\n" OPEN_ROW " 2\r\nend\r\n3 right fire\r\n2 -",
    "\n\tgame\tflyer \n\n fuel  9\nmap\n\n\t" OPEN_ROW "\t2 \n end \n 3\tfire\tright\n\n2 –\n\n",
    "# a\ngame flyer#b\nfuel 9 # c\nmap # d\n" OPEN_ROW " 2\nend # e\n3 right fire#f\n#\n2 - # g\n",
    "game flyer\nfuel 9\nmap\n" OPEN_ROW "\n" OPEN_ROW
    "\nend\n1 right fire\n0 left\n02 fire right\n2 -\n",
};

START_TEST(case_blanks_comments_and_line_ends_change_nothing)
{
    ck_assert_str_eq(run_script(same_scripts[_i]), run_script(same_scripts[0]));
    ck_assert_int_eq(report_int(run_script(same_scripts[_i]), "ticks"), 5);
}
END_TEST

START_TEST(a_game_is_ready_until_fire_or_auto)
{
    run_script(format("game %s\n300 -\n9 left up\nexpect status ready\nexpect ticks 309\n"
                      "1 fire\nexpect status playing\nexpect piloted false\n"
                      "game %s\n1 auto\nexpect status playing\nexpect piloted true\n",
                      catalog_names[_i], catalog_names[_i]));
}
END_TEST

START_TEST(opposite_directions_cancel)
{
    const char *start = format("game %s\n1 fire\n", catalog_names[_i]);
    const char *still = hash_of(format("%s20 -\n", start));
    ck_assert_str_eq(hash_of(format("%s20 left right up down\n", start)), still);
    ck_assert_str_ne(hash_of(format("%s20 left\n", start)), still);
}
END_TEST

START_TEST(the_seed_is_1_unless_given_and_it_matters)
{
    const char *game = catalog_names[_i];
    const char *unseeded = hash_of(format("game %s\n500 auto\n", game));
    ck_assert_str_eq(hash_of(format("game %s\nseed 1\n500 auto\n", game)), unseeded);
    ck_assert_str_ne(hash_of(format("game %s\nseed 4294967297\n500 auto\n", game)), unseeded);
}
END_TEST

START_TEST(looking_and_splitting_a_line_change_nothing)
{
    const char *game = catalog_names[_i];
    const char *looked = run_script(
        format("game %s\n%s", game, repeated("100 auto\nscreen\nexpect ranked true\n", 2)));
    ck_assert_str_eq(from_line(looked, 49), run_script(format("game %s\n200 auto\n", game)));
}
END_TEST

START_TEST(a_screen_is_24_lines_of_80_ascii_characters)
{
    const char *out = run_script(format("game %s\n400 auto\nscreen\n", catalog_names[_i]));
    ck_assert_int_eq(count_lines(out), 25);
    for (int i = 0; i < 24 * 81; i++)
        ck_assert(i % 81 == 80 ? out[i] == '\n' : out[i] >= ' ' && out[i] <= '~');
    ck_assert_contains(out, "AUTO");
}
END_TEST

START_TEST(controls_last_for_their_line)
{
    const char *out = run_script("game bricks\n1 aim 60 0\nprint\n50 -\nprint\n50 aim 60 0\n");
    ck_assert_int_eq(report_int(from_line(out, 2), "state.paddle"),
                     report_int(out, "state.paddle"));
    ck_assert_int_gt(report_int(out, "state.paddle"), 60);
    ck_assert_int_eq(report_int(from_line(out, 3), "state.paddle"), 60);
}
END_TEST

START_TEST(a_setting_holds_for_later_maps_of_its_own_game)
{
    run_script("game bricks\npaddle-width 80\n" WALL WALL "paddle-width 20\n" WALL
               "expect state.width 80\n1 skip\nexpect state.width 80\n1 skip\n"
               "expect state.width 20\n"
               "game bricks\n" WALL "expect state.width 40\n");
}
END_TEST

START_TEST(ticks_after_the_end_are_skipped_but_still_read)
{
    const char *won = "game flyer\nmap\n" OPEN_ROW "\nend\n1000000000 auto\nexpect status won\n";
    ck_assert_str_eq(run_script(format("%s%s", won, repeated("1000000000 retry\n", 1000))),
                     run_script(won));
    assert_refused(format("%s1 lfet\n", won), 7, "'left'");
}
END_TEST

START_TEST(retry_starts_again_and_the_ticks_go_on)
{
    run_script("game bricks\nlevel 2\n3000 auto\n1 retry\nexpect score 0\nexpect level 2\n"
               "expect status ready\nexpect ticks 3001\n");
}
END_TEST

START_TEST(the_pilot_restarts_the_lesson_after_a_miss)
{
    run_script("game bricks\nrules lesson\n1 fire\n300 left\nexpect state.missed 1\n"
               "300 auto\nexpect state.missed 0\nexpect state.served 1\n");
}
END_TEST

START_TEST(skip_leaves_a_level_unranked_and_cannot_win)
{
    run_script(format("game %s\n1 fire\nexpect ranked true\n1 skip\nexpect level 2\n"
                      "expect status ready\nexpect ranked false\n1 retry\nexpect ranked false\n"
                      "10000 skip\nexpect status over\n",
                      catalog_names[_i]));
}
END_TEST

START_TEST(each_game_of_a_stream_is_reported_and_starts_afresh)
{
    const char *out = run_script("game quantum\nseed 5\ntv pal\n9 auto\ngame bricks\n"
                                 "overscan 1\ngame quantum\n9 auto\n");
    ck_assert_int_eq(report_int(out, "cycles.budget"), 6156);
    ck_assert_int_eq(report_int(from_line(out, 2), "ticks"), 0);
    ck_assert_str_eq(from_line(out, 3), run_script("game quantum\n9 auto\n"));
    ck_assert_str_eq(run_script("# nothing\n"), "");
}
END_TEST

START_TEST(a_mismatch_names_its_line_and_stops_with_status_1)
{
    struct result result = shell("game bricks\nprint\nexpect lives 40\nprint\n", "overscan run");
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.err, "<stdin>:3: expected lives 40, but it is 4\n");
    ck_assert_int_eq(count_lines(result.out), 1);
    ck_assert_int_eq(shell("game bricks\nexpect status rea", "overscan run").status, 1);
}
END_TEST

START_TEST(an_expected_row_may_hold_hashes_and_its_case_counts)
{
    const char *start = "game bricks\nmap\nff##ff........\n#.............\nend\n";
    run_script(format("%sexpect state.bricks.0 ff##ff........ # comment\n"
                      "expect STATE.bricks.1 #.............\n"
                      "expect state.bricks.1 \"#.............\"\n"
                      "expect state.remaining 4#comment\n",
                      start));
    ck_assert_int_eq(
        shell(format("%sexpect state.bricks.0 FF##FF........\n", start), "overscan run").status, 1);
}
END_TEST

START_TEST(a_report_is_json_with_the_promised_keys)
{
    write_file("keys.py", "import json, sys\n"
                          "for line in sys.stdin:\n"
                          "    report = json.loads(line)\n"
                          "print(*report, *report['cycles'])\n");
    struct result result = shell(format("game %s\n2000 auto\n", catalog_names[_i]),
                                 "overscan run --trace | python3 keys.py");
    ck_assert_str_eq(result.out, "game rules ticks status score lives level hash cycles piloted "
                                 "ranked state budget last mean worst overruns pilot_worst\n");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("script");
    tcase_add_loop_test(tests, case_blanks_comments_and_line_ends_change_nothing, 0,
                        COUNT_OF(same_scripts));
    tcase_add_loop_test(tests, a_game_is_ready_until_fire_or_auto, 0, GAME_COUNT);
    tcase_add_loop_test(tests, opposite_directions_cancel, 0, GAME_COUNT);
    tcase_add_loop_test(tests, the_seed_is_1_unless_given_and_it_matters, 0, GAME_COUNT);
    tcase_add_loop_test(tests, looking_and_splitting_a_line_change_nothing, 0, GAME_COUNT);
    tcase_add_loop_test(tests, a_screen_is_24_lines_of_80_ascii_characters, 0, GAME_COUNT);
    tcase_add_test(tests, controls_last_for_their_line);
    tcase_add_test(tests, a_setting_holds_for_later_maps_of_its_own_game);
    tcase_add_test(tests, ticks_after_the_end_are_skipped_but_still_read);
    tcase_add_test(tests, retry_starts_again_and_the_ticks_go_on);
    tcase_add_test(tests, the_pilot_restarts_the_lesson_after_a_miss);
    tcase_add_loop_test(tests, skip_leaves_a_level_unranked_and_cannot_win, 0, GAME_COUNT);
    tcase_add_test(tests, each_game_of_a_stream_is_reported_and_starts_afresh);
    tcase_add_test(tests, a_mismatch_names_its_line_and_stops_with_status_1);
    tcase_add_test(tests, an_expected_row_may_hold_hashes_and_its_case_counts);
    tcase_add_loop_test(tests, a_report_is_json_with_the_promised_keys, 0, GAME_COUNT);
    return suite_run();
}
