#include "games/catalog.h"
#include "support/pty.h"

START_TEST(each_game_plays_and_leaves_the_terminal_as_found)
{
    struct pty *pty = pty_start(format("overscan %s --auto --speed 400", catalog_names[_i]));
    pty_await(pty, "AUTO");
    ck_assert(emulator_left_changed(&pty->emulator));
    PTY_TYPE_UNTIL(pty, PRESS_ESCAPE, pty_shows(pty, "PAUSED"));
    pty_quit(pty);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("play");
    tcase_add_loop_test(tests, each_game_plays_and_leaves_the_terminal_as_found, 0, GAME_COUNT);
    return suite_run();
}
