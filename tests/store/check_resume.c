/* Games that are stopped, stuck or pasted into are not lost. */
#include "store/recording_lock.h"
#include "support/pty_games.h"

#include <signal.h>

#define UNFINISHED DATA "/unfinished/*"

static void suspend(struct pty *pty)
{
    pty_type(pty, "\032");
    PTY_AWAIT(pty, pty->job == JOB_STOPPED);
    ck_assert_int_eq(recording_lock_use_of(last_file(UNFINISHED)), RECORDING_PAUSED);
}

static void stop(struct pty *pty)
{
    pty_signal(pty, SIGSTOP);
}

static void block_output(struct pty *pty)
{
    tcflow(pty->slave, TCOOFF);
}

static void (*const hold_ups[])(struct pty *) = {suspend, stop, block_output};

static void await_release(void)
{
    struct pty *bystander = pty_start("cat");
    PTY_AWAIT(bystander, recording_lock_use_of(last_file(UNFINISHED)) == RECORDING_PAUSED);
}

START_TEST(a_game_that_is_held_up_can_be_resumed_and_then_only_there)
{
    struct pty *first = launch(pty_start(long_flight()));
    hold_ups[_i](first);
    await_release();
    struct pty *second = pty_start("overscan resume");
    pty_await(second, "as you left it");
    pty_type(second, " ");
    await_flight(second);
    tcflow(first->slave, TCOON);
    pty_signal(first, SIGCONT);
    PTY_TYPE_UNTIL(first, PRESS_ENTER, pty_shows(first, "resumed somewhere else"));
    pty_quit(first);
    int score = shown_score(second);
    pty_quit(second);
    ck_assert_int_ge(report_int(replay(last_file(UNFINISHED)), "score"), score);
}
END_TEST

START_TEST(a_game_that_waits_for_its_serve_can_be_resumed)
{
    write_file("wall.txt", "game flyer\nmap Wall\n"
                           "....#..............................#.... 30\n"
                           "....################################....\nend\n");
    struct pty *first = launch(pty_start("overscan flyer --levels wall.txt " FAST));
    PTY_AWAIT(first, report_int(replay(last_file(UNFINISHED)), "lives") < 3);
    await_release();
    struct pty *second = pty_start("overscan resume");
    pty_await(second, "as you left it");
    pty_quit(first);
    PTY_TYPE_UNTIL(second, "  ", report_int(replay(last_file(UNFINISHED)), "lives") < 2);
}
END_TEST

START_TEST(resume_says_when_the_last_game_is_running_elsewhere)
{
    leave_a_game();
    launch(pty_start(long_flight()));
    struct pty *second = pty_start("overscan resume");
    pty_await(second, "being played on another terminal");
}
END_TEST

START_TEST(resume_takes_the_game_that_was_played_last_not_the_one_begun_last)
{
    write_file("long.txt", straight_cave("Begun First", LONG_ROWS));
    const char *first = leave_a_game();
    write_file("long.txt", straight_cave("Begun Second", LONG_ROWS));
    leave_a_game();
    must_run(format("touch -d '1 hour' %s", first));
    struct pty *pty = pty_start("overscan resume");
    pty_await(pty, "Begun First");
}
END_TEST

START_TEST(a_signal_to_quit_does_not_wait_for_blocked_output)
{
    static const int signals[] = {SIGTERM, SIGHUP};
    struct pty *pty = launch(pty_start(long_flight()));
    int score = shown_score(pty);
    block_output(pty);
    pty_pass_time(100 * MILLISECOND);
    pty_signal(pty, signals[_i]);
    ck_assert_int_eq(pty_finish(pty), 128 + signals[_i]);
    ck_assert_int_ge(report_int(replay(last_file(UNFINISHED)), "score"), score);
    struct termios line;
    ck_assert(tcgetattr(pty->slave, &line) == 0 && line.c_lflag == pty->found.c_lflag);
}
END_TEST

