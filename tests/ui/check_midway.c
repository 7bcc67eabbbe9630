/* What the commands and the play screen do with a game that starts in the middle of a cave. */
#include "support/caves.h"
#include "support/pty_games.h"

#include "store/clears.h"

#define HALF_OPEN "...................."
#define HALF_SHUT "....################"

START_TEST(it_is_recorded_unranked_and_earns_no_star)
{
    write_file("p", straight_cave("Short", 40));
    const char *fly = "mkdir -p own/unranked && echo 500 fire | overscan flyer --levels p --force "
                      "--record own/unranked/20270104T150239Z-flyer-1-1.txt --row ";
    for (int row = 30; row > 0; row -= 29) {
        const char *report = must_run(format("%s%d", fly, row));
        const char *path = last_file("own/unranked/*");
        ck_assert_str_eq(report_text(report, "ranked"), row == 1 ? "true" : "false");
        ck_assert_int_eq(report_int(report, "score"), 41 - row);
        ck_assert_str_eq(replay(path), report);
        ck_assert_int_eq(!strstr(read_file(path), "\nrow "), row == 1);
        struct clears clears;
        clears_load(&clears, &(struct home){.data = "own", .own = "own"});
        ck_assert_int_eq(clears.count > 0, row == 1);
        clears_free(&clears);
    }
}
END_TEST

START_TEST(a_row_that_cannot_be_started_at_is_refused)
{
    assert_refused(caves_script("row 31", HALF_OPEN " 30"), 2,
                   "no row 31 in level 1; the last is 30");
    assert_refused("game flyer\nrow 0\n", 2, "row");
    assert_refused("game quantum\nrow 2\n", 2, "Quantum Loop cannot start at a row");
    ck_assert_contains(shell("", "overscan bricks --row 2").err, "cannot start at a row");
    ck_assert_contains(shell("", "overscan flyer --daily --row 2").err, "--row is for other games");
    struct pty *pty = pty_start("overscan flyer --ghost best --row 2");
    ck_assert_int_eq(pty_finish(pty), 2);
    ck_assert_contains(pty_output(pty), "has no score table");
}
END_TEST

START_TEST(a_race_against_its_ghost_starts_at_the_same_row)
{
    must_run("echo 99 auto | overscan flyer --row 70 --record ghost");
    struct pty *pty = pty_start("overscan flyer --ghost ghost");
    pty_await(pty, "launch from row 70");
    pty_quit(pty);
}
END_TEST

START_TEST(a_reload_returns_near_the_crash_and_a_retry_to_the_row_asked_for)
{
    write_file("p", caves_script("lives 1\nframes-per-row 4", HALF_OPEN " 59\n" HALF_SHUT));
    struct pty *pty = pty_start("overscan flyer --levels p --row 20 " FAST);
    pty_await(pty, "launch from row 20");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "Unranked, as the game began at row 20"));
    for (int again = 0; again < 2; again++) {
        pty_type(pty, "e");
        PTY_AWAIT(pty, pty_shows(pty, "launch from row 44") && !pty_shows(pty, "PAUSED"));
        pause_game(pty);
    }
    write_file("p", caves_script("lives 1\nframes-per-row 4", HALF_OPEN " 29\n" HALF_SHUT));
    pty_type(pty, "e");
    pty_await(pty, "launch from row 28");
    pause_game(pty);
    pty_type(pty, "r");
    pty_await(pty, "launch from row 20");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "fly level 1 from its top"));
    pty_type(pty, "c");
    pty_await(pty, "A U T O");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "Place 1 of 1"));
    pty_quit(pty);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("midway");
    tcase_add_test(tests, it_is_recorded_unranked_and_earns_no_star);
    tcase_add_test(tests, a_row_that_cannot_be_started_at_is_refused);
    tcase_add_test(tests, a_race_against_its_ghost_starts_at_the_same_row);
    tcase_add_test(tests, a_reload_returns_near_the_crash_and_a_retry_to_the_row_asked_for);
    return suite_run();
}
