/* The settings file: what is read from it, and what a save may change. */
#include "store/config.h"
#include "support/pty_games.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define GUEST "SSH_USER_AUTH=$HOME/auth overscan host --data $HOME/arcade"

static struct problems problems;

static struct config loaded(const char *text)
{
    struct config config;
    if (text)
        write_file("config", text);
    ck_assert_msg(config_load(&config, "config", &problems), "%s", problems.first);
    return config;
}

/* Each line is read as the plain one beside it. */
static const char *const habits[][2] = {
    {"name = Ada", "name Ada"},
    {"name=Ada", "name Ada"},
    {"name: Ada", "name Ada"},
    {"name =Ada", "name Ada"},
    {"name = \"Ada\"", "name Ada"},
    {"glyphs = ascii", "glyphs ascii"},
    {"key-left = a, h", "key-left a h"},
    {"key-left=a,h", "key-left a h"},
    {"key-left = a h", "key-left a h"},
    {"key-fire : x", "key-fire x"},
    {"key-fire = =", "key-fire Equals"},
    {"flash = on\nkey-fire = Space", ""},
    {"key-fire = Space\nkey-quit = q", ""},
    /* Version 1.0 saved these. */
    {"name :)", "name \":)\""},
    {"name =", "name \"=\""},
    {"key-fire =", "key-fire Equals"},
    {"key-fire : Space", "key-fire Colon Space"},
    {"key-fire = : , Space", "key-fire Equals Colon Comma Space"},
    {"key-left = Left a h o", "key-left Equals Left a h o"},
    {"key-left = Left h o\nkey-fire a Space", "key-left Equals Left h o\nkey-fire a Space"},
};

START_TEST(habits_from_other_formats_are_read_and_saved_files_keep_their_meaning)
{
    struct config typed = loaded(habits[_i][0]);
    struct config plain = loaded(habits[_i][1]);
    ck_assert_str_eq(typed.player, plain.player);
    ck_assert_mem_eq(typed.preferences, plain.preferences, sizeof plain.preferences);
    ck_assert_mem_eq(typed.keys, plain.keys, sizeof plain.keys);
}
END_TEST

static bool save_name(const char *name)
{
    struct config before;
    config_standard(&before);
    struct config after = before;
    text_clean(after.player, sizeof after.player, name);
    return config_save(&after, &before, "config", &problems);
}

static const char *const renamings[][2] = {
    {"\357\273\277NAME\t Ada  # me\r\nflash off", "\357\273\277NAME\t Bo  # me\r\nflash off"},
    {"name\302\240=\302\240Zoë\302\240# me\n", "name\302\240=\302\240Bo\302\240# me\n"},
    {"name: “Ada #1” # me\r", "name: “Bo” # me\r"},
    {"name # me\n", "name Bo # me\n"},
    {"name\n", "name Bo\n"},
    {"name Al\n\nname=Ada", "name Al\n\nname=Bo"},
    {"# mine\r\n", "# mine\r\nname Bo\r\n"},
    {"# mine\r\nflash off", "# mine\r\nflash off\r\nname Bo"},
};

START_TEST(a_save_changes_the_value_and_no_other_byte)
{
    write_file("config", renamings[_i][0]);
    ck_assert_msg(save_name("Bo"), "%s", problems.first);
    ck_assert_str_eq(read_file("config"), renamings[_i][1]);
}
END_TEST

static const char *const odd_names[] = {"= Ada", ":)", "=", "'Al'", "a # b"};

START_TEST(any_name_reads_back)
{
    ck_assert(save_name(odd_names[_i]));
    ck_assert_str_eq(loaded(NULL).player, odd_names[_i]);
}
END_TEST

static void bind_to_fire(struct config *config, const void *key, struct problems *refusals)
{
    ck_assert(config_bind(config, ACTION_FIRE, *(const char *)key) && !refusals->errors);
}

