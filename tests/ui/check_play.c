/* Live play: starting, pausing, keys and the mouse. */
#include "games/catalog.h"
#include "support/pty_games.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>

START_TEST(each_game_starts_on_fire_and_leaves_the_terminal_as_found)
{
    struct pty *pty = pty_start(format("overscan %s " FAST, catalog_names[_i]));
    pty_await(pty, "SCORE");
    ck_assert(emulator_left_changed(&pty->emulator));
    ck_assert_int_eq(count_files(DATA "/unfinished/*"), 0);
    PTY_TYPE_UNTIL(pty, " ", count_files(DATA "/unfinished/*"));
    pty_quit(pty);
    const char *recording = last_file(DATA "/unfinished/*");
    ck_assert_contains(read_file(recording), " fire\n");
    ck_assert_str_eq(report_text(replay(recording), "game"), catalog_names[_i]);
}
END_TEST

START_TEST(a_signal_to_quit_keeps_the_game_and_restores_the_terminal)
{
    static const int signals[] = {SIGINT, SIGTERM};
    struct pty *pty = launch(pty_start(long_flight()));
    int score = shown_score(pty);
    if (signals[_i] == SIGINT)
        pty_type(pty, "\003");
    else
        pty_signal(pty, signals[_i]);
    ck_assert_int_eq(pty_finish(pty), 128 + signals[_i]);
    pty_assert_as_found(pty);
    ck_assert_int_ge(report_int(replay(last_file(DATA "/unfinished/*")), "score"), score);
}
END_TEST

static void press_bare_escape(struct pty *pty)
{
    pty_type(pty, "\033");
}

static void lose_focus(struct pty *pty)
{
    pty_type(pty, LOSE_FOCUS);
}

static void widen(struct pty *pty)
{
    pty_resize(pty, pty->emulator.pose.columns + 1, STANDARD_ROWS);
}

static void suspend(struct pty *pty)
{
    pty_type(pty, "\032");
    PTY_AWAIT(pty, pty->job == JOB_STOPPED);
    pty_assert_as_found(pty);
    pty_signal(pty, SIGCONT);
}

static void block_output(struct pty *pty)
{
    tcflow(pty->slave, TCOOFF);
    pty_pass_time(2 * SCHEDULER_STALL);
    tcflow(pty->slave, TCOON);
}

static void stall_link(struct pty *pty)
{
    pty->withholds_answers = true;
    pty_pass_time(1200 * MILLISECOND);
    pty->withholds_answers = false;
}

static const struct {
    void (*happen)(struct pty *pty);
    const char *reason;
} mishaps[] = {
    {press_bare_escape, "go on"},
    {lose_focus, "The window lost the focus."},
    {widen, "The window was resized."},
    {suspend, "The program was suspended."},
    {block_output, "The game was held up."},
    {stall_link, "The link stalled."},
};

/* A busy machine may pause the game first, for a reason of its own. */
static bool pauses_with_reason(struct pty *pty, int mishap)
{
    await_flight(pty);
    pty->keeps_stalls = true;
    mishaps[mishap].happen(pty);
    for (nanos since = pty_now(); !pty_shows(pty, "go on") && pty_now() - since < 3 * SECOND;)
        pty_pass_time(MILLISECOND);
    pty->keeps_stalls = false;
    if (mishaps[mishap].happen == press_bare_escape && pty_shows_stall(pty))
        return false;
    return pty_shows(pty, mishaps[mishap].reason);
}

START_TEST(a_mishap_pauses_the_game_and_it_counts_down_to_go_on)
{
    struct pty *pty = launch(pty_start(long_flight()));
    PTY_AWAIT(pty, pauses_with_reason(pty, _i));
    ck_assert(pty_shows(pty, "PAUSED"));
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "GO IN"));
    if (mishaps[_i].happen == suspend) /* once is enough for the countdown's length */
        await_flight(pty);
    pty_quit(pty);
}
END_TEST

static long wake_ups(const struct pty *pty)
{
    static const char label[] = "\nvoluntary_ctxt_switches:";
    const char *status = read_file(format("/proc/%d/status", (int)pty->pid));
    return strtol(strstr(status, label) + strlen(label), NULL, 10);
}

static bool sleeps_for_over_a_second(struct pty *pty)
{
    size_t bytes = strlen(pty_output(pty));
    long wakes = wake_ups(pty);
    pty_pass_time(1100 * MILLISECOND);
    return strlen(pty_output(pty)) == bytes && wake_ups(pty) == wakes;
}

