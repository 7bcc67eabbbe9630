/* The menu, the settings, and what can be done from a paused or finished game. */
#include "support/pty_games.h"

static void install_two_caves(void)
{
    must_run("mkdir -p " DATA "/levels");
    const char *second = strstr(straight_cave("Second Cave", LONG_ROWS), "map ");
    write_file(DATA "/levels/mine.txt",
               format("%s%s", straight_cave("First Cave", LONG_ROWS), second));
}

START_TEST(the_menu_offers_everything_and_quits_cleanly)
{
    static const char *const items[] = {"Brick Bash", "Auto Flight", "Quantum Loop", "Resume",
                                        "Scores",     "Replays",     "Settings"};
    struct pty *pty = pty_start("overscan");
    for (int i = 0; i < COUNT_OF(items); i++)
        pty_await(pty, items[i]);
    choose_row(pty, "Help");
    pty_await(pty, "Every game is recorded");
    pty_type(pty, " ");
    pty_await_gone(pty, "Every game is recorded");
    choose_row(pty, "Quit");
    ck_assert_int_eq(pty_finish(pty), 0);
    pty_assert_as_found(pty);
    ck_assert_int_eq(count_files(DATA "/*/*"), 0);
}
END_TEST

START_TEST(an_installed_pack_and_its_level_are_chosen_from_the_menu)
{
    install_two_caves();
    struct pty *pty = pty_start("overscan");
    choose_row(pty, "Auto Flight");
    choose_row(pty, "Pack");
    choose_row(pty, "mine");
    choose_row(pty, "Level");
    choose_row(pty, "    2     Second Cave");
    choose_row(pty, "Play");
    pty_quit(launch(pty));
    const char *recording = last_file(DATA "/unfinished/*");
    ck_assert_contains(read_file(recording), "\npack mine\n");
    ck_assert_int_eq(report_int(replay(recording), "level"), 2);
}
END_TEST

START_TEST(the_menu_resumes_the_last_game)
{
    const char *recording = leave_a_game();
    int64_t score = report_int(replay(recording), "score");
    struct pty *pty = pty_start("overscan");
    choose_row(pty, "Resume");
    PTY_AWAIT(pty, pty_shows(pty, "as you left it") && shown_score(pty) == score);
    pty_type(pty, " ");
    await_flight(pty);
    pty_quit(pty);
    ck_assert_int_gt(report_int(replay(recording), "score"), score);
}
END_TEST

START_TEST(the_menu_passes_over_a_damaged_game_and_a_hang_up_then_changes_no_file)
{
    const char *good = leave_a_game();
    const char *before = read_file(good);
    write_file(DATA "/unfinished/damaged.txt", format("%sgarbage\n", before));
    struct pty *pty = pty_start("overscan");
    choose_row(pty, "Resume");
    pty_await(pty, "garbage");
    pty_type(pty, " ");
    pty_await(pty, "as you left it");
    pty_hang_up(pty);
    pty_finish(pty);
    ck_assert_str_eq(read_file(good), before);
    ck_assert_str_eq(read_file(DATA "/unfinished/damaged.txt"), format("%sgarbage\n", before));
}
END_TEST

START_TEST(a_score_is_watched_from_its_table)
{
    set_a_score();
    struct pty *pty = pty_start("overscan");
    choose_row(pty, "Scores");
    choose_row(pty, "Auto Flight, pack short");
    pty_await(pty, "Place");
    pty_type(pty, PRESS_ENTER);
    PTY_AWAIT(pty, shown_score(pty) == SHORT_ROWS);
    pty_quit(pty);
}
END_TEST

START_TEST(a_rebound_key_is_saved_beside_the_users_own_lines_and_works)
{
    must_run("mkdir -p .config/overscan && echo '# mine' >" SETTINGS_FILE);
    struct pty *menu = pty_start("overscan");
    choose_row(menu, "Settings");
    choose_row(menu, "Flashing");
    choose_row(menu, "Key: fire");
    pty_await(menu, "Press the key");
    pty_type(menu, "x");
    pty_await(menu, "x Space");
    pty_quit(menu);
    ck_assert_str_eq(read_file(SETTINGS_FILE), "# mine\nflash off\nkey-fire x Space\n");

    struct pty *game = pty_start(long_flight());
    pty_await(game, "x to launch");
    PTY_TYPE_UNTIL(game, "x", shown_score(game) > 0);
    pty_quit(game);
}
END_TEST

