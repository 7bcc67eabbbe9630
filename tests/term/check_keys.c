/* Keyboards and mice of other kinds, played back from the bytes that their terminals send. */
#include "support/pty_games.h"

#include "term/look.h"

#include <signal.h>

#define BRICKS "overscan bricks " FAST " --record keys.txt"
#define WIN32_RIGHT_DOWN "\033[39;77;0;1;256;1_"
#define WIN32_RIGHT_UP "\033[39;77;0;0;256;1_"

static bool reports_keys(const struct pty *pty)
{
    return pty->emulator.kitty_pushes || pty->emulator.modes[MODE_WIN32_INPUT];
}

static struct pty *started(struct pose pose, const char *command)
{
    struct pty *pty = pty_start_as(pose, command);
    PTY_AWAIT(pty, pty_shows(pty, "SCORE") && reports_keys(pty) == (pose.kitty || pose.win32));
    return pty;
}

static bool has_recorded(const char *text)
{
    return count_files("keys.txt") && strstr(read_file("keys.txt"), text);
}

static bool has_let_go_of(const char *direction)
{
    return has_recorded(direction) && strstr(strstr(read_file("keys.txt"), direction), " -\n");
}

/* Zellij and Neovim do this. */
START_TEST(a_terminal_that_promises_releases_and_sends_none_holds_no_key)
{
    struct pty *pty = started((struct pose){.kitty = true}, BRICKS);
    pty_type(pty, PRESS_LEFT);
    PTY_AWAIT(pty, has_let_go_of(" left\n"));
    pty_quit(pty);
}
END_TEST

START_TEST(in_win32_input_mode_a_key_is_held_until_its_release)
{
    struct pty *pty = started((struct pose){.win32 = true}, BRICKS);
    pty_type(pty, WIN32_RIGHT_UP WIN32_RIGHT_DOWN);
    PTY_AWAIT(pty, has_recorded(" right\n"));
    ck_assert(!has_let_go_of(" right\n"));
    pty_type(pty, WIN32_RIGHT_UP);
    PTY_AWAIT(pty, has_let_go_of(" right\n"));
    pty_quit(pty);
}
END_TEST

START_TEST(a_click_that_windows_sends_as_keys_is_a_click)
{
    struct pty *pty = started((struct pose){.win32 = true}, BRICKS);
    for (const char *byte = "\033[<0;9;5M"; *byte; byte++)
        pty_type(pty, format("\033[0;0;%d;1;0;1_", *byte));
    PTY_AWAIT(pty, has_recorded(" fire"));
    pty_quit(pty);
}
END_TEST

/* PuTTY before 0.79 ignores mode 1003, and reports a move only while a button is down. */
START_TEST(a_terminal_that_reports_only_drags_has_a_mouse)
{
    struct pty *pty = started((struct pose){0}, BRICKS);
    PTY_AWAIT(pty, pty->emulator.modes[MODE_MOUSE_DRAGS]);
    ck_assert(strstr(strstr(pty_output(pty), "?1002h"), "?1003h"));
    pty_type(pty, "\033[<0;40;9M\033[<32;5;9M");
    PTY_AWAIT(pty, has_recorded(" fire"));
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *settings, *key, *recorded;
} steerings[] = {
    {"", "4", " left\n"},
    {"", "\033Ov", " right\n"},
    {"key-right 4\n", "4", " right\n"},
    {"", "ф", " left\n"},
    {"", "\033[1588::97;;1588u", " left\n"}, /* Arabic */
    {"", "\033[97::113;;97u", " left\n"},    /* AZERTY's A, where Q would be */
    {"key-right ф\n", "\033[1092::97;;1092u", " right\n"},
};

START_TEST(the_keypad_and_other_layouts_steer_unless_the_settings_differ)
{
    must_run("mkdir -p .config/overscan");
    write_file(SETTINGS_FILE, steerings[_i].settings);
    struct pty *pty = started((struct pose){0}, BRICKS);
    PTY_TYPE_UNTIL(pty, steerings[_i].key, has_recorded(steerings[_i].recorded));
    pty_quit(pty);
}
END_TEST

