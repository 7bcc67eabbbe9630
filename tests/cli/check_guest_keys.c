/* Second machines and certificates, through a real sshd. */
#include "store/guest_names.h"
#include "store/key_offers.h"
#include "support/guests.h"

#define KEYS ARCADE "/authorized_keys"
#define GUESTS ARCADE "/guests/*"
#define DENIED "Permission denied"

static struct result ask(const char *key, const char *command)
{
    return shell("", format("%s %s", ssh_as(key, ""), command));
}

static void open_with_ann(const char *options)
{
    sshd_start_with(sshd_printed_block(options));
    guests(format("add Ann %s", new_key("ann")));
    new_key("laptop");
}

/* Returns the command that confirms it. */
static const char *offer(const char *by, const char *key)
{
    struct result result = ask(by, format("keys add <%s.key.pub", key));
    ck_assert_msg(result.status == 0, "%s", result.err);
    return format("%.16s", strstr(result.out, "confirm "));
}

static const char *const arcades[] = {"", "--open --new-guests 0"};

START_TEST(a_guest_adds_a_second_machine_and_drops_the_first)
{
    open_with_ann(arcades[_i]);
    const char *confirm = offer("ann", "laptop");
    assert_fails(ask("laptop", "name"), _i ? "no room" : "confirm CODE");
    assert_fails(ask("laptop", "confirm 22222222"), "wrong");
    ck_assert_contains(ask("laptop", confirm).out, "plays as Ann");
    ck_assert_int_eq(count_lines(ask("laptop", "keys").out), 2);

    const char *drop = format("keys drop %s", fingerprint_of("ann.key.pub"));
    assert_fails(ask("ann", drop), "you came with that key");
    ck_assert_int_eq(count_lines(ask("laptop", drop).out), 1);
    ck_assert_int_ne(ask("ann", "name").status, 0);
    ck_assert_int_eq(count_lines(read_file(KEYS)), 1);
    ck_assert_int_eq(count_files(GUESTS), 1);
}
END_TEST

START_TEST(a_named_key_never_becomes_a_guest_of_a_closed_arcade)
{
    open_with_ann("");
    const char *confirm = offer("ann", "laptop");
    must_run(format("%s </dev/null >/dev/null 2>&1",
                    ssh_as("laptop", "-M -S shared -fN -o ControlPersist=20")));
    must_run("sed 's/ [0-9]* \\([^ ]*\\)$/ 1 \\1/' " KEYS " >lapsed && mv lapsed " KEYS);
    assert_fails(ask("laptop", confirm), "minutes old");
    assert_fails(ask("laptop", "name"), "has run out");
    ck_assert_contains(ask("laptop", "name").err, DENIED);
    struct result on_the_old_login = shell("", format("%s name", ssh_as("laptop", "-S shared")));
    must_run(ssh_as("laptop", "-S shared -O exit"));
    assert_fails(on_the_old_login, "connect again");
    ck_assert_int_eq(count_files(GUESTS), 1);
}
END_TEST

START_TEST(naming_a_key_neither_takes_it_nor_lets_it_past_the_host)
{
    open_with_ann("");
    guests(format("add Bob %s", new_key("bob")));
    const char *confirm = offer("ann", "bob");
    ck_assert_str_eq(ask("bob", "name").out, "Bob\n");
    assert_fails(ask("ann", confirm), "another key");
    guests("ban Bob");
    assert_fails(ask("bob", confirm), "banned");
    guests("unban Bob");
    guests("ban Ann");
    assert_fails(ask("bob", confirm), "wrong");
    guests("unban Ann");

    must_run("grep overscan-guest " KEYS " | head -n 1 >less && mv less " KEYS);
    offer("ann", "bob");
    ck_assert_contains(ask("bob", "name").err, DENIED);
}
END_TEST

START_TEST(a_machine_that_has_visited_an_open_arcade_joins_and_loses_no_game)
{
    open_with_ann("--open");
    const char *confirm = offer("ann", "laptop");
    ck_assert_str_eq(ask("laptop", "name Lap").out, "Lap\n");
    ck_assert_int_eq(ask("laptop", confirm).status, 0);
    ck_assert_int_eq(count_files(GUESTS), 1);

    guests(format("add Phone %s", new_key("phone")));
    score_with_key("phone.key.pub");
    confirm = offer("laptop", "phone");
    assert_fails(ask("phone", confirm), "anyway");
    ask("phone", format("%s anyway", confirm));
    ck_assert_str_eq(ask("phone", "name").out, "Ann\n");
    ck_assert_str_eq(listed("Phone", "0.scores"), "1");
}
END_TEST