START_TEST(damaged_settings_are_named_and_left_as_they_are)
{
    must_run("mkdir -p .config/overscan && printf 'flash off\\nflsah on\\n' >" SETTINGS_FILE);
    struct pty *pty = pty_start("overscan");
    ck_assert_int_eq(pty_finish(pty), 2);
    ck_assert_contains(pty_output(pty), SETTINGS_FILE ":2: ");
    ck_assert_str_eq(read_file(SETTINGS_FILE), "flash off\nflsah on\n");
    pty_assert_as_found(pty);
}
END_TEST

START_TEST(an_edited_pack_is_reloaded_as_a_new_game_and_a_broken_one_explains_itself)
{
    struct pty *pty = launch(pty_start(long_flight()));
    pause_game(pty);
    write_file("long.txt", "game flyer\nmap Broken\n...\nend\n");
    press_and_confirm(pty, "e");
    pty_await(pty, "long.txt:3: ");
    write_file("long.txt", straight_cave("Mended", LONG_ROWS));
    pty_type(pty, " ");
    press_and_confirm(pty, "e");
    PTY_AWAIT(pty, pty_shows(pty, "Mended") && shown_score(pty) == 0);
    pty_quit(launch(pty));
    ck_assert_contains(read_file(last_file(DATA "/unranked/*")), "map Long Haul\n");
    ck_assert_contains(read_file(last_file(DATA "/unfinished/*")), "map Mended\n");
}
END_TEST

START_TEST(skipping_a_level_leaves_the_game_unranked)
{
    install_two_caves();
    struct pty *pty = launch(pty_start("overscan flyer --levels mine " FAST));
    pause_game(pty);
    press_and_confirm(pty, "n");
    pty_await(pty, "Second Cave");
    pause_game(pty);
    press_and_confirm(pty, "n");
    pty_await(pty, "Unranked");
    pty_quit(pty);
    ck_assert_int_eq(count_files(DATA "/scores/*/*"), 0);
    ck_assert_str_eq(report_text(replay(last_file(DATA "/unranked/*")), "ranked"), "false");
}
END_TEST

START_TEST(a_name_entered_on_the_result_screen_goes_on_this_score_and_the_next)
{
    struct pty *pty = launch(pty_start(short_flight()));
    pty_await(pty, "Place 1 of 1 in the table");
    pty_type(pty, PRESS_ENTER);
    pty_await(pty, "YOUR NAME");
    pty_type(pty, "Zoë #1x\177" PRESS_ENTER);
    pty_await(pty, "change name");
    pty_type(pty, "r");
    PTY_AWAIT(pty, shown_score(pty) == 0);
    launch(pty);
    PTY_AWAIT(pty, count_files(DATA "/scores/*/*") == 2);
    pty_quit(pty);
    ck_assert_str_eq(must_run("overscan scores --verify | grep -c ' Zoë #1$'"), "2\n");
    ck_assert_contains(read_file(set_a_score()), "Zoë #1");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("arcade");
    tcase_add_test(tests, the_menu_offers_everything_and_quits_cleanly);
    tcase_add_test(tests, an_installed_pack_and_its_level_are_chosen_from_the_menu);
    tcase_add_test(tests, the_menu_resumes_the_last_game);
    tcase_add_test(tests, the_menu_passes_over_a_damaged_game_and_a_hang_up_then_changes_no_file);
    tcase_add_test(tests, a_score_is_watched_from_its_table);
    tcase_add_test(tests, a_rebound_key_is_saved_beside_the_users_own_lines_and_works);
    tcase_add_test(tests, damaged_settings_are_named_and_left_as_they_are);
    tcase_add_test(tests,
                   an_edited_pack_is_reloaded_as_a_new_game_and_a_broken_one_explains_itself);
    tcase_add_test(tests, skipping_a_level_leaves_the_game_unranked);
    tcase_add_test(tests, a_name_entered_on_the_result_screen_goes_on_this_score_and_the_next);
    return suite_run();
}