START_TEST(a_russian_layout_pauses_skips_and_confirms)
{
    struct pty *pty = launch(started((struct pose){.kitty = true}, long_flight()));
    PTY_TYPE_UNTIL(pty, "\033[1079::112;;1079u", pty_shows(pty, "PAUSED"));
    pty_type(pty, "\033[1090::110;;1090u");
    pty_await(pty, "y yes");
    pty_pass_time(150 * MILLISECOND);
    pty_type(pty, "\033[1085::121;;1085u");
    PTY_AWAIT(pty, count_files(DATA "/unranked/*"));
    pty_quit(pty);
}
END_TEST

START_TEST(the_wheel_moves_through_a_list_and_a_name_is_what_was_typed)
{
    struct pty *pty = pty_start("overscan");
    choose_row(pty, "Settings");
    pty_await(pty, "SETTINGS");
    for (int turn = 0; turn < PREFERENCE_COUNT + 1; turn++)
        pty_type(pty, "\033[<65;9;9M");
    pty_type(pty, "\033[<64;9;9M" PRESS_ENTER);
    pty_await(pty, "YOUR NAME");
    pty_type(pty, "\025\033[1081::113;;1081u\033Ot");
    pty_await(pty, "й4_");
    pty_type(pty, PRESS_ENTER);
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *keys;
    int signal_number;
    enum job job;
} ways_out[] = {
    {"q", 0, JOB_ENDED},
    {"\003", 0, JOB_ENDED},
    {"\033[1089::99;5u", 0, JOB_ENDED},
    {"\033[67;46;3;1;8;1_", 0, JOB_ENDED},
    {"\032", 0, JOB_STOPPED},
    {NULL, SIGTSTP, JOB_STOPPED},
    {NULL, SIGHUP, JOB_ENDED},
    {NULL, SIGINT, JOB_ENDED},
    {NULL, SIGQUIT, JOB_ENDED},
    {NULL, SIGTERM, JOB_ENDED},
};

START_TEST(every_way_out_switches_every_mode_off)
{
    static const struct pose poses[] = {
        {.kitty = true}, {.win32 = true}, {.kitty = true, .win32 = true}};
    for (int i = 0; i < COUNT_OF(poses); i++) {
        struct pty *pty = started(poses[i], "overscan bricks");
        if (ways_out[_i].keys)
            pty_type(pty, ways_out[_i].keys);
        else
            pty_signal(pty, ways_out[_i].signal_number);
        PTY_AWAIT(pty, pty->job == ways_out[_i].job);
        pty_assert_as_found(pty);
        if (pty->job == JOB_STOPPED) {
            pty_signal(pty, SIGCONT);
            PTY_AWAIT(pty, reports_keys(pty) && pty->emulator.modes[MODE_MOUSE_DRAGS]);
            pty_quit(pty);
        }
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("keys");
    tcase_add_test(tests, a_terminal_that_promises_releases_and_sends_none_holds_no_key);
    tcase_add_test(tests, in_win32_input_mode_a_key_is_held_until_its_release);
    tcase_add_test(tests, a_click_that_windows_sends_as_keys_is_a_click);
    tcase_add_test(tests, a_terminal_that_reports_only_drags_has_a_mouse);
    tcase_add_loop_test(tests, the_keypad_and_other_layouts_steer_unless_the_settings_differ, 0,
                        COUNT_OF(steerings));
    tcase_add_test(tests, a_russian_layout_pauses_skips_and_confirms);
    tcase_add_test(tests, the_wheel_moves_through_a_list_and_a_name_is_what_was_typed);
    tcase_add_loop_test(tests, every_way_out_switches_every_mode_off, 0, COUNT_OF(ways_out));
    return suite_run();
}
