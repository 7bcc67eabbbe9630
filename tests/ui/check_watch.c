/* `overscan watch`, and scripts that are shown on screen. */
#include "support/pty_games.h"

#define PRESS_HOME "\033[H"
#define PRESS_END "\033[F"
#define PRESS_PAGE_UP "\033[5~"
#define PRESS_PAGE_DOWN "\033[6~"

enum { ROWS_PER_SECOND = 60 / TICKS_PER_ROW, HOUR = 3600 };

/* An hour's flight, paused at its start. */
static struct pty *watch_an_hour(void)
{
    write_file("script.txt",
               format("%s1 fire\n999999 -\n", straight_cave("An Hour", HOUR * ROWS_PER_SECOND)));
    must_run("overscan run --record hour.txt script.txt");
    struct pty *pty = pty_start("overscan watch hour.txt");
    pty_await(pty, "SCORE");
    pty_type(pty, " " PRESS_HOME);
    PTY_AWAIT(pty, pty_shows(pty, "paused") && pty_shows(pty, " 0:00 / ") && !shown_score(pty));
    return pty;
}

static void await_second(struct pty *pty, int second)
{
    PTY_AWAIT(pty, shown_score(pty) == second * ROWS_PER_SECOND);
}

START_TEST(seeking_goes_both_ways)
{
    static const struct {
        const char *key;
        int second;
    } seeks[] = {{PRESS_RIGHT, 5}, {PRESS_PAGE_DOWN, 65}, {PRESS_LEFT, 60},
                 {"5", HOUR / 2},  {PRESS_END, HOUR},     {PRESS_PAGE_UP, HOUR - 60},
                 {"1", HOUR / 10}, {"4", HOUR * 4 / 10},  {PRESS_HOME PRESS_LEFT, 0}};
    struct pty *pty = watch_an_hour();
    for (int i = 0; i < COUNT_OF(seeks); i++) {
        pty_type(pty, seeks[i].key);
        await_second(pty, seeks[i].second);
    }
    pty_quit(pty);
}
END_TEST

START_TEST(a_step_is_one_tick_either_way)
{
    struct pty *pty = watch_an_hour();
    pty_type(pty, "........");
    PTY_AWAIT(pty, shown_score(pty) == 8 / TICKS_PER_ROW);
    pty_type(pty, ",");
    PTY_AWAIT(pty, shown_score(pty) == 7 / TICKS_PER_ROW);
    pty_quit(pty);
}
END_TEST

START_TEST(the_speed_doubles_and_halves_and_play_runs_to_the_end)
{
    struct pty *pty = watch_an_hour();
    pty_type(pty, PRESS_DOWN);
    pty_await(pty, "1/2");
    pty_type(pty, PRESS_UP PRESS_UP PRESS_UP PRESS_UP PRESS_UP PRESS_UP PRESS_UP);
    pty_await(pty, "x32");
    pty_type(pty, PRESS_END PRESS_LEFT PRESS_LEFT " ");
    pty_await(pty, " end ");
    await_second(pty, HOUR);
    pty_quit(pty);
}
END_TEST

START_TEST(a_game_in_progress_is_followed_to_its_end)
{
    struct pty *player = launch(pty_start(format("%s --record live.txt", long_flight())));
    struct pty *watcher = pty_start("overscan watch live.txt");
    PTY_AWAIT(watcher, shown_score(watcher) >= 0);
    int64_t recorded = report_int(replay("live.txt"), "score");
    PTY_AWAIT(player, shown_score(watcher) > recorded);
    pause_game(player);
    press_and_confirm(player, "n");
    PTY_AWAIT(player, count_files(DATA "/unranked/*"));
    int64_t last = report_int(replay("live.txt"), "score");
    PTY_TYPE_UNTIL(watcher, PRESS_END, shown_score(watcher) == last);
    pty_quit(watcher);
    pty_quit(player);
}
END_TEST

