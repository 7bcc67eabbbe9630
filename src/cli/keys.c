/* A guest's command for their own keys. The other machine answers it in confirm.c. */
#include "cli/command.h"
#include "cli/guest_list.h"
#include "cli/identity.h"
#include "store/key_file.h"
#include "store/key_offers.h"

#include <stdlib.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60 };
enum verb { LIST, ADD, DROP, VERB_COUNT };

/* From the words after `add` or, with none, from stdin. */
static bool read_key(struct names *keys, const struct options *options, struct problems *problems)
{
    struct lines lines;
    char *words = command_joined_operands(options, 1);
    struct problems reading = {.file = *words ? "the key" : "stdin"};
    if (*words)
        lines_from_memory(&lines, words, strlen(words));
    else
        lines_from_fd(&lines, STDIN_FILENO);
    alarm(PATIENCE_SECONDS);
    if (!*words && isatty(STDIN_FILENO))
        problem(problems, 0, "give the other machine's public key, as in 'keys add <laptop.pub'");
    else if (key_file_read(keys, &lines, &reading) && keys->count > 1)
        problem(problems, 0, "that is %d keys; add one at a time", keys->count);
    alarm(0);
    free(words);
    return problems_adopt(problems, &reading) && keys->count == 1;
}

/* A connection may outlast its key, and must not then be able to make itself another. */
static bool begin(struct key_change *change, const struct home *home, struct ssh_key *in_use,
                  struct problems *problems)
{
    struct text identity = {0};
    bool done =
        key_change_begin(change, home->data, problems) && identity_read(&identity, NULL, problems);
    struct key_owner owner = guest_key_owner(home->data, text_string(&identity));
    guest_key_parse(in_use, text_string(&identity));
    text_free(&identity);
    return done && (guest_key_is_of(&owner, home->guest_id) ||
                    problem(problems, 0, "the key that you came with is no longer yours"));
}

static bool add(const struct options *options, struct text *out, struct problems *problems)
{
    struct names keys = {0};
    struct key_change change;
    struct ssh_key in_use;
    char code[CODE_SIZE] = "";
    bool done = read_key(&keys, options, problems) &&
                key_change_end(&change, begin(&change, options->home, &in_use, problems) &&
                                            key_offer_make(&change, options->home->guest_id,
                                                           keys.items[0], code));
    if (done)
        text_addf(out,
                  "Within %d minutes, connect from the other machine with this command:\n"
                  "  confirm %s\n",
                  OFFER_MINUTES, code);
    names_free(&keys);
    return done;
}

static bool drop(const struct home *home, const char *fingerprint, struct problems *problems)
{
    struct key_change change;
    struct ssh_key in_use;
    bool done = begin(&change, home, &in_use, problems) &&
                (strcmp(in_use.fingerprint, fingerprint) != 0 ||
                 problem(problems, 0, "you came with that key; drop it from another machine")) &&
                key_change_drop(&change, home->guest_id, fingerprint);
    return key_change_end(&change, done);
}

static enum outcome keys(const struct options *options)
{
    static const char *const verbs[] = {[LIST] = "list", [ADD] = "add", [DROP] = "drop"};
    const struct home *home = options->home;
    struct problems problems = {0};
    int verb = options->operand_count
                   ? words_choose(&(struct words){.problems = &problems}, options->operands[0],
                                  "command", verbs, VERB_COUNT)
                   : LIST;
    if (verb < 0)
        return command_fail(&problems);
    if (home->given_name[0])
        return command_error("only the host can add or drop keys here");
    if (!home->own)
        return command_error("nothing can be saved for you here just now");
    if (verb == DROP ? options->operand_count != 2 : verb == LIST && options->operand_count > 1)
        return command_error("use 'keys', 'keys add <FILE' or 'keys drop FINGERPRINT'");
    struct text out = {0};
    if (verb == ADD ? !add(options, &out, &problems)
                    : verb == DROP && !drop(home, options->operands[1], &problems))
        return command_fail(&problems);
    if (verb != ADD)
        guest_list_write_keys(&out, home->data, home->guest_id, "");
    return command_finish(&out, OUTCOME_OK);
}

const struct command keys_command = {
    .name = "keys",
    .operands = "[COMMAND] [KEY|FINGERPRINT]",
    .summary = "List your keys, add another machine's, or drop one",
    .subcommands = "  keys list       Show the fingerprint of each key of yours\n"
                   "  keys add        Take a public KEY, or one on stdin, and give a code for it\n"
                   "  keys drop       Shut out the key with this FINGERPRINT\n",
    .most_operands = ANY_NUMBER,
    .run = keys,
};
