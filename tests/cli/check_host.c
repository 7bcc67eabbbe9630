/* The hosted arcade, through a real sshd. */
#include "store/guests.h"
#include "store/quota.h"
#include "store/recording_lock.h"
#include "support/pty_games.h"
#include "support/sshd.h"

#include <signal.h>
#include <stdlib.h>

#define UNFINISHED ARCADE "/guests/*/unfinished/*"

static int open_arcade(const char *edit)
{
    must_run("mkdir -p " ARCADE "/levels");
    write_file(ARCADE "/levels/long.txt", straight_cave("Long Haul", LONG_ROWS));
    write_file(ARCADE "/levels/short.txt", straight_cave("Short Hop", SHORT_ROWS));
    return sshd_start(edit);
}

static struct result ask(const char *guest, const char *command, const char *input)
{
    return shell(input, format("%s '%s'", ssh_as(guest, ""), command));
}

START_TEST(brick_bash_is_served_scored_and_lost_over_ssh)
{
    open_arcade("");
    write_file(ARCADE "/levels/wall.txt", "game bricks\nlives 4\npaddle-least 8\npaddle-width 8\n"
                                          "capsule-percent 0\nmap Wall\ndddddddddddddd 9\nend\n");
    struct pty *pty = sshd_first_visit("ann", "bricks --levels wall --seed 1 " FAST);
    pty_await(pty, "♥ ♥ ♥ ♥");
    PTY_TYPE_UNTIL(pty, " ", count_files(UNFINISHED));
    PTY_AWAIT(pty, report_int(replay(last_file(UNFINISHED)), "lives") == 3);
    pty_await(pty, "BALL LOST");
    ck_assert(!pty_shows(pty, "♥ ♥ ♥ ♥"));
    pty_quit(pty);
    ck_assert_int_lt(report_int(replay(last_file(UNFINISHED)), "state.remaining"), 14 * 9);
}
END_TEST

START_TEST(one_guest_watches_another_who_is_cut_off_and_resumes)
{
    open_arcade("");
    struct pty *ann = launch(sshd_first_visit("ann", "flyer --levels long " FAST));
    const char *recording = last_file(UNFINISHED);
    struct pty *bob = sshd_first_visit("bob", "");
    choose_row(bob, "Resume");
    pty_await(bob, "no unfinished game");
    pty_type(bob, " ");
    choose_row(bob, "Watch live");
    pty_await(bob, " ann ");
    int score = shown_score(ann);
    pty_type(bob, PRESS_ENTER);
    PTY_AWAIT(ann, shown_score(bob) > score);

    score = shown_score(ann);
    pty_signal(ann, SIGKILL);
    PTY_AWAIT(bob, recording_lock_use_of(recording) == RECORDING_LEFT);
    pty_quit(bob);
    ann = sshd_visit("ann", "resume");
    PTY_AWAIT(ann, pty_shows(ann, "as you left it") && shown_score(ann) >= score);
    pty_type(ann, " ");
    await_flight(ann);
    pty_quit(ann);
    ck_assert_int_gt(report_int(replay(recording), "score"), score);
}
END_TEST

static void finish_short_flight(struct pty *pty, int scores)
{
    launch(pty);
    PTY_AWAIT(pty, count_files(ARCADE "/scores/*/*") == scores);
    pty_quit(pty);
}

START_TEST(guests_share_the_tables_but_not_a_name)
{
    open_arcade("");
    finish_short_flight(sshd_first_visit("ann", "flyer --levels short " FAST), 1);
    struct pty *rival = sshd_first_visit("ANN", "flyer --levels short " FAST);
    pty_await(rival, "Another guest has that name");
    pty_type(rival, "\025../bob" PRESS_ENTER);
    finish_short_flight(rival, 2);
    const char *json = ask("ann", "scores --json", "").out;
    ck_assert_contains(json, "\"player\":\"ann\"");
    ck_assert_contains(json, "\"player\":\"../bob\"");
    ck_assert(!strstr(json, "scores/"));
    ck_assert_int_eq(count_files(ARCADE "/guests/*/config"), 2);
}
END_TEST

START_TEST(player_makes_two_keys_one_guest_who_is_not_asked_for_a_name)
{
    open_arcade("/ForceCommand/s/$/ --player Ann/");
    sshd_admit("desk", "");
    sshd_admit("phone", "");
    pty_quit(launch(sshd_visit("desk", "flyer --levels long")));
    struct pty *pty = sshd_visit("phone", "resume");
    pty_await(pty, "as you left it");
    pty_quit(pty);
    ck_assert_contains(read_file(last_file(UNFINISHED)), "\nplayer Ann\n");
}
END_TEST

START_TEST(force_command_overrules_the_command_of_a_key)
{
    open_arcade("");
    sshd_admit("ann", format("command=\"%s --player Ann\"", sshd_host_command()));
    ck_assert_int_eq(ask("ann", "scores", "").status, 0);
    ck_assert_contains(read_file(last_file(ARCADE "/guests/*/identity")), "publickey ssh-ed25519 ");
}
END_TEST