START_TEST(a_file_that_is_rewritten_meanwhile_is_not_followed)
{
    const char *heading = straight_cave("Cave", LONG_ROWS);
    write_file("game.txt", format("%s1 fire\n11 -\n", heading));
    struct pty *pty = pty_start("overscan watch game.txt");
    PTY_AWAIT(pty, shown_score(pty) == 12 / TICKS_PER_ROW);
    must_run("printf '2 -\\n900 -\\n' | dd of=game.txt bs=1 conv=notrunc seek=$(($(wc -c "
             "<game.txt) - 4))");
    ck_assert_int_eq(pty_finish(pty), 2);
    ck_assert_contains(pty_screen(pty), "game.txt: the file was rewritten");
}
END_TEST

START_TEST(watching_a_damaged_recording_names_its_line)
{
    write_file("damaged.txt", format("%s1 fire\nexpect score 5\n", straight_cave("Cave", 99)));
    struct pty *pty = pty_start("overscan watch damaged.txt");
    ck_assert_int_eq(pty_finish(pty), 1);
    ck_assert_contains(pty_screen(pty), "damaged.txt:10: ");
    pty_assert_as_found(pty);
}
END_TEST

START_TEST(a_script_on_stdin_is_shown_and_then_reported)
{
    write_file("script.txt", format("%sspeed 400\n1 fire\n99 -\nexpect status won\n",
                                    straight_cave("Piped In", SHORT_ROWS)));
    struct pty *pty = pty_start("overscan <script.txt");
    ck_assert_int_eq(pty_finish(pty), 0);
    pty_assert_as_found(pty);
    const char *report = strstr(pty_output(pty), "{\"game\"");
    ck_assert_contains(pty_output(pty), "SHIPS");
    ck_assert(report);
    ck_assert_str_eq(report_text(report, "hash"), report_text(replay("script.txt"), "hash"));
}
END_TEST

START_TEST(a_script_that_is_still_arriving_is_shown_as_it_comes)
{
    must_run("mkfifo pipe");
    struct pty *pty = pty_start("overscan flyer <pipe");
    FILE *pipe = fopen("pipe", "we");
    fprintf(pipe, "%s1 fire\n11 -\n", straight_cave("Piped In", LONG_ROWS));
    fflush(pipe);
    PTY_AWAIT(pty, shown_score(pty) == 12 / TICKS_PER_ROW);
    fputs("8 -\n", pipe);
    fflush(pipe);
    PTY_AWAIT(pty, shown_score(pty) == 20 / TICKS_PER_ROW);
    pty_quit(pty);
    fclose(pipe);
}
END_TEST

START_TEST(the_bar_fills_as_the_game_goes_on_and_help_pairs_keys_with_their_use)
{
    struct pty *pty = watch_an_hour();
    ck_assert(!pty_shows(pty, "■─"));
    pty_type(pty, "5");
    pty_await(pty, format(" %s%s ", repeated("■", 12), repeated("─", 12)));
    pty_type(pty, "?");
    pty_await(pty, "Up Down        faster or slower");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("watch");
    tcase_add_test(tests, seeking_goes_both_ways);
    tcase_add_test(tests, a_step_is_one_tick_either_way);
    tcase_add_test(tests, the_speed_doubles_and_halves_and_play_runs_to_the_end);
    tcase_add_test(tests, a_game_in_progress_is_followed_to_its_end);
    tcase_add_test(tests, a_file_that_is_rewritten_meanwhile_is_not_followed);
    tcase_add_test(tests, watching_a_damaged_recording_names_its_line);
    tcase_add_test(tests, a_script_on_stdin_is_shown_and_then_reported);
    tcase_add_test(tests, a_script_that_is_still_arriving_is_shown_as_it_comes);
    tcase_add_test(tests, the_bar_fills_as_the_game_goes_on_and_help_pairs_keys_with_their_use);
    return suite_run();
}
