/* The limits of an arcade that anyone may enter. It is started here as sshd would start it. */
#include "cli/limits.h"
#include "store/quota.h"
#include "support/pty_games.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <time.h>

#define NEWCOMERS "arcade/guests/*/newcomer"
#define REGULARS "arcade/guests/*/regular"
#define NO_ROOM "no room for a new guest just now; please try again in "

/* The key is one that sshd could have passed on, made from the guest's name. */
static const char *as(const char *guest, const char *options, const char *typed)
{
    must_run(format("echo publickey ssh-ed25519 $(printf '\\0\\0\\0\\13ssh-ed25519\\0\\0\\0 %%32s' "
                    "%s | base64 -w0) >%s.auth",
                    guest, guest));
    return format("SSH_USER_AUTH=$HOME/%s.auth SSH_ORIGINAL_COMMAND='%s' overscan host --data "
                  "arcade %s",
                  guest, typed, options);
}

/* Returns what they were told if they were turned away. */
static const char *knock(const char *guest, const char *options)
{
    struct result result = shell("", as(guest, options, "packs"));
    ck_assert_int_eq(result.status, *result.err ? 2 : 0);
    return result.err;
}

/* Returns their folder. */
static const char *come(const char *guest, const char *options)
{
    ck_assert_str_eq(knock(guest, options), "");
    return must_run(
        format("printf %%s $(dirname $(grep -lFf %s.auth arcade/guests/*/identity))", guest));
}

static struct pty *hold_a_script(const char *guest, const char *options)
{
    struct pty *pty = pty_start(as(guest, options, "run"));
    pty_type(pty, "game bricks\nprint\n");
    PTY_AWAIT(pty, strstr(pty_output(pty), "\"hash\""));
    return pty;
}

static void came(const char *folder, int days, const char *last)
{
    must_run(format("truncate -s %d %s/newcomer && touch -d '%s' %s/newcomer", days, folder, last,
                    folder));
}

static const char *give_score(const char *folder, int speed)
{
    const char *table = format("arcade/scores/flyer.manual.standard.1.1.%d.ntsc", speed);
    const char *entry =
        format("%s/5-20270101T000000Z-flyer-1-1-%s.txt", table, files_base_name(folder));
    must_run(format("mkdir -p %s && touch %s", table, entry));
    return entry;
}

/* Tallies start again on the hour, which must not come in mid-test. */
static void avoid_the_hour(void)
{
    while (time(NULL) % 3600 > 3590)
        poll(NULL, 0, 100);
}

START_TEST(newcomers_cannot_take_the_connections_of_known_guests)
{
    const char *options = "--open --connections 3 --scripts 100";
    come("ann", "");
    struct pty *first = hold_a_script("one", options);
    ck_assert_contains(knock("two", options), "full; please try again in a few minutes");
    ck_assert_contains(knock("one", options), "full");
    ck_assert_int_eq(count_files(NEWCOMERS), 1);
    hold_a_script("ann", options);
    hold_a_script("ann", options);
    ck_assert_contains(knock("ann", options), "full");
    pty_signal(first, SIGKILL);
    pty_finish(first);
    come("two", options);
}
END_TEST

START_TEST(scripts_are_few_and_niced_and_some_are_kept_for_known_guests)
{
    come("ann", "");
    ck_assert_int_eq(getpriority(PRIO_PROCESS, (id_t)hold_a_script("one", "--open")->pid), 19);
    ck_assert_contains(shell("", as("two", "--open", "run")).err, "try again in a minute");
    for (int i = 1; i < OPEN_SCRIPTS; i++)
        hold_a_script("ann", "--open");
    ck_assert_contains(shell("", as("ann", "--open", "run")).err, "all the scripts that it can");
    come("ann", "--open");
}
END_TEST

START_TEST(a_newcomer_has_two_connections_and_plays_behind_known_guests)
{
    come("ann", "");
    const char *const guests[] = {"ann", "one", "one"};
    int niceness[COUNT_OF(guests)];
    for (int i = 0; i < COUNT_OF(guests); i++) {
        struct pty *pty = pty_start(as(guests[i], "--open", ""));
        pty_await(pty, "WELCOME");
        niceness[i] = getpriority(PRIO_PROCESS, (id_t)pty->pid);
    }
    ck_assert_int_eq(niceness[0], getpriority(PRIO_PROCESS, 0));
    ck_assert_int_ge(niceness[1], 10);
    ck_assert_contains(knock("one", "--open"), "you have 2 connections open");
}
END_TEST

START_TEST(a_walk_in_has_only_so_much_memory)
{
    struct rlimit memory;
    ck_assert(prlimit(hold_a_script("one", "--open")->pid, RLIMIT_DATA, NULL, &memory) == 0);
    ck_assert_int_eq(memory.rlim_max == WALK_IN_MEMORY_MIB << 20, !HAS_ADDRESS_SANITIZER);
}
END_TEST

START_TEST(of_a_crowd_that_comes_at_once_only_the_hours_number_get_in)
{
    const char *options = "--open --new-guests 5";
    const char *crowd = "";
    for (int i = 0; i < 40; i++)
        crowd = format("%s%s & ", crowd, as(format("key%d", i / 2), options, "packs"));
    avoid_the_hour();
    ck_assert_contains(shell("", format("%s wait", crowd)).err, NO_ROOM);
    ck_assert_int_eq(count_files("arcade/guests/*"), 5);
    ck_assert_int_eq(count_files(NEWCOMERS), 5);
    ck_assert_contains(knock("late", options), " minute");
    must_run("touch -d '1 hour ago' arcade/new-this-hour");
    come("late", options);
    come("late", "--open --new-guests 0");
}
END_TEST