START_TEST(a_key_that_the_host_lists_elsewhere_is_one_guest_and_no_more)
{
    sshd_start("s|AuthorizedKeysFile \\(.*\\)/authorized_keys|& \\1/../overscan_keys|");
    must_run(
        format("mkdir " ARCADE " && cat %s %s >overscan_keys", new_key("ann"), new_key("bob")));
    new_key("laptop");
    ask("ann", "name Ann");
    ask("laptop", offer("ann", "laptop"));
    ask("laptop", format("keys drop %s", fingerprint_of("ann.key.pub")));
    assert_fails(ask("ann", "name"), "was dropped");
    offer("laptop", "bob");
    assert_fails(ask("bob", "name"), "confirm no");
    ask("bob", "confirm no");
    must_run("touch -t 202001010000 " ARCADE "/key-withdrawn");
    ck_assert_str_eq(ask("bob", "name Bob").out, "Bob\n");
    guests("ban Ann");
    assert_fails(ask("ann", "name"), "banned");
    ck_assert_int_eq(count_files(GUESTS), 2);
}
END_TEST

static struct result ask_certified(const char *key, const char *authority, const char *key_id,
                                   const char *command)
{
    must_run(
        format("ssh-keygen -q -s %s.key -I '%s' -n $(id -un) %s.key.pub", authority, key_id, key));
    return shell("",
                 format("%s %s", ssh_as(key, "-o 'PubkeyAcceptedAlgorithms=*-cert-*'"), command));
}

START_TEST(a_renewed_certificate_is_the_same_guest)
{
    sshd_start_with(sshd_printed_block(_i ? "--open" : ""));
    sshd_admit("ca", "cert-authority");
    sshd_admit("other_ca", "cert-authority");
    static const char *const keys[] = {"old", "new", "bob", "cy", "di", "ed"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        new_key(keys[i]);
    ask_certified("old", "ca", "ann", "name Ann");
    ck_assert_str_eq(ask_certified("old", "ca", "ann-2027", "name").out, "Ann\n");
    ck_assert_str_eq(ask_certified("new", "ca", "ann", "name").out, "Ann\n");
    ck_assert_str_eq(listed("Ann", "0.keys.0.fingerprint"), fingerprint_of("new.key.pub"));

    ck_assert_str_eq(ask_certified("bob", "other_ca", "ann", "name").out, "-\n");
    ck_assert_str_eq(ask_certified("cy", "ca", "", "name Cy").out, "Cy\n");
    ck_assert_str_eq(ask_certified("di", "ca", "", "name").out, "-\n");
    ck_assert_contains(ask_certified("ed", "ed", "ann", "name").err, DENIED);
    guests("ban Ann");
    assert_fails(ask_certified("ed", "ca", "ann", "name"), "banned");
}
END_TEST

START_TEST(the_manual_states_the_limits_in_force)
{
    const char *manual = read_file(SOURCE_FOLDER "/man/overscan-guests.8");
    ck_assert_contains(manual, format("can have %d keys", GUEST_KEYS));
    ck_assert_contains(manual, format("After %d keys", GUEST_KEYS_EVER));
    ck_assert_contains(manual, format("within %d minutes", OFFER_MINUTES));
    ck_assert_contains(manual, format("hold %d names", GUEST_NAMES));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("guest keys");
    tcase_add_loop_test(tests, a_guest_adds_a_second_machine_and_drops_the_first, 0,
                        COUNT_OF(arcades));
    tcase_add_test(tests, a_named_key_never_becomes_a_guest_of_a_closed_arcade);
    tcase_add_test(tests, naming_a_key_neither_takes_it_nor_lets_it_past_the_host);
    tcase_add_test(tests, a_machine_that_has_visited_an_open_arcade_joins_and_loses_no_game);
    tcase_add_test(tests, a_key_that_the_host_lists_elsewhere_is_one_guest_and_no_more);
    tcase_add_loop_test(tests, a_renewed_certificate_is_the_same_guest, 0, COUNT_OF(arcades));
    tcase_add_test(tests, the_manual_states_the_limits_in_force);
    return suite_run();
}
