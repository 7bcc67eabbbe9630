/* What brings a player back: progress, the daily game, ghosts and the result screen. */
#include "format/daily.h"
#include "match/rival.h"
#include "support/pty_games.h"

static void install_three_caves(void)
{
    must_run("mkdir -p " DATA "/levels");
    write_file(DATA "/levels/mine.txt",
               format("%s%s%s", straight_cave("One", SHORT_ROWS),
                      strstr(straight_cave("Two", LONG_ROWS), "map "),
                      strstr(straight_cave("Three", 2 * SHORT_ROWS), "map ")));
}

START_TEST(the_menu_marks_a_cleared_level_and_continues_after_it)
{
    install_three_caves();
    must_run("mkdir " DATA "/unranked && printf 'game flyer\nlevels mine\n1 fire\n99 -\n' | "
             "overscan run --record " DATA "/unranked/first.txt");
    struct pty *pty = pty_start("overscan");
    choose_row(pty, "Auto Flight");
    pty_await(pty, "Endless cave");
    ck_assert(!pty_shows(pty, "Continue"));
    choose_row(pty, "Pack");
    choose_row(pty, "mine");
    choose_row(pty, "Level  1 of 3 ★");
    pty_await(pty, format("★  One%36d", SHORT_ROWS));
    pty_await(pty, "2     Two");
    pty_type(pty, PRESS_ESCAPE);
    choose_row(pty, "Continue at level 2");
    pty_quit(launch(pty));
    ck_assert_contains(read_file(last_file(DATA "/unfinished/*")), "\nlevel 2\n");
}
END_TEST

START_TEST(the_menu_starts_the_slow_the_daily_and_the_endless_game)
{
    static const char *const offers[][2] = {{"Play slowly", "\nspeed 75\n"},
                                            {"Daily game", "\ndaily\n"},
                                            {"Endless cave", "\npack endless\n"}};
    struct pty *pty = pty_start("overscan");
    choose_row(pty, "Auto Flight");
    choose_row(pty, offers[_i][0]);
    pty_await_gone(pty, "How to play");
    pty_quit(launch(pty));
    ck_assert_contains(read_file(last_file(DATA "/unfinished/*")), offers[_i][1]);
}
END_TEST

START_TEST(the_daily_game_goes_by_the_utc_date_in_any_time_zone)
{
    ck_assert_int_eq(daily_day_at(1799193599), 20270105);
    ck_assert_int_eq(daily_day_at(1799193600), 20270106);
    const char *run = format("echo '300 auto' | TZ=%%s overscan %s --daily", catalog_names[_i]);
    int day = 0;
    do {
        day = daily_day_at(time(NULL));
        write_file("east", must_run(format(run, "EAST-14")));
        write_file("west", must_run(format(run, "WEST+12")));
    } while (day != daily_day_at(time(NULL)));
    ck_assert_str_eq(read_file("east"), read_file("west"));
    ck_assert_contains(shell("", "overscan bricks --daily --seed 5").err, "same for everybody");
}
END_TEST

START_TEST(a_daily_game_enters_the_table_of_its_day_and_a_later_race_does_not)
{
    write_file("script", format("%sseed 20270101\n1 fire\n", straight_cave("Day", SHORT_ROWS)));
    must_run("mkdir -p " DATA "/unfinished && overscan run --record made script && "
             "sed 's/^chosen-seed$/&\\ndaily/' made >" DATA "/unfinished/game.txt");
    struct pty *pty = pty_start("overscan resume");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "Place 1 of 1 in the day's table"));
    pty_type(pty, "g");
    pty_await(pty, "Ghost");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "Place 1 of 1 in the table of chosen seeds"));
    pty_quit(pty);
    ck_assert_contains(must_run("overscan scores --verify"), "Flight, daily game of 2027-01-01\n");
    ck_assert_contains(must_run("overscan scores --json"), "\"daily\":\"2027-01-01\"");
}
END_TEST