START_TEST(a_new_guest_replaces_only_a_newcomer_who_has_stayed_away)
{
    const char *options = "--open --disk 48";
    const char *ann = come("ann", "");
    const char *once = come("once", options);
    const char *twice = come("twice", options);
    const char *kept[] = {ann, give_score(ann, 100), twice, give_score(twice, 100)};
    give_score(once, 100);
    give_score(once, 101);
    must_run("touch -d '1 year ago' arcade/guests/*/identity");
    came(twice, 2, "6 days ago");
    came(once, 1, "20 hours ago");
    ck_assert_contains(knock("new", options), NO_ROOM "4 hours");

    struct pty *still_here = hold_a_script("once", options);
    came(once, 1, "25 hours ago");
    ck_assert_contains(knock("new", options), NO_ROOM "24 hours");
    pty_signal(still_here, SIGKILL);
    pty_finish(still_here);

    came(once, 1, "25 hours ago");
    come("new", options);
    ck_assert_int_eq(count_files(once), 0);
    ck_assert_int_eq(count_files("arcade/scores/*"), 1);
    ck_assert_int_eq(count_files("arcade/scores/*/*"), 2);
    for (int i = 0; i < COUNT_OF(kept); i++)
        ck_assert_int_eq(count_files(kept[i]), 1);
}
END_TEST

START_TEST(a_regular_has_come_on_three_days_and_scored_and_stays_for_good)
{
    const char *options = "--open --disk 24";
    avoid_the_hour();
    const char *one = come("one", options);
    const char *score = give_score(one, 100);
    came(one, 1, "1 day ago");
    for (int i = 0; i < REGULAR_AFTER_DAYS; i++)
        come("one", options);
    ck_assert_int_eq(count_files(REGULARS), 0);

    must_run(format("touch -d '1 day ago' %s/newcomer && rm %s", one, score));
    come("one", options);
    ck_assert_int_eq(count_files(REGULARS), 0);
    give_score(one, 100);
    come("one", options);
    ck_assert_int_eq(count_files(REGULARS), 1);

    must_run("touch -d '1 year ago' " REGULARS);
    const char *two = come("two", options);
    give_score(two, 100);
    came(two, REGULAR_AFTER_DAYS, "1 day ago");
    come("two", options);
    ck_assert_contains(knock("three", options), NO_ROOM);
    ck_assert_str_eq(must_run("ls " REGULARS), format("%s/regular\n", one));

    come("one", "");
    ck_assert_contains(knock("two", ""), "no longer open to newcomers");
}
END_TEST

START_TEST(a_crowd_cannot_become_regulars_all_at_once)
{
    avoid_the_hour();
    for (int i = 0; i <= NEW_REGULARS_A_DAY; i++) {
        const char *folder = come(format("key%d", i), "--open");
        give_score(folder, 100);
        came(folder, REGULAR_AFTER_DAYS, "1 day ago");
        come(format("key%d", i), "--open");
    }
    ck_assert_int_eq(count_files(REGULARS), NEW_REGULARS_A_DAY);
}
END_TEST

START_TEST(the_manual_and_the_help_state_the_limits_in_force)
{
    const char *manual = read_file(SOURCE_FOLDER "/man/overscan-host.8");
    const struct {
        const char *option;
        int value;
    } limits[] = {{"connections", OPEN_CONNECTIONS},
                  {"scripts", OPEN_SCRIPTS},
                  {"new-guests", OPEN_NEW_GUESTS},
                  {"disk", OPEN_DISK_MIB}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        ck_assert_contains(manual, format("Fl -%s Ta %d Ta", limits[i].option, limits[i].value));
        must_run(format("overscan host --help | grep -e '--%s .* %d$'", limits[i].option,
                        limits[i].value));
    }
    for (enum tier tier = TIER_NEWCOMER; tier < TIER_INVITED; tier++)
        ck_assert_contains(manual, format("Ta %d Ta %d MiB Ta %d MiB Ta %d MiB\n",
                                          WALK_IN_CONNECTIONS, QUOTA_WALK_IN_RECORDING_BYTES >> 20,
                                          (int)(quota_kept_bytes(tier) >> 20),
                                          tier == TIER_REGULAR ? REGULAR_MIB : NEWCOMER_MIB));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("open arcade");
    tcase_add_test(tests, newcomers_cannot_take_the_connections_of_known_guests);
    tcase_add_test(tests, scripts_are_few_and_niced_and_some_are_kept_for_known_guests);
    tcase_add_test(tests, a_newcomer_has_two_connections_and_plays_behind_known_guests);
    tcase_add_test(tests, a_walk_in_has_only_so_much_memory);
    tcase_add_test(tests, of_a_crowd_that_comes_at_once_only_the_hours_number_get_in);
    tcase_add_test(tests, a_new_guest_replaces_only_a_newcomer_who_has_stayed_away);
    tcase_add_test(tests, a_regular_has_come_on_three_days_and_scored_and_stays_for_good);
    tcase_add_test(tests, a_crowd_cannot_become_regulars_all_at_once);
    tcase_add_test(tests, the_manual_and_the_help_state_the_limits_in_force);
    return suite_run();
}
