/* The real programs that stand between a player and the game. */
#include "support/pty_games.h"

/* With each of these settings, no server outlives a failed test. */
static struct pty *under_tmux(const char *variables, const char *command)
{
    write_file("tmux.conf", "set -g escape-time 0\nset -g default-shell /bin/sh\n"
                            "set-hook -g client-detached kill-server\n");
    return pty_start_as(
        (struct pose){.rows = STANDARD_ROWS + 1},
        format("%s TMUX= tmux -S tmux.socket -f tmux.conf new-session '%s'", variables, command));
}

static struct pty *in_tmux(const char *command)
{
    return under_tmux("", command);
}

static struct pty *in_screen(const char *command)
{
    write_file("screenrc", "autodetach off\nstartup_message off\n");
    must_run("mkdir -m 700 sockets");
    return pty_start(format("STY= SCREENDIR=\"$PWD/sockets\" screen -c screenrc %s", command));
}

static struct pty *in_neovim(const char *command)
{
    return pty_start_as(
        (struct pose){.rows = STANDARD_ROWS + 2},
        format("SHELL=/bin/sh nvim --clean -n -c 'autocmd TermClose * qall!' -c 'terminal %s' "
               "-c startinsert",
               command));
}

static struct pty *in_mosh(const char *command)
{
    return pty_start(format("MOSH_SERVER_NETWORK_TMOUT=10 mosh --local --bind-server=127.0.0.1 "
                            "--predict=never 127.0.0.1 -- %s",
                            command));
}

static struct pty *(*const starters[])(const char *) = {in_tmux, in_screen, in_neovim, in_mosh};

START_TEST(a_game_is_steered_and_one_escape_pauses_it)
{
    struct pty *pty = launch(starters[_i](long_flight()));
    pty_type(pty, PRESS_DOWN);
    await_flight(pty);
    await_flight(pty);
    pty_type(pty, "\033");
    pty_await(pty, "PAUSED");
    pty_quit(pty);
    ck_assert_contains(read_file(last_file(DATA "/unfinished/*")), " down\n");
}
END_TEST

START_TEST(tmux_with_no_locale_gets_nothing_that_it_would_draw_as_underscores)
{
    struct pty *pty = launch(under_tmux("LANG=", long_flight()));
    pause_game(pty);
    ck_assert_contains(pty_screen(pty), "----");
    pty_quit(pty);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("multiplexers");
    tcase_add_loop_test(tests, a_game_is_steered_and_one_escape_pauses_it, 0, COUNT_OF(starters));
    tcase_add_test(tests, tmux_with_no_locale_gets_nothing_that_it_would_draw_as_underscores);
    return suite_run();
}