/* The file, the key that is bound to fire, and the file afterwards. */
static const char *const bindings[][3] = {
    {"key-fire = x, y # mine\n", "z", "key-fire = z, x, y # mine\n"},
    {"key-fire x\n", "=", "key-fire Equals x\n"},
    {"key-fire = Space\n", ",", "key-fire Comma Equals Space\n"},
    {"key-up z Up\nkey-fire x\n", "z", "key-up Up\nkey-fire z x\n"},
    {"key-up z\nkey-fire x\nkey-up Up\n", "z", "key-up Up\nkey-fire z x\nkey-up Up\n"},
};

START_TEST(a_key_is_bound_in_what_the_file_holds_now)
{
    struct config config;
    config_standard(&config);
    write_file("config", bindings[_i][0]);
    ck_assert(config_change(&config, "config", bind_to_fire, bindings[_i][1], &problems));
    ck_assert_str_eq(read_file("config"), bindings[_i][2]);
}
END_TEST

START_TEST(saves_at_the_same_moment_lose_nothing)
{
    static const char keys[] = "12345";
    for (const char *key = keys; *key; key++) {
        struct config config = {0};
        if (fork() == 0)
            _exit(!config_change(&config, "config", bind_to_fire, key, &problems));
    }
    for (int status; wait(&status) > 0;)
        ck_assert_int_eq(status, 0);
    struct config config = loaded(NULL);
    for (const char *key = keys; *key; key++)
        ck_assert_int_eq(config_action(&config, *key), ACTION_FIRE);
}
END_TEST

static const char *const ways[] = {
    "mv real config && chmod 640 config && { chown 12:34 config || true; }",
    "ln real config",
    "mkdir d && ln -s ../real d/link && ln -s d/link config",
    "mkdir d && mv real d && ln -s d/real config && chmod 555 d",
};

START_TEST(a_save_keeps_the_file_and_the_way_to_it)
{
    const char *survey = "find config real d -printf '%p %y %m %U %G %n %l\\n' 2>/dev/null";
    write_file("real", "name Adalbert\n");
    must_run(ways[_i]);
    const char *before = shell("", survey).out;
    ck_assert(save_name("Bo"));
    ck_assert_str_eq(shell("", survey).out, before);
    ck_assert_str_eq(shell("", "cat config real d/real | uniq").out, "name Bo\n");
    shell("", "chmod 755 d");
}
END_TEST

START_TEST(a_save_keeps_extended_attributes)
{
    write_file("config", "name Al\n");
    bool is_set = setxattr("config", "user.note", "x", 1, 0) == 0; /* not on every file system */
    ck_assert(save_name("Bo"));
    ck_assert_int_eq(getxattr("config", "user.note", NULL, 0), is_set ? 1 : -1);
}
END_TEST

START_TEST(a_new_file_is_made_where_a_link_points_for_the_owner_of_that_folder)
{
    must_run("mkdir d && { chown 12:34 d || true; } && ln -s d/real link && ln -s link config");
    ck_assert(save_name("Bo"));
    ck_assert_str_eq(read_file("d/real"), "overscan 1\nname Bo\n");
    ck_assert_str_eq(must_run("stat -c %u:%g d/real"), must_run("stat -c %u:%g d"));
}
END_TEST

static const char *const refusals[][2] = {
    {"echo name Al >config && chmod 444 config", "read-only"},
    {"echo nmae Al >config", "config:1: "},
    {"mkfifo config", "not a regular file"},
};

START_TEST(a_save_that_is_refused_says_why)
{
    must_run(refusals[_i][0]);
    const char *before = must_run("ls -li config");
    ck_assert(!save_name("Bertha"));
    ck_assert_contains(problems.first, refusals[_i][1]);
    ck_assert_str_eq(must_run("ls -li config"), before);
}
END_TEST

START_TEST(a_save_that_runs_out_of_room_loses_nothing)
{
    write_file("config", "name Al\nflash off\n");
    must_run("ln config twin");
    if (fork() == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)_i, (rlim_t)_i});
        _exit(save_name("Bertha"));
    }
    int status = -1;
    ck_assert(wait(&status) > 0 && status == 0);
    ck_assert_str_eq(read_file("config"), "name Al\nflash off\n");
}
END_TEST

