/* What `overscan host` lets a guest do. It is started here as sshd would start it. */
#include "cli/limits.h"
#include "store/guests.h"
#include "store/quota.h"
#include "support/pty_games.h"

#include <sys/resource.h>

#define UNFINISHED "arcade/guests/*/unfinished/*"

static const char *as_guest(const char *typed)
{
    return format("SSH_ORIGINAL_COMMAND='%s' overscan host --data $HOME/arcade --player Ann",
                  typed);
}

static void install_pack(const char *pack)
{
    must_run("mkdir -p arcade/levels");
    write_file("arcade/levels/cave.txt", pack);
}

static const struct {
    const char *typed, *input;
} forbidden[] = {
    {"run ../own.txt", ""},
    {"run -- ../own.txt", ""},
    {"run --record new.txt", "game flyer\n"},
    {"flyer --record=new.txt", ""},
    {"flyer --levels ../own.txt", ""},
    {"flyer --levels ../../own.txt", ""},
    {"flyer --levels own", ""},
    {"run", "game flyer\nlevels ../own.txt\n"},
    {"", "game flyer\nlevels ../../own\n"},
    {"scores --data ..", ""},
    {"scores --verify", ""},
    {"watch ../own.txt", ""},
    {"cast ../own.txt", ""},
    {"check ../own.txt", ""},
    {"explain budget ../own.txt", ""},
    {"host --data . --player Bob", ""},
    {"overscan host --data . --player Bob", ""},
};

START_TEST(a_guest_can_name_no_file_and_become_nobody_else)
{
    install_pack(straight_cave("Offered", SHORT_ROWS));
    write_file("own.txt", straight_cave("Private", SHORT_ROWS));
    write_file("arcade/own.txt", straight_cave("Private", SHORT_ROWS));
    struct result result = shell(forbidden[_i].input, as_guest(forbidden[_i].typed));
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    ck_assert_int_eq(count_files("arcade/new.txt"), 0);
    ck_assert_int_eq(count_files("arcade/guests/*"), 1);
    ck_assert_int_eq(shell("", as_guest("flyer --levels cave")).status, 0);
}
END_TEST

START_TEST(a_guest_who_cannot_be_told_apart_is_refused)
{
    write_file("auth", "password\n");
    struct result result = shell("", "SSH_USER_AUTH=auth overscan host --data arcade");
    ck_assert_int_eq(result.status, 2);
    ck_assert_contains(result.err, "ExposeAuthInfo");
}
END_TEST

START_TEST(keys_that_differ_only_at_their_end_are_different_guests)
{
    static const int endings[] = {1, 2, 1};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        write_file("auth", format("publickey ssh-rsa %02000d\n", endings[i]));
        must_run("SSH_USER_AUTH=auth SSH_ORIGINAL_COMMAND=scores overscan host --data arcade");
    }
    ck_assert_int_eq(count_files("arcade/guests/*"), 2);
}
END_TEST

START_TEST(no_message_shows_a_guest_where_the_host_keeps_things)
{
    install_pack("game flyer\ngarbage\n");
    struct result pack = shell("", as_guest("flyer --levels cave"));
    const char *own = last_file("arcade/guests/*");
    must_run(format("mkdir %s/unfinished && echo garbage >%s/unfinished/game.txt", own, own));
    struct result recording = shell("", as_guest("resume"));
    ck_assert_contains(pack.err, "cave.txt:2: ");
    ck_assert_contains(recording.err, "game.txt:1: ");
    ck_assert(!strstr(pack.err, "arcade/") && !strstr(recording.err, "arcade/"));
}
END_TEST

START_TEST(a_script_runs_under_the_stated_cpu_limit)
{
    struct pty *pty = pty_start(as_guest("run"));
    pty_type(pty, "game bricks\nprint\n");
    PTY_AWAIT(pty, strstr(pty_output(pty), "\"hash\""));
    struct rlimit cpu;
    ck_assert(prlimit(pty->pid, RLIMIT_CPU, NULL, &cpu) == 0);
    ck_assert_uint_eq(cpu.rlim_cur, GUEST_SCRIPT_CPU_SECONDS);
}
END_TEST

static void assert_plays_unsaved(const char *command, const char *message)
{
    struct pty *pty = launch(pty_start(command));
    pty_quit(pty);
    ck_assert_contains(pty_screen(pty), message);
    ck_assert_int_eq(count_files(UNFINISHED), 0);
}

START_TEST(a_game_too_large_to_keep_is_still_played)
{
    install_pack("game flyer\nmap Huge\n");
    must_run(
        format("yes '....#..............................#....\n"
               "....##............................##....' | head -n %d >>arcade/levels/cave.txt"
               " && echo end >>arcade/levels/cave.txt",
               QUOTA_RECORDING_BYTES / 40));
    assert_plays_unsaved(as_guest("flyer --levels cave"), "Not saved: Disk quota exceeded");
}
END_TEST

START_TEST(a_guest_plays_where_nothing_can_be_kept)
{
    write_file("arcade", "");
    assert_plays_unsaved(as_guest("flyer"), "Not saved");
}
END_TEST

START_TEST(resuming_also_makes_room_but_spares_the_game_itself)
{
    install_pack(straight_cave("Cave", LONG_ROWS));
    pty_quit(launch(pty_start(as_guest("flyer --levels cave"))));
    const char *own = last_file("arcade/guests/*");
    must_run(
        format("mkdir %s/unranked && truncate -s %d %s/unranked/2999", own, QUOTA_KEPT_BYTES, own));
    struct pty *pty = pty_start(as_guest("resume"));
    pty_await(pty, "as you left it");
    pty_quit(pty);
    ck_assert_int_eq(count_files("arcade/guests/*/unranked/*"), 0);
    ck_assert_int_eq(count_files(UNFINISHED), 1);
}
END_TEST

START_TEST(the_manual_states_the_limits_in_force)
{
    const char *manual = read_file(SOURCE_FOLDER "/man/overscan-host.8");
    ck_assert_contains(manual, format("Ta %d at once", GUEST_CONNECTIONS));
    ck_assert_contains(manual, format("Ta %d minutes without a key", GUEST_IDLE_MINUTES));
    ck_assert_contains(manual, format("Ta %d s of CPU, %d minutes", GUEST_SCRIPT_CPU_SECONDS,
                                      GUEST_SCRIPT_MINUTES));
    ck_assert_contains(manual, format("Ta %d MiB of recording ", QUOTA_RECORDING_BYTES >> 20));
    ck_assert_contains(manual, format("Ta %d MiB of recordings ", QUOTA_KEPT_BYTES >> 20));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("guests");
    tcase_add_loop_test(tests, a_guest_can_name_no_file_and_become_nobody_else, 0,
                        COUNT_OF(forbidden));
    tcase_add_test(tests, a_guest_who_cannot_be_told_apart_is_refused);
    tcase_add_test(tests, keys_that_differ_only_at_their_end_are_different_guests);
    tcase_add_test(tests, no_message_shows_a_guest_where_the_host_keeps_things);
    tcase_add_test(tests, a_script_runs_under_the_stated_cpu_limit);
    tcase_add_test(tests, a_game_too_large_to_keep_is_still_played);
    tcase_add_test(tests, a_guest_plays_where_nothing_can_be_kept);
    tcase_add_test(tests, resuming_also_makes_room_but_spares_the_game_itself);
    tcase_add_test(tests, the_manual_states_the_limits_in_force);
    return suite_run();
}
