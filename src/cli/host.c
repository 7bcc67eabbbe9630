#include "cli/confirm.h"
#include "cli/dispatch.h"
#include "cli/door.h"
#include "cli/identity.h"
#include "cli/sshd_block.h"

#include <stdlib.h>
#include <unistd.h>

enum { MOST_WORDS = 32 };

/* From inside it, no message to a guest can show where the host keeps things. */
static const char *enter_folder(const char *folder)
{
    return files_make_folder(folder) && chdir(folder) == 0 ? "." : folder;
}

/* What the guest typed after the host's name is only ever split into words: no shell sees it. */
static enum outcome obey_guest(const struct home *home)
{
    const char *typed = getenv("SSH_ORIGINAL_COMMAND");
    char *line = string_copy(typed ? typed : "");
    char *words[MOST_WORDS + 1] = {"overscan"};
    int count = 1;
    char *word = strtok(line, " \t\r\n");
    if (word && strcmp(word, words[0]) == 0)
        word = strtok(NULL, " \t\r\n");
    for (; word && count < MOST_WORDS; word = strtok(NULL, " \t\r\n"))
        words[count++] = word;
    enum outcome outcome = word ? command_error("too many words; the limit is %d", MOST_WORDS - 1)
                                : dispatch(count, words, &(struct caller){guest_commands, home});
    free(line);
    return outcome;
}

static enum outcome serve(const char *data, const char *identity, const struct limits *limits)
{
    enum outcome outcome;
    if (confirm_intercept(data, identity, limits->is_open, &outcome))
        return outcome;
    struct home home = {0};
    struct problems problems = {0};
    outcome = door_admit(&home, data, identity, limits, &problems) ? obey_guest(&home)
                                                                   : command_fail(&problems);
    home_free(&home);
    return outcome;
}

static enum outcome host(const struct options *options)
{
    struct problems problems = {0};
    struct limits limits;
    if (!limits_read(&limits, options, &problems))
        return command_fail(&problems);
    if (options->given[OPTION_SSHD_CONFIG])
        return sshd_block_print(options);
    if (!options_lack(options, TAKES(OPTION_ACCOUNT), "--sshd-config", &problems))
        return command_fail(&problems);
    if (!options->given[OPTION_DATA])
        return command_error("host needs --data DIR, the folder that the guests share");
    struct text identity = {0};
    enum outcome outcome =
        identity_read(&identity, options->given[OPTION_PLAYER], &problems)
            ? serve(enter_folder(options->given[OPTION_DATA]), text_string(&identity), &limits)
            : command_fail(&problems);
    text_free(&identity);
    return outcome;
}

const struct command host_command = {
    .name = "host",
    .operands = "",
    .summary = "Serve guests over SSH, as sshd's forced command",
    .takes = TAKES(OPTION_DATA) | TAKES(OPTION_PLAYER) | TAKES(OPTION_OPEN) |
             TAKES(OPTION_CONNECTIONS) | TAKES(OPTION_SCRIPTS) | TAKES(OPTION_NEW_GUESTS) |
             TAKES(OPTION_DISK) | TAKES(OPTION_SSHD_CONFIG) | TAKES(OPTION_ACCOUNT),
    .run = host,
};
