/* `overscan guests`, and a host's folder from release 1.0. */
#include "store/guest_keys.h"
#include "support/guests.h"

#include <unistd.h>

#define KEYS ARCADE "/authorized_keys"

static void add(const char *name)
{
    ck_assert_int_eq(guests(format("add %s %s", name, new_key(name))).status, 0);
}

static const char *const kinds[] = {"ed25519", "rsa -b 1024", "ecdsa -b 256", "ecdsa -b 384",
                                    "ecdsa -b 521"};

START_TEST(fingerprints_are_those_of_ssh_keygen)
{
    must_run(format("ssh-keygen -q -N '' -f ann -t %s", kinds[_i]));
    guests("add Ann ann.pub");
    ck_assert_str_eq(listed("Ann", "0.keys.0.fingerprint"), fingerprint_of("ann.pub"));
    ck_assert_contains(guests("").out, fingerprint_of("ann.pub"));
    ck_assert_str_eq(listed("Ann", "0.last_seen"), "null");
    ck_assert_str_eq(must_run(with_key("ann.pub", "name")), "Ann\n");
    ck_assert_contains(listed("Ann", "0.last_seen"), "Z");
}
END_TEST

START_TEST(keys_are_taken_as_people_save_them_and_the_hosts_lines_are_kept)
{
    const char *own = format("# mine\r\nfrom=\"127.0.0.1\" %s",
                             must_run(format("tr -d '\\n' <%s", new_key("own"))));
    must_run("mkdir " ARCADE);
    write_file(KEYS, own);
    must_run("chmod 666 " KEYS);
    const char *a = must_run(format("cut -d' ' -f1,2 %s | tr -d '\\n'", new_key("a")));
    const char *b = must_run(format("cut -d' ' -f1,2 %s | tr -d '\\n'", new_key("b")));
    write_file("sent", format("\xef\xbb\xbf# keys\r\n\r\n  %s ann's \"desk\"\r\n"
                              "command=\"sh -c \\\"a b\\\"\",no-pty\t%s\r\n%s",
                              a, b, a));
    struct result result = guests("add Ann sent own.key.pub");
    ck_assert_contains(result.err, "sent:4: warning: the options");
    const char *id = listed("Ann", "0.id");
    ck_assert_str_eq(read_file(KEYS),
                     format("%s\n%s overscan-guest %s\n%s overscan-guest %s\n", own, b, id, a, id));
    ck_assert_int_eq(count_lines(must_run("find " KEYS " -perm 600")), 1);
    guests("remove Ann");
    ck_assert_str_eq(read_file(KEYS), format("%s\n", own));
}
END_TEST

static const char *const bad_files[][2] = {
    {"cat k.key", "private key"},
    {"echo PuTTY-User-Key-File-3: ssh-ed25519", "PuTTY"},
    {"ssh-keygen -e -f k.key.pub", "RFC 4716"},
    {"ssh-keygen -lf k.key.pub", "fingerprint"},
    {"cat k.key.pub; cut -c1-60 k.key.pub", "bad:2: this key is cut short"},
    {"sed s/ssh-ed25519/ssh-rsa/ k.key.pub", "damaged"},
    {"echo ssh-rsa AAAAB3NzaC1yc2EAAAAEAAEAAQAAAAF/", "damaged"}, /* a zero before 65537 */
    {"echo cert-authority $(cat k.key.pub)", "authority"},
    {"ssh-keygen -q -s k.key -I k k.key.pub; cat k.key-cert.pub", "a certificate"},
    {"echo '# nothing'", "no public key"},
};

START_TEST(a_bad_file_is_refused_with_its_cause_and_adds_nobody)
{
    new_key("k");
    must_run(format("(%s) >bad", bad_files[_i][0]));
    assert_fails(guests("add Ann k.key.pub bad"), bad_files[_i][1]);
    ck_assert_int_eq(count_files(ARCADE), 0);
}
END_TEST

START_TEST(add_takes_no_key_of_another_guest_and_only_so_many)
{
    add("Ann");
    assert_fails(guests("add Bob Ann.key.pub"), "belongs to Ann");
    assert_fails(guests(format("add ANN %s", new_key("other"))), "could mean Ann (");
    for (int i = 1; i < GUEST_KEYS; i++)
        ck_assert_int_eq(guests(format("add Ann %s", new_key(format("%d", i)))).status, 0);
    assert_fails(guests("add Ann other.key.pub"), "can have 8 keys");
    assert_fails(shell(read_file("other.key.pub"), with_key("1.key.pub", "keys add")), "8 keys");
    ck_assert_int_eq(count_files(ARCADE "/guests/*"), 1);
    ck_assert_int_eq(count_lines(read_file(KEYS)), GUEST_KEYS);
}
END_TEST

START_TEST(guests_added_at_once_are_all_listed)
{
    for (int i = 0; i < 8; i++)
        new_key(format("k%d", i));
    must_run("for key in *.pub; do overscan guests add $key $key --data " ARCADE " & done; wait");
    ck_assert_int_eq(count_lines(read_file(KEYS)), 8);
}
END_TEST

START_TEST(add_invites_a_guest_who_had_walked_in)
{
    must_run(format("%s --open", with_key(new_key("ann"), "name Ann")));
    assert_fails(shell("", with_key("ann.key.pub", "name")), "no longer open");
    guests("add Ann ann.key.pub");
    ck_assert_str_eq(must_run(with_key("ann.key.pub", "name")), "Ann\n");
}
END_TEST