START_TEST(a_ghost_lends_its_pack_and_seed_and_changes_no_hash)
{
    const char *first = set_a_score();
    const char *seed = format("%.12s", strstr(read_file(first), "\nseed "));
    const char *commands[] = {format("overscan flyer --ghost %s", first),
                              format("%s --ghost best", short_flight()), "overscan"};
    struct pty *pty = pty_start(commands[_i]);
    if (_i == 2) {
        choose_row(pty, "Scores");
        choose_row(pty, "Auto Flight");
        pty_await(pty, "race it");
        pty_type(pty, PRESS_RIGHT);
    }
    pty_await(pty, "even");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "A dead heat with the ghost"));
    pty_quit(pty);
    ck_assert_contains(read_file(last_file(DATA "/scores/*.chosen-seeds/*")), seed);
    ck_assert_contains(must_run("overscan scores --verify"), "2 of 2 scores verified");
}
END_TEST

START_TEST(a_ghost_does_not_wait_where_its_player_waited)
{
    write_file("ghost", format("%s500 -\n1 fire\n40 -\n", straight_cave("Long", LONG_ROWS)));
    struct rival rival;
    ck_assert(rival_open(&rival, "ghost", &(struct choices){0}, &(struct problems){0}));
    struct match player;
    struct setup setup = rival_setup(&rival);
    match_start(&player, &setup);
    for (int tick = 0; tick <= 40; tick++) {
        ck_assert(!rival_ghost(&rival, WHITE).has_left);
        hold(&player, 1, tick ? 0 : HELD_FIRE);
        rival_keep_pace(&rival);
        ck_assert_int_eq(rival_ghost(&rival, WHITE).progress->score, player.progress->score);
    }
    ck_assert_int_gt(player.progress->score, 0);
    ck_assert(rival_ghost(&rival, WHITE).has_left);
    match_free(&player);
    rival_close(&rival);
}
END_TEST

START_TEST(a_ghost_that_cannot_be_raced_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"flyer --ghost best", "no ghost yet"},
        {"flyer --ghost absent", "absent"},
        {"flyer --ghost bricks", "plays Brick Bash"},
        {"bricks --ghost bricks --seed 2", "brings its own"},
        {"bricks --ghost lesson", "no ghosts"},
        {"bricks --ghost damaged", "damaged:3"},
        {"host --data d --player Ann", "guests can name no files"}};
    write_file("bricks", "game bricks\n9 fire\n");
    write_file("lesson", "game bricks\nrules lesson\n9 fire\n");
    write_file("damaged", "game bricks\n9 fire\nexpect score 77\n");
    struct pty *pty =
        pty_start(format("SSH_ORIGINAL_COMMAND='bricks --ghost bricks' overscan %s", cases[_i][0]));
    ck_assert_int_eq(pty_finish(pty), OUTCOME_ERROR);
    ck_assert_contains(pty_output(pty), cases[_i][1]);
}
END_TEST

START_TEST(the_result_compares_the_game_with_the_best_and_offers_the_last_level_again)
{
    write_file("pack.txt", format("game flyer\nlives 1\n%smap Wall\n%s 9\n%s\nend\n",
                                  strchr(straight_cave("Hop", SHORT_ROWS), '\n'),
                                  "....#..............................#....",
                                  "......############################......"));
    struct pty *pty = pty_start("overscan flyer --levels pack.txt " FAST);
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "Your first score here"));
    pty_type(pty, "r");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "Equal to your best"));
    pty_await(pty, "Place 2 of 2");
    pty_await(pty, "c go on from level 2");
    pty_type(pty, "c");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "Your first score here"));
    pty_quit(pty);
    ck_assert_contains(must_run("overscan scores"), "from level 2");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("coming back");
    tcase_add_test(tests, the_menu_marks_a_cleared_level_and_continues_after_it);
    tcase_add_loop_test(tests, the_menu_starts_the_slow_the_daily_and_the_endless_game, 0, 3);
    tcase_add_loop_test(tests, the_daily_game_goes_by_the_utc_date_in_any_time_zone, 0, GAME_COUNT);
    tcase_add_test(tests, a_daily_game_enters_the_table_of_its_day_and_a_later_race_does_not);
    tcase_add_loop_test(tests, a_ghost_lends_its_pack_and_seed_and_changes_no_hash, 0, 3);
    tcase_add_test(tests, a_ghost_does_not_wait_where_its_player_waited);
    tcase_add_loop_test(tests, a_ghost_that_cannot_be_raced_is_refused_with_the_cause, 0, 7);
    tcase_add_test(tests,
                   the_result_compares_the_game_with_the_best_and_offers_the_last_level_again);
    return suite_run();
}