static struct pty *connect_as_newcomer(void)
{
    write_file("auth", "publickey ssh-ed25519 AAAA\n");
    struct pty *pty = pty_start(GUEST);
    pty_await(pty, "WELCOME");
    return pty;
}

static const char *guests_file(void)
{
    return format("%s/config", last_file("arcade/guests/*"));
}

static void bind_on_screen(struct pty *pty, const char *row, const char *keys_shown)
{
    choose_row(pty, "Settings");
    choose_row(pty, row);
    pty_await(pty, "Press the key");
    pty_type(pty, "z");
    pty_await(pty, keys_shown);
    pty_quit(pty);
}

START_TEST(two_connections_leave_one_name_and_one_use_of_a_key)
{
    struct pty *first = connect_as_newcomer();
    struct pty *second = connect_as_newcomer();
    pty_type(first, "Ann" PRESS_ENTER);
    pty_await(first, "Settings");
    pty_type(second, "Bea" PRESS_ENTER);
    pty_await(second, "another connection");
    pty_type(second, PRESS_ENTER);
    pty_await_gone(second, "another connection");
    bind_on_screen(first, "Key: fire", "z Space");
    bind_on_screen(second, "Key: up", "z Up");
    ck_assert_str_eq(read_file(guests_file()),
                     "overscan 1\nname Ann\nkey-fire Space\nkey-up z Up w k\n");
    ck_assert_int_eq(count_files("arcade/names/*"), 1);
}
END_TEST

START_TEST(a_guest_gets_in_with_a_damaged_file_and_a_save_mends_it)
{
    struct pty *pty = connect_as_newcomer();
    pty_type(pty, "Ann" PRESS_ENTER);
    pty_await(pty, "Settings");
    pty_quit(pty);
    write_file(guests_file(), "key-up z Up\nkey-down z Down\nwhat\nname Ann\nflash off\n");
    bind_on_screen(pty_start(GUEST), "Key: fire", "z Space");
    ck_assert_str_eq(read_file(guests_file()),
                     "key-up Up\nkey-down Down\n# what\nname Ann\nflash off\nkey-fire z Space\n");

    must_run(format("rm %s && mkfifo %s", guests_file(), guests_file()));
    pty = connect_as_newcomer();
    pty_type(pty, "Ann" PRESS_ENTER);
    pty_await(pty, "not a regular file");
    pty_quit(pty);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("settings");
    tcase_add_loop_test(tests,
                        habits_from_other_formats_are_read_and_saved_files_keep_their_meaning, 0,
                        COUNT_OF(habits));
    tcase_add_loop_test(tests, a_save_changes_the_value_and_no_other_byte, 0, COUNT_OF(renamings));
    tcase_add_loop_test(tests, any_name_reads_back, 0, COUNT_OF(odd_names));
    tcase_add_loop_test(tests, a_key_is_bound_in_what_the_file_holds_now, 0, COUNT_OF(bindings));
    tcase_add_test(tests, saves_at_the_same_moment_lose_nothing);
    tcase_add_loop_test(tests, a_save_keeps_the_file_and_the_way_to_it, 0, COUNT_OF(ways));
    tcase_add_test(tests, a_save_keeps_extended_attributes);
    tcase_add_test(tests, a_new_file_is_made_where_a_link_points_for_the_owner_of_that_folder);
    tcase_add_loop_test(tests, a_save_that_is_refused_says_why, 0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, a_save_that_runs_out_of_room_loses_nothing, 0,
                        (int)strlen("name Bertha\nflash off\n"));
    tcase_add_test(tests, two_connections_leave_one_name_and_one_use_of_a_key);
    tcase_add_test(tests, a_guest_gets_in_with_a_damaged_file_and_a_save_mends_it);
    return suite_run();
}
