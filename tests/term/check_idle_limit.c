/* The whole program, left alone on a simulated clock. */
#include "support/pty.h"

#define SIMULATED_OVERSCAN BUILD_FOLDER "/tests/simulated_overscan"

static const char *left_alone(const char *command)
{
    struct pty *pty = pty_start(command);
    pty->withholds_answers = true;
    ck_assert_int_eq(pty_finish(pty), 0);
    return pty_screen(pty);
}

START_TEST(a_guest_is_sent_away_after_fifteen_minutes_without_a_key)
{
    const char *screen = left_alone("SSH_ORIGINAL_COMMAND=bricks " SIMULATED_OVERSCAN
                                    " host --data arcade --player Ann");
    ck_assert_contains(screen, "no key for 15 minutes");
    ck_assert_contains(screen, "[ran for 900 s]");
}
END_TEST

START_TEST(a_local_player_is_waited_for)
{
    ck_assert_contains(left_alone(SIMULATED_OVERSCAN " bricks"), "[waits for ever]");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("idle limit");
    tcase_add_test(tests, a_guest_is_sent_away_after_fifteen_minutes_without_a_key);
    tcase_add_test(tests, a_local_player_is_waited_for);
    return suite_run();
}