START_TEST(run_verifies_a_script_and_passes_its_status_back)
{
    open_arcade("");
    sshd_admit("ann", "");
    const char *script = "game quantum\n600 auto\n";
    ck_assert_str_eq(ask("ann", "run", script).out, run_script(script));
    struct result wrong = ask("ann", "run", "game flyer\nexpect score 5\n");
    ck_assert_int_eq(wrong.status, 1);
    ck_assert_contains(wrong.err, "<stdin>:2: ");
}
END_TEST

START_TEST(a_guest_has_only_so_many_connections)
{
    open_arcade("");
    sshd_admit("ann", "");
    sshd_admit("bob", "");
    struct pty *open[GUEST_CONNECTIONS];
    for (int i = 0; i < GUEST_CONNECTIONS; i++) {
        open[i] = pty_start(format("%s run", ssh_as("ann", "")));
        pty_type(open[i], "game bricks\nprint\n");
    }
    for (int i = 0; i < GUEST_CONNECTIONS; i++)
        PTY_AWAIT(open[i], strstr(pty_output(open[i]), "\"hash\""));
    ck_assert_contains(ask("ann", "scores", "").err, "which is the limit");
    ck_assert_int_eq(ask("bob", "scores", "").status, 0);
    pty_type(open[0], "\004");
    ck_assert_int_eq(pty_finish(open[0]), 0);
    ck_assert_int_eq(ask("ann", "scores", "").status, 0);
}
END_TEST

/* The host's own lower limit keeps this short. check_host_guests sees that the usual one is set. */
START_TEST(a_script_is_stopped_when_its_cpu_runs_out)
{
    open_arcade("s/ForceCommand /&ulimit -S -t 1; /");
    sshd_admit("ann", "");
    struct result result =
        shell("", format("(echo game quantum; yes '1000000000 -') | %s run", ssh_as("ann", "")));
    ck_assert_int_eq(result.status, 2);
    ck_assert_contains(result.err, "may use 1 s of CPU");
}
END_TEST

START_TEST(a_guest_over_the_disk_limit_loses_their_oldest_games_but_no_top_score)
{
    open_arcade("");
    finish_short_flight(sshd_first_visit("ann", "flyer --levels short " FAST), 1);
    const char *own = last_file(ARCADE "/guests/*");
    must_run(format("mkdir %s/unranked && cd %s/unranked && truncate -s %d 2999a 2999b 2999c", own,
                    own, QUOTA_KEPT_BYTES / 2 - (1 << 20)));
    pty_quit(launch(sshd_visit("ann", "flyer --levels long")));
    ck_assert_str_eq(must_run(format("ls %s/unranked", own)), "2999b\n2999c\n");
    ck_assert_int_eq(count_files(ARCADE "/scores/*/*"), 1);
    ck_assert_int_eq(count_files(UNFINISHED), 1);
}
END_TEST

/* Hosts copied this from the manual before it could be printed, and list their keys elsewhere. */
START_TEST(the_block_of_the_first_release_still_serves)
{
    sshd_make_key("ann");
    sshd_start_with(format("Match User %sForceCommand %s\nAuthorizedKeysFile %s/ann.key.pub\n"
                           "AuthenticationMethods publickey\nExposeAuthInfo yes\n"
                           "DisableForwarding yes\nPermitTunnel no\nPermitUserRC no\n"
                           "PermitTTY yes\nAcceptEnv LANG LC_ALL LC_CTYPE NO_COLOR\n"
                           "ClientAliveInterval 15\nClientAliveCountMax 3\n",
                           must_run("id -un"), sshd_host_command(), getenv("HOME")));
    struct pty *pty = sshd_visit("ann", "flyer");
    pty_await(pty, "WELCOME");
    pty_type(pty, "Ann" PRESS_ENTER);
    pty_quit(launch(pty));
    ck_assert_int_eq(count_files(UNFINISHED), 1);
    ck_assert_int_eq(count_files(ARCADE "/guests/*/newcomer"), 0);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("host");
    tcase_add_test(tests, brick_bash_is_served_scored_and_lost_over_ssh);
    tcase_add_test(tests, one_guest_watches_another_who_is_cut_off_and_resumes);
    tcase_add_test(tests, guests_share_the_tables_but_not_a_name);
    tcase_add_test(tests, player_makes_two_keys_one_guest_who_is_not_asked_for_a_name);
    tcase_add_test(tests, force_command_overrules_the_command_of_a_key);
    tcase_add_test(tests, run_verifies_a_script_and_passes_its_status_back);
    tcase_add_test(tests, a_guest_has_only_so_many_connections);
    tcase_add_test(tests, a_script_is_stopped_when_its_cpu_runs_out);
    tcase_add_test(tests, a_guest_over_the_disk_limit_loses_their_oldest_games_but_no_top_score);
    tcase_add_test(tests, the_block_of_the_first_release_still_serves);
    return suite_run();
}
