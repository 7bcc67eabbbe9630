/* `resume FILE`, --tick, and taking over from `watch`. */
#include "support/pty_games.h"

enum { ROWS = 300, TICKS = 1000 };

/* An unfinished flight, as a script with a dead branch and as a recording. */
static void write_flight(void)
{
    write_file("script.txt", format("%sspeed 400\n1 fire\nsave a\n700 left\nrestore a\n%d -\n",
                                    straight_cave("Long", ROWS), TICKS - 1));
    must_run("overscan run --record flight.txt script.txt");
}

static const struct {
    const char *arguments;
    int tick;
} takeovers[] = {{"resume flight.txt", TICKS},
                 {"resume script.txt --tick 400", 400},
                 {"resume --tick -200 - <flight.txt", TICKS - 200},
                 {"resume flight.txt --tick 0", 0}};

START_TEST(a_takeover_starts_paused_at_its_tick_and_never_ranks)
{
    write_flight();
    const char *original = read_file("flight.txt");
    struct pty *pty = pty_start(format("overscan %s --record copy.txt", takeovers[_i].arguments));
    pty_await(pty, "It is your game now");
    const char *at_start = replay("copy.txt");
    ck_assert_int_eq(report_int(at_start, "ticks"), takeovers[_i].tick);
    ck_assert_str_eq(report_text(at_start, "ranked"), "false");
    pty_type(pty, " ");
    if (!takeovers[_i].tick)
        launch(pty);
    pty_await(pty, "Unranked, as the game was taken over");
    pty_quit(pty);
    ck_assert_int_eq(count_files(DATA "/scores/*/*"), 0);
    const char *report = replay(last_file(DATA "/unranked/*"));
    ck_assert_str_eq(report_text(report, "status"), "won");
    ck_assert_str_eq(report, replay("copy.txt"));
    ck_assert_str_eq(read_file("flight.txt"), original);
}
END_TEST

START_TEST(watch_starts_at_a_tick_and_t_takes_over_from_the_one_shown)
{
    write_flight();
    struct pty *pty = pty_start("overscan watch script.txt --tick -300");
    PTY_AWAIT(pty, pty_shows(pty, "paused") && pty_shows(pty, "tick 700 "));
    pty_type(pty, "..");
    pty_await(pty, "tick 702 ");
    pty_type(pty, "t");
    pty_await(pty, "It is your game now");
    pty_type(pty, "q");
    pty_await(pty, "tick 702 ");
    pty_quit(pty);
    const char *report = replay(last_file(DATA "/unfinished/*"));
    ck_assert_int_eq(report_int(report, "ticks"), 702);
    ck_assert_int_eq(report_int(report, "lives"), report_int(replay("flight.txt"), "lives"));
}
END_TEST

START_TEST(a_moment_that_cannot_be_taken_over_is_refused)
{
    static const char *const refusals[][2] = {
        {"overscan resume flight.txt --tick 1001", "has only 1000 ticks"},
        {"overscan watch flight.txt --tick -1001", "has only 1000 ticks"},
        {"overscan watch flight.txt --tick soon", "--tick"},
        {"overscan resume --tick 5", "taking over a FILE"},
        {"overscan resume absent.txt", "absent.txt"},
        {"overscan resume /dev/null", "no game"},
        {"printf 'game flyer\\n99999 left fire\\n' | overscan resume -",
         "the game is over at tick"},
        {"printf 'game flyer\\n999999999 -\\n' | overscan resume -", "12 hours"},
        {"SSH_ORIGINAL_COMMAND='resume flight.txt' overscan host --player Ann --data .",
         "no files"}};
    write_flight();
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        struct result result = shell("", refusals[i][0]);
        ck_assert_int_eq(result.status, 2);
        ck_assert_contains(result.err, refusals[i][1]);
    }
}
END_TEST

START_TEST(a_cast_shows_only_the_line_of_play_that_survived_its_restores)
{
    write_file("straight", "game flyer\n30 auto\n20 left\n");
    write_file("branching", "game flyer\n30 auto\nsave a\n20 left\nsave b\nrestore a\n"
                            "700 right\nrestore b\n");
    must_run("overscan cast straight >a && overscan cast branching >b && test -s a && cmp a b");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("takeover");
    tcase_add_loop_test(tests, a_takeover_starts_paused_at_its_tick_and_never_ranks, 0,
                        COUNT_OF(takeovers));
    tcase_add_test(tests, watch_starts_at_a_tick_and_t_takes_over_from_the_one_shown);
    tcase_add_test(tests, a_moment_that_cannot_be_taken_over_is_refused);
    tcase_add_test(tests, a_cast_shows_only_the_line_of_play_that_survived_its_restores);
    return suite_run();
}
