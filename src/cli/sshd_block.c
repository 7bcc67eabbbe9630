#include "cli/sshd_block.h"

#include "store/guests.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"

/* Some releases of OpenSSH ignore DisableForwarding for X11 and the agent. */
static const char restrictions[] = "  AuthenticationMethods publickey\n"
                                   "  PubkeyAuthentication yes\n"
                                   "  ExposeAuthInfo yes\n"
                                   "  DisableForwarding yes\n"
                                   "  X11Forwarding no\n"
                                   "  AllowAgentForwarding no\n"
                                   "  PermitTunnel no\n"
                                   "  PermitUserRC no\n"
                                   "  PermitTTY yes\n"
                                   "  AcceptEnv LANG LC_ALL LC_CTYPE NO_COLOR\n"
                                   "  ClientAliveInterval 15\n"
                                   "  ClientAliveCountMax 3\n";

/*
 * sshd wants a command that root owns, which overscan may not be. ForceCommand overrules the key's
 * own command, so `false` runs only if some other block has undone that line.
 */
static const char any_key[] =
    "  AuthorizedKeysCommand /bin/echo 'restrict,pty,command=\"false\"' %t %k\n"
    "  UnusedConnectionTimeout 10\n";

/* Found as the shell found it. The caller frees it. */
static char *find_program(const char *name)
{
    if (strchr(name, '/'))
        return realpath(name, NULL);
    char *found = NULL;
    for (const char *rest = getenv("PATH"); rest && !found;) {
        int length = (int)strcspn(rest, ":");
        char *path = string_format("%.*s%s%s", length, rest, length ? "/" : "", name);
        struct stat status;
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0)
            found = realpath(path, NULL);
        free(path);
        rest = rest[length] ? rest + length + 1 : NULL;
    }
    return found;
}

/* The folder need not exist yet. The caller frees it. */
static char *make_absolute(const char *folder)
{
    if (*folder == '/')
        return string_copy(folder);
    char *here = realpath(".", NULL);
    char *path = here ? files_join(here, folder) : NULL;
    free(here);
    return path;
}

/* Shells and releases of sshd do not agree on how to quote these. */
static bool can_be_written(const char *word, const char *refused, struct problems *problems)
{
    for (const char *at = word; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == '\177')
            return problem(problems, 0, "sshd_config cannot hold the control character in %.200s",
                           word);
        if (strchr(refused, *at))
            return problem(problems, 0, "sshd_config cannot safely hold the %c in %.200s", *at,
                           word);
    }
    return true;
}

/* The account's shell reads the forced command. */
static void add_word(struct text *out, const char *word, struct problems *problems)
{
    const char *quote = word[strspn(word, PLAIN "/")] ? "'" : "";
    can_be_written(word, "\\", problems);
    text_addf(out, " %s", quote);
    for (; *word; word++)
        if (*word == '\'')
            text_add(out, "'\\''");
        else
            text_add_char(out, *word);
    text_add(out, quote);
}

static void add_command(struct text *out, const char *program, const char *data,
                        const struct options *options, struct problems *problems)
{
    text_add(out, "  ForceCommand");
    add_word(out, program, problems);
    text_add(out, " host --data");
    add_word(out, data, problems);
    for (enum option option = OPTION_PLAYER; option < OPTION_SSHD_CONFIG; option++) {
        const char *value = options->given[option];
        if (value)
            text_addf(out, " --%s", options_name(option));
        if (value && *value)
            add_word(out, value, problems);
    }
    text_add_char(out, '\n');
}

/* sshd itself reads this one. It expands a %, and newer releases take the path as a pattern. */
static void add_keys_file(struct text *out, const char *data, struct problems *problems)
{
    const char *quote = data[strspn(data, PLAIN "/")] ? "\"" : "";
    can_be_written(data, "\"*?[", problems);
    text_addf(out, "  AuthorizedKeysFile %s", quote);
    for (; *data; data++)
        text_addf(out, "%c%s", *data, *data == '%' ? "%" : "");
    text_addf(out, "/authorized_keys%s\n", quote);
}

static void add_block(struct text *out, const char *program, const char *data,
                      const struct options *options, struct problems *problems)
{
    const char *account =
        options->given[OPTION_ACCOUNT] ? options->given[OPTION_ACCOUNT] : "arcade";
    if (account[strspn(account, PLAIN)])
        problem(problems, 0, "--account must be one name, of letters, digits, '.', '_' and '-'");
    text_addf(out, "Match User %s\n", account);
    add_command(out, program, data, options, problems);
    add_keys_file(out, data, problems);
    if (options->given[OPTION_OPEN])
        text_addf(out, "%s  AuthorizedKeysCommandUser %s\n", any_key, account);
    else
        text_add(out, "  AuthorizedKeysCommand none\n");
    text_addf(out, "%s  MaxSessions %d\n", restrictions, GUEST_CONNECTIONS);
}

enum outcome sshd_block_print(const struct options *options)
{
    const char *folder = options->given[OPTION_DATA];
    struct problems problems = {0};
    struct text out = {0};
    char *program = find_program(options_invoked_as);
    char *data = make_absolute(folder ? folder : "/var/lib/overscan");
    if (!data)
        problem(&problems, 0, "cannot find the current folder: %s", strerror(errno));
    else if (!program)
        problem(&problems, 0, "cannot tell where this program is; run it by its whole path");
    else
        add_block(&out, program, data, options, &problems);
    free(data);
    free(program);
    if (!problems.errors)
        return command_finish(&out, OUTCOME_OK);
    text_free(&out);
    return command_fail(&problems);
}