START_TEST(a_paused_game_sends_no_bytes_and_takes_no_ticks)
{
    struct pty *pty = launch(pty_start(long_flight()));
    pause_game(pty);
    const char *recording = last_file(DATA "/unfinished/*");
    const char *at_pause = read_file(recording);
    PTY_AWAIT(pty, sleeps_for_over_a_second(pty));
    pty_quit(pty);
    ck_assert_str_eq(read_file(recording), at_pause);
}
END_TEST

START_TEST(a_small_window_shows_the_size_needed_and_waits)
{
    struct pty *pty = pty_start_as((struct pose){.columns = 60, .rows = 20}, long_flight());
    pty_await(pty, "Needs 80x23; this window is 60x20.");
    pty_resize(pty, 80, 24);
    launch(pty);
    pty_resize(pty, 80, 22);
    pty_await(pty, "this window is 80x22.");
    pty_type(pty, " ");
    pty_resize(pty, 80, 24);
    pty_await(pty, "Long Haul");
    pty_quit(pty);
}
END_TEST

static bool shows_shifted(struct pty *large, struct pty *usual, int columns, int rows)
{
    for (int row = 0; row < STANDARD_ROWS; row++) {
        for (int column = 0; column < STANDARD_COLUMNS; column++) {
            uint32_t there = emulator_cell(&large->emulator, column + columns, row + rows).chars[0];
            uint32_t here = emulator_cell(&usual->emulator, column, row).chars[0];
            if (max_int((int)there, ' ') != max_int((int)here, ' '))
                return false;
        }
    }
    return pty_shows(usual, "Long Haul");
}

START_TEST(a_large_window_centres_the_picture)
{
    struct pty *usual = pty_start(long_flight());
    struct pty *large = pty_start_as((struct pose){.columns = 96, .rows = 40}, long_flight());
    PTY_AWAIT(large, shows_shifted(large, usual, 8, 8));
}
END_TEST

/* The clock alone sets the count, so it lies between the times seen from outside and inside. */
static bool ticks_keep_up_with_the_clock(const char *held)
{
    const nanos period = SECOND / FAST_TICKS_PER_SECOND;
    nanos started = pty_now();
    struct pty *pty = pty_start(format("%s --record held.txt --force", long_flight()));
    pty_await(pty, "Long Haul");
    nanos first_key = pty_now();
    pty_type(pty, " ");
    while (pty_now() - first_key < 400 * MILLISECOND) {
        pty_type(pty, held);
        pty_pass_time(MILLISECOND);
    }
    nanos last_key = pty_now();
    pty_quit(pty);
    nanos ended = pty_now();
    int64_t ticks = report_int(replay("held.txt"), "ticks");
    ck_assert_int_le(ticks, (ended - started) / period + 1);
    return ticks >= (last_key - first_key) / period;
}

START_TEST(held_keys_neither_speed_the_game_up_nor_slow_it)
{
    static const char *const held[] = {"", PRESS_DOWN PRESS_DOWN PRESS_DOWN "   " PRESS_DOWN};
    enum { MOST_STALLED_GAMES = 20 };
    for (int stalled = 0; !ticks_keep_up_with_the_clock(held[_i]); stalled++)
        ck_assert_int_lt(stalled, MOST_STALLED_GAMES);
    ck_assert_int_eq(strstr(read_file("held.txt"), " down") != NULL, _i);
}
END_TEST

/* The ticks of the longest line that holds just these controls. */
static long longest_hold(const char *recording, const char *controls)
{
    long longest = 0;
    for (const char *line = recording; (line = strchr(line, '\n')); line++) {
        char *after;
        long ticks = strtol(line + 1, &after, 10);
        if (ticks > longest && strncmp(after, controls, strlen(controls)) == 0)
            longest = ticks;
    }
    return longest;
}

START_TEST(with_kitty_a_key_is_held_until_its_release)
{
    enum { LONGER_THAN_A_TAP = 100 };
    struct pty *pty =
        pty_start_as((struct pose){.kitty = true}, "overscan bricks " FAST " --record keys.txt");
    PTY_AWAIT(pty, pty->emulator.kitty_pushes == 1);
    PTY_TYPE_UNTIL(pty, "\033[1;1:3C\033[1;1:1C",
                   longest_hold(read_file("keys.txt"), " right\n") > LONGER_THAN_A_TAP);
    size_t before = strlen(read_file("keys.txt"));
    pty_type(pty, "\033[1;1:3C");
    PTY_AWAIT(pty, longest_hold(read_file("keys.txt") + before - 1, " -\n"));
    pty_quit(pty);
}
END_TEST

