#include "cli/confirm.h"

#include "cli/command.h"
#include "cli/identity.h"
#include "store/guests.h"
#include "store/key_offers.h"
#include "store/recordings.h"

#include <stdlib.h>

#define BLANKS " \t\r\n"

struct confirmation {
    const char *data, *identity, *code;
    bool is_open, is_insistent;
    char joined[GUEST_ID_SIZE];
    struct key_owner left;
    int games_left;
};

static int count_games(const char *data, const char *id)
{
    struct home home;
    struct names games = {0};
    home_of_guest(&home, data, id);
    recordings_own(&games, &home);
    int count = games.count;
    names_free(&games);
    home_free(&home);
    return count;
}

static bool can_leave(struct confirmation *asked, struct problems *problems)
{
    asked->left = guest_key_owner(asked->data, asked->identity);
    if (asked->left.id[0] && guest_is_banned(asked->data, asked->left.id))
        return problem(problems, 0, "the host has banned you from this arcade");
    if (asked->left.id[0] && !asked->left.has_dropped)
        asked->games_left = count_games(asked->data, asked->left.id);
    if (!asked->games_left || asked->is_insistent)
        return true;
    char name[NAME_SIZE];
    guest_name(name, asked->data, asked->joined);
    return problem(problems, 0,
                   "this key has games of its own here (%d), which it would leave behind to "
                   "become %s's. If that is you, use 'confirm %s anyway'",
                   asked->games_left, name[0] ? name : "another guest", asked->code);
}

/* A key that came in through an open door is not listed, so that closing it shuts the key out. */
static bool join(struct key_change *change, struct confirmation *asked)
{
    return key_offer_find(change, asked->identity, asked->code, asked->joined) &&
           can_leave(asked, change->problems) &&
           key_change_give(
               change, asked->joined, asked->identity,
               !asked->is_open ||
                   authorized_keys_admit(&change->listed, LISTED_FOR_GUEST, NULL, asked->joined));
}

/* A second machine that has only looked in leaves nothing behind. */
static void remove_if_empty(const struct confirmation *asked)
{
    struct names identities = {0};
    if (asked->left.id[0] && !asked->left.has_dropped && !asked->games_left &&
        guest_identities(&identities, asked->data, asked->left.id) && !identities.count)
        guest_remove(asked->data, asked->left.id);
    names_free(&identities);
}

static enum outcome confirm(struct confirmation *asked)
{
    struct key_change change;
    struct problems problems = {0};
    struct ssh_key key;
    if (!guest_key_parse(&key, asked->identity))
        return command_error("only the host can add keys here");
    bool declines = strcmp(asked->code, "no") == 0;
    bool done = key_change_begin(&change, asked->data, &problems);
    if (declines)
        authorized_keys_strike(&change.listed, LISTED_AS_OFFER, key.fingerprint, NULL);
    if (!key_change_end(&change, done && (declines || join(&change, asked))))
        return command_fail(&problems);
    if (declines) {
        puts("This key will not be added to anyone.");
        return OUTCOME_OK;
    }
    remove_if_empty(asked);
    char name[NAME_SIZE];
    guest_name(name, asked->data, asked->joined);
    printf("This machine now plays as %s.\n", name[0] ? name : "the same guest");
    return OUTCOME_OK;
}

static enum outcome confirm_rest_of_words(struct confirmation *asked)
{
    asked->code = strtok(NULL, BLANKS);
    const char *more = strtok(NULL, BLANKS);
    asked->is_insistent = more && strcmp(more, "anyway") == 0;
    if (!asked->code || asked->code[0] == '-' || (more && !asked->is_insistent))
        return command_error("use 'confirm CODE', with the code that 'keys add' gave");
    return confirm(asked);
}

bool confirm_intercept(const char *data, const char *identity, bool is_open, enum outcome *outcome)
{
    const char *typed = getenv("SSH_ORIGINAL_COMMAND");
    char *line = string_copy(typed ? typed : "");
    const char *word = strtok(line, BLANKS);
    if (word && strcmp(word, "overscan") == 0)
        word = strtok(NULL, BLANKS);
    struct problems problems = {0};
    bool is_over = true;
    if (word && strcmp(word, "confirm") == 0) {
        *outcome = confirm_rest_of_words(
            &(struct confirmation){.data = data, .identity = identity, .is_open = is_open});
    } else if (!is_open &&
               !key_offer_check_entry(data, identity, identity_proved_at(), &problems)) {
        *outcome = command_fail(&problems);
    } else {
        guest_key_note_renewal(data, identity);
        is_over = false;
    }
    free(line);
    return is_over;
}