START_TEST(a_ban_hangs_up_and_covers_every_key_until_it_is_lifted)
{
    add("Ann");
    guests(format("add Ann %s", new_key("laptop")));
    struct pty *pty = pty_start(with_key("Ann.key.pub", ""));
    pty_await(pty, "Settings");
    ck_assert_str_eq(listed("Ann", "0.connections"), "1");
    assert_fails(guests("remove Ann"), "they are connected");
    guests("ban Ann");
    pty_finish(pty);
    assert_fails(shell("", with_key("laptop.key.pub", "scores")), "banned");
    ck_assert_str_eq(listed("Ann", "0.banned"), "true");
    guests(format("unban %s", listed("Ann", "0.id")));
    ck_assert_str_eq(must_run(with_key("laptop.key.pub", "name")), "Ann\n");
}
END_TEST

START_TEST(a_removed_guests_scores_stay_and_keep_the_name_taken)
{
    add("Ann");
    add("Bob");
    add("Cy");
    score_with_key("Ann.key.pub");
    ck_assert_contains(guests("remove Ann").out, "scores (1) stay");
    ck_assert(!strstr(guests("remove Bob").out, "scores"));
    ck_assert_int_eq(count_files(ARCADE "/guests/*"), 1);
    ck_assert_int_eq(count_lines(read_file(KEYS)), 1);
    ck_assert_contains(must_run("overscan scores --verify --data " ARCADE), " Ann\n");
    assert_fails(shell("", with_key("Cy.key.pub", "name Аnn")), "another guest");
    must_run(with_key("Cy.key.pub", "name Bob"));
    ck_assert_int_eq(guests("rename Bob Ann").status, 0);
}
END_TEST

START_TEST(all_that_root_makes_is_the_accounts)
{
    must_run(format("chmod %s . .. && mkdir " ARCADE " && chown 4321 " ARCADE, _i ? "755" : "700"));
    add("Ann");
    guests("rename Ann Bea");
    guests("ban Bea");
    ck_assert_str_eq(listed("Bea", "0.banned"), "true");
    ck_assert_str_eq(must_run("find " ARCADE " ! -user 4321"), "");
}
END_TEST

START_TEST(a_folder_of_release_1_opens_with_every_guest_name_score_and_game)
{
    must_run("cp -R " TEST_DATA "host-1.0/* . && chmod -R u+w .");
    const char *scores = must_run("overscan scores --verify --data " ARCADE);
    static const char *const shown[] = {" Ann  (guest 3de5)\n", " Аnn  (guest 953d)\n",
                                        " José 猫\n", " Ghost\n", "4 of 4 scores verified"};
    for (int i = 0; i < COUNT_OF(shown); i++)
        ck_assert_contains(scores, shown[i]);
    ck_assert_str_eq(listed("Ann", "0.games"), "2");
    ck_assert_str_eq(
        must_run("SSH_ORIGINAL_COMMAND=name overscan host --player Ghost --data " ARCADE),
        "Ghost\n");

    static const char *const names[][2] = {{"ann", "Ann\n"},
                                           {"double", "Аnn\n"},
                                           {"quiet", "-\n"},
                                           {"cat-renewed-cert", "José 猫\n"},
                                           {"cat-new-key-cert", "José 猫\n"},
                                           {"cat-cert", "José 猫\n"}};
    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(must_run(with_key(format("keys/%s.pub", names[i][0]), "name")),
                         names[i][1]);
    static const char *const resumers[] = {"keys/ann.pub", "keys/cat-new-key-cert.pub"};
    for (int i = 0; i < COUNT_OF(resumers); i++) {
        struct pty *pty = pty_start(with_key(resumers[i], "resume"));
        PTY_AWAIT(pty, pty_shows(pty, "as you left it") && shown_score(pty) > 0);
        pty_quit(pty);
    }
    ck_assert_int_eq(count_files(ARCADE "/guests/*"), 5);
}
END_TEST

START_TEST(the_names_of_release_1_stay_with_their_owners)
{
    must_run("cp -R " TEST_DATA "host-1.0/* . && chmod -R u+w .");
    assert_fails(shell("", with_key("keys/quiet.pub", "name Jose 猫")), "another guest");
    must_run(with_key("keys/ann.pub", "name Bea"));
    must_run(with_key("keys/double.pub", "name Cy"));
    assert_fails(shell("", with_key("keys/quiet.pub", "name Αnn")), "another guest");
    must_run(with_key("keys/ann.pub", "name Ann"));
    must_run(with_key("keys/double.pub", "name Аnn"));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("guests command");
    tcase_add_loop_test(tests, fingerprints_are_those_of_ssh_keygen, 0, COUNT_OF(kinds));
    tcase_add_test(tests, keys_are_taken_as_people_save_them_and_the_hosts_lines_are_kept);
    tcase_add_loop_test(tests, a_bad_file_is_refused_with_its_cause_and_adds_nobody, 0,
                        COUNT_OF(bad_files));
    tcase_add_test(tests, add_takes_no_key_of_another_guest_and_only_so_many);
    tcase_add_test(tests, guests_added_at_once_are_all_listed);
    tcase_add_test(tests, add_invites_a_guest_who_had_walked_in);
    tcase_add_test(tests, a_ban_hangs_up_and_covers_every_key_until_it_is_lifted);
    tcase_add_test(tests, a_removed_guests_scores_stay_and_keep_the_name_taken);
    if (geteuid() == 0)
        tcase_add_loop_test(tests, all_that_root_makes_is_the_accounts, 0, 2);
    tcase_add_test(tests, a_folder_of_release_1_opens_with_every_guest_name_score_and_game);
    tcase_add_test(tests, the_names_of_release_1_stay_with_their_owners);
    return suite_run();
}