START_TEST(key_releases_can_be_switched_off)
{
    struct pty *pty =
        pty_start_as((struct pose){.kitty = true}, format("%s --key-releases off", long_flight()));
    pty_quit(launch(pty));
    ck_assert(!strstr(pty_output(pty), "\033[>31u"));
}
END_TEST

static const char *aim_after_click(struct pose pose, int column, int row)
{
    struct pty *pty = pty_start_as(pose, "overscan quantum " FAST " --record aim.txt --force");
    PTY_AWAIT(pty, pty->emulator.modes[MODE_MOUSE_MOTION] && pty_shows(pty, "SCORE"));
    PTY_TYPE_UNTIL(pty, format("\033[<0;%d;%dM", column, row), count_files(DATA "/unfinished/*"));
    pty_quit(pty);
    must_run("rm -r " DATA);
    return must_run("grep -o 'aim [0-9]* [0-9]*' aim.txt | sort -u");
}

START_TEST(a_click_starts_the_game_and_aims_at_the_same_place_in_any_window)
{
    const char *aim = aim_after_click((struct pose){0}, 30, 10);
    ck_assert_contains(aim, "aim ");
    ck_assert_str_eq(aim_after_click((struct pose){.columns = 96, .rows = 40}, 38, 18), aim);
    ck_assert_str_ne(aim_after_click((struct pose){0}, 50, 18), aim);
}
END_TEST

START_TEST(the_paddle_follows_the_mouse_with_no_click)
{
    struct pty *pty = pty_start("overscan bricks --record mouse.txt");
    pty_await(pty, "SCORE");
    PTY_TYPE_UNTIL(pty, "\033[<35;40;20M\033[<35;65;20M",
                   report_int(replay("mouse.txt"), "state.paddle") > 180);
    pty_quit(pty);
}
END_TEST

START_TEST(no_answer_to_a_query_is_left_for_the_shell)
{
    /* The program waits only so long for the last one, and this process may be held up too. */
    enum { MOST_TRIES = 5 };
    int unread = 1;
    for (int tries = 0; unread && tries < MOST_TRIES; tries++) {
        struct pty *pty = launch(pty_start(long_flight()));
        pty->withholds_answers = true;
        PTY_AWAIT(pty, pty->emulator.answers.length);
        pty_type(pty, "q");
        pty_pass_time(100 * MILLISECOND);
        pty->withholds_answers = false;
        bool waited = pty->job == JOB_RUNNING;
        ck_assert_int_eq(pty_finish(pty), 0);
        struct termios bytewise = pty->found;
        cfmakeraw(&bytewise);
        ck_assert(tcsetattr(pty->slave, TCSANOW, &bytewise) == 0);
        ck_assert(ioctl(pty->slave, FIONREAD, &unread) == 0);
        unread += !waited;
    }
    ck_assert_int_eq(unread, 0);
}
END_TEST

START_TEST(a_stray_tab_costs_no_ranked_game)
{
    struct pty *pty = launch(pty_start(format("%s --record tab.txt", long_flight())));
    PTY_TYPE_UNTIL(pty, "\t", pty_shows(pty, "AUTO table"));
    pty_type(pty, "\t");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "GO IN"));
    await_flight(pty);
    ck_assert_str_eq(report_text(replay("tab.txt"), "piloted"), "false");
    press_and_confirm(pty, "\t");
    pty_await(pty, "AUTO far");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("play");
    tcase_add_loop_test(tests, each_game_starts_on_fire_and_leaves_the_terminal_as_found, 0,
                        GAME_COUNT);
    tcase_add_loop_test(tests, a_signal_to_quit_keeps_the_game_and_restores_the_terminal, 0, 2);
    tcase_add_loop_test(tests, a_mishap_pauses_the_game_and_it_counts_down_to_go_on, 0,
                        COUNT_OF(mishaps));
    tcase_add_test(tests, a_paused_game_sends_no_bytes_and_takes_no_ticks);
    tcase_add_test(tests, a_small_window_shows_the_size_needed_and_waits);
    tcase_add_test(tests, a_large_window_centres_the_picture);
    tcase_add_loop_test(tests, held_keys_neither_speed_the_game_up_nor_slow_it, 0, 2);
    tcase_add_test(tests, with_kitty_a_key_is_held_until_its_release);
    tcase_add_test(tests, key_releases_can_be_switched_off);
    tcase_add_test(tests, a_click_starts_the_game_and_aims_at_the_same_place_in_any_window);
    tcase_add_test(tests, the_paddle_follows_the_mouse_with_no_click);
    tcase_add_test(tests, no_answer_to_a_query_is_left_for_the_shell);
    tcase_add_test(tests, a_stray_tab_costs_no_ranked_game);
    return suite_run();
}