START_TEST(a_recording_that_a_power_cut_left_ending_in_nuls_resumes)
{
    static const char *const cuts[] = {"", "12 le", "expect hash "};
    const char *path = leave_a_game();
    const char *whole = read_file(path);
    must_run(format("printf '%s' >>%s && truncate -s +40000 %s", cuts[_i], path, path));
    ck_assert_str_eq(replay(path), run_script(whole));
    struct pty *pty = pty_start("overscan resume");
    pty_await(pty, "as you left it");
    pty_type(pty, " ");
    await_flight(pty);
    pty_quit(pty);
    ck_assert_int_gt(report_int(replay(path), "ticks"), report_int(run_script(whole), "ticks"));
}
END_TEST

START_TEST(nuls_that_are_followed_by_text_are_damage)
{
    const char *path = leave_a_game();
    must_run(format("truncate -s +40000 %s && echo 5 - >>%s", path, path));
    ck_assert_contains(shell("", format("overscan run %s", path)).err, "a NUL byte");
}
END_TEST

START_TEST(no_paste_or_stray_key_gives_a_game_up_or_skips_a_level)
{
    static const char *const strays[] = {
        "tomorrow", "ry", "ny", "ey", "r\r", "try quitting\t\n", "\033[200~q\033[201~"};
    struct pty *pty = launch(pty_start(long_flight()));
    pause_game(pty);
    const char *recording = read_file(last_file(UNFINISHED));
    for (int i = 0; i < COUNT_OF(strays); i++) {
        pty_type(pty, strays[i]);
        pty_pass_time(30 * MILLISECOND);
    }
    pty_type(pty, "r");
    pty_await(pty, "Give this game up");
    pty_type(pty, " ");
    pty_await(pty, "PAUSED");
    ck_assert_str_eq(read_file(last_file(UNFINISHED)), recording);
}
END_TEST

START_TEST(a_window_too_small_for_the_game_takes_no_serve)
{
    struct pty *pty = pty_start_as((struct pose){.columns = 60, .rows = 20}, long_flight());
    pty_await(pty, "this window is 60x20");
    pty_type(pty, " \033[<0;5;5M");
    pty_pass_time(100 * MILLISECOND);
    pty_quit(pty);
    ck_assert_int_eq(count_files(UNFINISHED), 0);
}
END_TEST

START_TEST(a_finished_game_whose_end_was_refused_gives_no_second_attempt)
{
    write_file("cave.txt", straight_cave("Cave", 100));
    struct pty *pty = launch(pty_start("overscan flyer --levels cave.txt " FAST));
    fill_disk_at(pty, strlen(read_file(last_file(UNFINISHED))));
    PTY_AWAIT(pty, pty_shows(pty, "YOU WON") && pty_shows(pty, "Not saved"));
    ck_assert_int_eq(count_files(UNFINISHED), 0);
    fill_disk_at(pty, SIZE_MAX);
    pty_await(pty, "Place 1 of 1 in the table");
    ck_assert_int_eq(count_files(DATA "/un*/*"), 0);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("resume");
    tcase_add_loop_test(tests, a_game_that_is_held_up_can_be_resumed_and_then_only_there, 0,
                        COUNT_OF(hold_ups));
    tcase_add_test(tests, a_game_that_waits_for_its_serve_can_be_resumed);
    tcase_add_test(tests, resume_says_when_the_last_game_is_running_elsewhere);
    tcase_add_test(tests, resume_takes_the_game_that_was_played_last_not_the_one_begun_last);
    tcase_add_loop_test(tests, a_signal_to_quit_does_not_wait_for_blocked_output, 0, 2);
    tcase_add_loop_test(tests, a_recording_that_a_power_cut_left_ending_in_nuls_resumes, 0, 3);
    tcase_add_test(tests, nuls_that_are_followed_by_text_are_damage);
    tcase_add_test(tests, no_paste_or_stray_key_gives_a_game_up_or_skips_a_level);
    tcase_add_test(tests, a_window_too_small_for_the_game_takes_no_serve);
    tcase_add_test(tests, a_finished_game_whose_end_was_refused_gives_no_second_attempt);
    return suite_run();
}
