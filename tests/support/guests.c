#include "guests.h"

const char *new_key(const char *key)
{
    sshd_make_key(key);
    return format("%s.key.pub", key);
}

const char *with_key(const char *public_file, const char *typed)
{
    must_run(format("echo publickey $(cut -d' ' -f1,2 %s) >%s.auth", public_file, public_file));
    return format(
        "SSH_USER_AUTH=$HOME/%s.auth SSH_ORIGINAL_COMMAND='%s' overscan host --data " ARCADE,
        public_file, typed);
}

struct result guests(const char *words)
{
    return shell("", format("overscan guests %s --data " ARCADE, words));
}

const char *listed(const char *guest, const char *path)
{
    struct result result = guests(format("list %s --json", guest));
    ck_assert_msg(result.status == 0, "%s", result.err);
    return report_text(format("{\"guests\":%.*s}\n", (int)strlen(result.out) - 1, result.out),
                       format("guests.%s", path));
}

const char *fingerprint_of(const char *public_file)
{
    return must_run(format("ssh-keygen -lf %s | cut -d' ' -f2 | tr -d '\\n'", public_file));
}

void assert_fails(struct result result, const char *cause)
{
    ck_assert_contains(result.err, cause);
    ck_assert_int_eq(result.status, 2);
}

void score_with_key(const char *public_file)
{
    int before = count_files(ARCADE "/scores/*/*");
    must_run("mkdir -p " ARCADE "/levels");
    write_file(ARCADE "/levels/short.txt", straight_cave("Short Hop", SHORT_ROWS));
    struct pty *pty = launch(pty_start(with_key(public_file, "flyer --levels short " FAST)));
    PTY_AWAIT(pty, count_files(ARCADE "/scores/*/*") > before);
    pty_quit(pty);
}
