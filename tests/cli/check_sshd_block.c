/* What `overscan host --sshd-config` prints, in a real sshd. */
#include "support/pty_games.h"
#include "support/sshd.h"

#include <stdlib.h>
#include <unistd.h>

static const char *const kinds[] = {"", "--open"};

static const char *here(const char *name)
{
    return format("%s/%s", getenv("HOME"), name);
}

/* In an open arcade, she is a stranger. */
static int start_for_ann(int kind, const char *edit)
{
    if (*kinds[kind])
        sshd_make_key("ann");
    else
        sshd_admit("ann", "");
    return sshd_start_with(shell(sshd_printed_block(kinds[kind]), format("sed '%s'", edit)).out);
}

static struct result ask(const char *ssh_options, const char *command)
{
    return shell("", format("%s '%s'", ssh_as("ann", ssh_options), command));
}

START_TEST(sshd_reads_the_block_as_it_is_meant)
{
    start_for_ann(_i, "");
    const char *in_force = must_run("/usr/sbin/sshd -T -f sshd_config -C user=$(id -un)");
    const char *const lines[] = {
        format("forcecommand %s%s", sshd_host_command(), _i ? " --open" : ""),
        format("authorizedkeysfile %s", here(ARCADE "/authorized_keys")),
        "authenticationmethods publickey",
        "disableforwarding yes",
        "x11forwarding no",
        "allowagentforwarding no",
        "permittunnel no",
        "permituserrc no",
        "maxsessions 4"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        ck_assert_contains(in_force, format("\n%s\n", lines[i]));
}
END_TEST

START_TEST(a_guest_gets_no_shell_file_or_subsystem)
{
    start_for_ann(_i, "");
    const char *mark = here("mark");
    ck_assert_int_eq(ask("", "scores").status, 0);
    ck_assert_int_eq(ask("", format("scores; touch %s $(touch %s)", mark, mark)).status, 2);
    ck_assert_int_eq(shell(format("touch %s\n", mark), ssh_as("ann", "-T")).status, 2);
    ck_assert_contains(ask("", "run authorized_keys").err, "guests can name no files");
    ck_assert_int_ne(
        shell("", format("scp -O -F ssh_config -i ann.key ann.key arcade:%s", mark)).status, 0);
    ck_assert_int_eq(count_files(mark), 0);

    /* A real server would succeed, and sshd passes on no subsystem's stderr. */
    ck_assert_int_eq(ask("-s", "sftp").status, 2);
}
END_TEST

START_TEST(a_guest_gets_no_port_socket_or_tunnel)
{
    int port = start_for_ann(_i, "");
    ck_assert_contains(ask(format("-W 127.0.0.1:%d", port), "").err, "administratively prohibited");
    const char *const listeners[] = {"127.0.0.1:0", here("remote")};
    for (int i = 0; i < COUNT_OF(listeners); i++) {
        const char *remote =
            format("-o ExitOnForwardFailure=yes -R %s:127.0.0.1:%d", listeners[i], port);
        ck_assert_contains(ask(remote, "scores").err, "remote port forwarding failed");
    }

    const char *local = format("-L %s:%s", here("near"), here("far"));
    struct pty *pty = pty_start(format("%s run", ssh_as("ann", local)));
    PTY_AWAIT(pty, count_files("near"));
    PTY_AWAIT(pty, !shell("", "python3 -c 'import socket as s; "
                              "s.socket(s.AF_UNIX).connect(\"near\")'")
                        .status);
    PTY_AWAIT(pty, strstr(read_file("sshd.log"), "refused streamlocal port forward"));

    /* ssh asks for a tunnel only once it has made its own end, which few may do. */
    const char *tunnel = ask("-v -w any", "scores").err;
    ck_assert_msg(strstr(tunnel, "Server has rejected tunnel device forwarding") ||
                      strstr(tunnel, "Tunnel device open failed"),
                  "%.3000s", tunnel);
}
END_TEST

START_TEST(a_guest_brings_no_agent_display_or_variable_but_the_locale)
{
    start_for_ann(_i, format("s|ForceCommand |&env >%s; |", here("environment")));
    const char *options = "-A -Y -o IdentityAgent=SSH_AUTH_SOCK "
                          "-o 'SetEnv=LC_CTYPE=C.UTF-8 TERMINFO=/ BASH_ENV=/dev/null'";
    struct result result =
        shell("", format("DISPLAY=%s:0 ssh-agent %s scores", here("x"), ssh_as("ann", options)));
    ck_assert_contains(result.err, "X11 forwarding request failed");
    ck_assert_str_eq(must_run("grep -E '^(SSH_AUTH_SOCK|DISPLAY|TERMINFO|BASH_ENV|LC_CTYPE)=' "
                              "environment"),
                     "LC_CTYPE=C.UTF-8\n");
}
END_TEST

START_TEST(without_open_no_stranger_enters_even_if_other_accounts_take_any_key)
{
    sshd_make_key("ann");
    sshd_start_with(
        format("AuthorizedKeysCommand /bin/echo %%t %%k\nAuthorizedKeysCommandUser %s%s",
               must_run("id -un"), sshd_printed_block("")));
    ck_assert_contains(ask("", "scores").err, "Permission denied (publickey).");
}
END_TEST

START_TEST(a_stranger_gets_no_shell_even_if_the_forced_command_is_lost)
{
    start_for_ann(1, "s/ForceCommand.*/# --open/");
    ck_assert_int_eq(ask("", format("touch %s", here("mark"))).status, 1);
    ck_assert_int_eq(count_files("mark"), 0);
}
END_TEST

START_TEST(in_an_open_arcade_only_a_trusted_certificate_is_an_invitation)
{
    static const char *const signers[] = {"authority", "ann"};
    sshd_make_key("authority");
    start_for_ann(1, format("$a TrustedUserCAKeys %s", here("authority.key.pub")));
    must_run(format("ssh-keygen -s %s.key -I ann -n $(id -un) ann.key.pub", signers[_i]));
    ck_assert_int_eq(
        ask(_i ? "" : "-o PubkeyAcceptedAlgorithms=ssh-ed25519-cert-v01@openssh.com", "scores")
            .status,
        0);
    ck_assert_int_eq(count_files(ARCADE "/guests/*"), 1);
    ck_assert_int_eq(count_files(ARCADE "/guests/*/newcomer"), _i);
}
END_TEST

START_TEST(odd_paths_and_names_arrive_as_they_were_given)
{
    setenv("ODD", "it's 100%u $HOME `x` #é;", 1);
    sshd_make_key("ann");
    must_run("mkdir \"$ODD\" && cp " OVERSCAN
             " \"$ODD\" && cp ann.key.pub \"$ODD/authorized_keys\"");
    sshd_start_with(must_run("PATH=\"/none:$ODD:$PATH\" overscan host --sshd-config "
                             "--account $(id -un) --data \"$ODD\" --player \"Ann \\\"O'Neil\""));
    ck_assert_contains(read_file("sshd_config"), "#é;/overscan' host");
    ck_assert_int_eq(ask("", "scores").status, 0);
    ck_assert_str_eq(must_run("cat \"$ODD\"/guests/*/identity"), "player Ann \"O'Neil\n");
}
END_TEST

START_TEST(the_block_has_the_usual_account_and_folder_and_every_limit)
{
    ck_assert_contains(must_run("overscan host --sshd-config --disk=48 --new-guests 0 --scripts 2 "
                                "--connections 9 --open"),
                       "Match User arcade\n  ForceCommand " OVERSCAN
                       " host --data /var/lib/overscan --open "
                       "--connections 9 --scripts 2 --new-guests 0 --disk 48\n");
}
END_TEST

static const struct {
    const char *options, *cause;
} refused[] = {
    {"--data 'a\"b'", "cannot safely hold the \""},
    {"--data 'a*'", "cannot safely hold the *"},
    {"--player 'a\\b'", "cannot safely hold the \\"},
    {"--data 'a\nMatch all'", "control character"},
    {"--account '*'", "must be one name"},
    {"--account arcade,root", "must be one name"},
    {"--open --player Ann", "everyone would be that guest"},
    {"--disk 100", "an arcade with --open"},
    {"--open --disk 23", "--disk"},
    {"--connections 0", "--connections"},
};

START_TEST(what_cannot_be_written_safely_prints_nothing)
{
    struct result result = shell("", format("overscan host --sshd-config %s", refused[_i].options));
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    ck_assert_contains(result.err, refused[_i].cause);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("sshd block");
    tcase_add_loop_test(tests, sshd_reads_the_block_as_it_is_meant, 0, COUNT_OF(kinds));
    tcase_add_loop_test(tests, a_guest_gets_no_shell_file_or_subsystem, 0, COUNT_OF(kinds));
    tcase_add_loop_test(tests, a_guest_gets_no_port_socket_or_tunnel, 0, COUNT_OF(kinds));
    tcase_add_loop_test(tests, a_guest_brings_no_agent_display_or_variable_but_the_locale, 0,
                        COUNT_OF(kinds));
    tcase_add_test(tests, without_open_no_stranger_enters_even_if_other_accounts_take_any_key);
    tcase_add_test(tests, a_stranger_gets_no_shell_even_if_the_forced_command_is_lost);
    tcase_add_loop_test(tests, in_an_open_arcade_only_a_trusted_certificate_is_an_invitation, 0, 2);
    tcase_add_test(tests, odd_paths_and_names_arrive_as_they_were_given);
    tcase_add_test(tests, the_block_has_the_usual_account_and_folder_and_every_limit);
    tcase_add_loop_test(tests, what_cannot_be_written_safely_prints_nothing, 0, COUNT_OF(refused));
    return suite_run();
}
