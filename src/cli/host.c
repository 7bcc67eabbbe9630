#include "cli/dispatch.h"
#include "store/guests.h"

#include <stdlib.h>
#include <unistd.h>

enum { MOST_WORDS = 32 };

/* Guests can give them no operand and no option that names a file. */
static const struct command *const for_guests[] = {&run_command, &resume_command, &scores_command,
                                                   &packs_command, NULL};

/* sshd lists how the guest got in, such as `publickey ssh-ed25519 AAAA...`, a method to a line. */
static bool read_key(struct text *identity, struct problems *problems)
{
    struct lines lines;
    struct problems reading = {.file = getenv("SSH_USER_AUTH")};
    if (reading.file && lines_open(&lines, &reading)) {
        while (!identity->length && lines_next(&lines, &reading) == LINE_READ)
            if (strncmp(lines.text, "publickey ", strlen("publickey ")) == 0)
                text_add(identity, lines.text);
        close(lines.fd);
    }
    return identity->length ||
           problem(problems, 0,
                   "cannot tell who you are: the host needs a public key and "
                   "'ExposeAuthInfo yes', or --player NAME; see overscan-host(8)");
}

/* From inside it, no message to a guest can show where the host keeps things. */
static const char *enter_folder(const char *folder)
{
    return files_make_folder(folder) && chdir(folder) == 0 ? "." : folder;
}

static bool admit(struct home *home, const struct options *options, struct problems *problems)
{
    const char *player = options->given[OPTION_PLAYER];
    struct text identity = {0};
    if (!options->given[OPTION_DATA])
        return problem(problems, 0, "host needs --data DIR, the folder that the guests share");
    if (player)
        text_addf(&identity, "player %s", player);
    bool admitted = (player || read_key(&identity, problems)) &&
                    guest_arrive(home, enter_folder(options->given[OPTION_DATA]),
                                 text_string(&identity), problems);
    if (admitted && player) {
        text_clean(home->given_name, sizeof home->given_name, player);
        guest_claim_name(home, home->given_name);
    }
    text_free(&identity);
    return admitted;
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
                                : dispatch(count, words, &(struct caller){for_guests, home});
    free(line);
    return outcome;
}

static enum outcome host(const struct options *options)
{
    struct home home = {0};
    struct problems problems = {0};
    enum outcome outcome =
        admit(&home, options, &problems) ? obey_guest(&home) : command_fail(&problems);
    home_free(&home);
    return outcome;
}

const struct command host_command = {
    .name = "host",
    .operands = "",
    .summary = "Serve guests over SSH, as sshd's forced command",
    .takes = TAKES(OPTION_DATA) | TAKES(OPTION_PLAYER),
    .run = host,
};
