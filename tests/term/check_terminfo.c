/* One entry for each kind of fault that a run under all of Debian's entries has found. */
#include "support/pty_games.h"

static struct pty *flying(const char *type)
{
    struct pty *pty = pty_start(format("TERM=%s overscan flyer --auto " FAST, type));
    PTY_AWAIT(pty, shown_score(pty) > 0);
    return pty;
}

static const char *const unusable[] = {"vt52", "wy60", "hp2621", "xterm-8bit", "ansi+cup"};

START_TEST(a_terminal_that_would_print_our_queries_is_refused)
{
    struct pty *pty = pty_start(format("TERM=%s overscan flyer", unusable[_i]));
    ck_assert_int_eq(pty_finish(pty), 2);
    ck_assert_contains(pty_output(pty), "TERM=xterm");
    ck_assert(!strchr(pty_output(pty), '\033'));
}
END_TEST

static const char *const direct[] = {"vte-direct", "konsole-direct", "xterm-direct2"};

START_TEST(bright_colours_are_bright_in_direct_colour)
{
    struct pty *pty = flying(direct[_i]);
    pty_await(pty, "AUTO");
    int column = 0;
    while (emulator_cell(&pty->emulator, column, 0).chars[0] != 'O' ||
           emulator_cell(&pty->emulator, column - 1, 0).chars[0] != 'T')
        column++;
    VTermColor yellow = emulator_cell(&pty->emulator, column, 0).fg;
    ck_assert(VTERM_COLOR_IS_RGB(&yellow));
    ck_assert_int_ge(min_int(yellow.rgb.red, yellow.rgb.green), 200);
    pty_quit(pty);
}
END_TEST

/* These have no reverse video, or one that takes up a cell. */
static const char *const plain[] = {"ansi-mini", "vt100-nav"};

START_TEST(walls_show_without_reverse_video)
{
    pty_await(flying(plain[_i]), "##");
}
END_TEST

START_TEST(colours_that_cannot_be_switched_off_again_are_not_used)
{
    ck_assert(!strstr(pty_output(flying("vwmterm")), "\033[36m"));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("terminfo");
    tcase_add_loop_test(tests, a_terminal_that_would_print_our_queries_is_refused, 0,
                        COUNT_OF(unusable));
    tcase_add_loop_test(tests, bright_colours_are_bright_in_direct_colour, 0, COUNT_OF(direct));
    tcase_add_loop_test(tests, walls_show_without_reverse_video, 0, COUNT_OF(plain));
    tcase_add_test(tests, colours_that_cannot_be_switched_off_again_are_not_used);
    return suite_run();
}
