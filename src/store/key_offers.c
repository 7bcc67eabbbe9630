#include "store/key_offers.h"

#include <errno.h>
#include <strings.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

/* From sshd's reading of authorized_keys to its note of the login. */
enum { LOGIN_SECONDS = 5 };

static bool make_code(char code[CODE_SIZE], struct problems *problems)
{
    static const char letters[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    uint8_t random[CODE_SIZE - 1];
    if (getentropy(random, sizeof random) != 0)
        return problem(problems, 0, "cannot make a code: %s", strerror(errno));
    for (size_t i = 0; i < sizeof random; i++)
        code[i] = letters[random[i] % strlen(letters)];
    code[sizeof random] = '\0';
    return true;
}

static bool can_have_another(const char *data, const char *id, struct problems *problems)
{
    struct names identities = {0};
    guest_identities(&identities, data, id);
    int ever = identities.count;
    names_free(&identities);
    return guest_keys_have_room(data, id, 1, problems) &&
           (ever < GUEST_KEYS_EVER ||
            problem(problems, 0, "you have had %d keys; only the host can add more", ever));
}

/* What the guest is told is the same whoever has the key, so it gives nobody away. */
bool key_offer_make(struct key_change *change, const char *id, const char *identity,
                    char code[CODE_SIZE])
{
    struct ssh_key key;
    guest_key_parse(&key, identity);
    struct key_owner owner = guest_key_owner(change->data, identity);
    if (guest_key_is_of(&owner, id))
        return problem(change->problems, 0, "that key is yours already; use the other machine's");
    if (!can_have_another(change->data, id, change->problems) || !make_code(code, change->problems))
        return false;
    /* Whether such a key gets in is for the host to say. */
    bool is_known = (owner.id[0] && !owner.has_dropped) ||
                    authorized_keys_admit(&change->listed, LISTED_BY_HOST, key.fingerprint, NULL);
    authorized_keys_strike(&change->listed, LISTED_AS_OFFER, NULL, id);
    authorized_keys_add(&change->listed,
                        string_format("%s%s" OFFER_MARK "%s %lld %s", is_known ? "#" : "",
                                      strchr(identity, ' ') + 1, id,
                                      (long long)time(NULL) + OFFER_MINUTES * 60LL, code));
    return true;
}

bool key_offer_find(struct key_change *change, const char *identity, const char *code,
                    char id[GUEST_ID_SIZE])
{
    struct ssh_key key;
    guest_key_parse(&key, identity);
    for (int i = 0; i < change->listed.count; i++) {
        const struct listed_key *offer = &change->listed.lines[i];
        if (offer->kind == LISTED_AS_OFFER && !offer->is_struck_out &&
            strcmp(offer->key.fingerprint, key.fingerprint) == 0 &&
            strcasecmp(offer->code, code) == 0 && !guest_is_banned(change->data, offer->id) &&
            guest_last_seen(change->data, offer->id) >= 0) {
            memcpy(id, offer->id, GUEST_ID_SIZE);
            return can_have_another(change->data, id, change->problems);
        }
    }
    return problem(change->problems, 0,
                   "that code is wrong, is for another key, or is over %d minutes old; 'keys add' "
                   "on your first machine gives a new one",
                   OFFER_MINUTES);
}

static bool has_lapsed_offer(const struct authorized_keys *listed, const struct ssh_key *key)
{
    for (int i = 0; i < listed->count; i++)
        if (listed->lines[i].is_struck_out && listed->lines[i].admits &&
            strcmp(listed->lines[i].key.fingerprint, key->fingerprint) == 0)
            return true;
    return false;
}

static bool turn_away_lapsed_offer(const char *data, struct problems *problems)
{
    struct key_change change;
    struct problems ignored = {0}; /* the key is turned away for as long as its line stays */
    key_change_end(&change, key_change_begin(&change, data, &ignored));
    return problem(problems, 0,
                   "the time to confirm this key has run out; 'keys add' on your first machine "
                   "gives a new code");
}

static bool check_unlisted(const struct authorized_keys *listed, const struct ssh_key *key,
                           const char *identity, int64_t entered_at, struct problems *problems)
{
    if (authorized_keys_admit(listed, LISTED_AS_OFFER, key->fingerprint, NULL))
        return problem(problems, 0,
                       "a guest has asked to add this key. Connect with the command 'confirm "
                       "CODE' that they were shown or, if it was not you, with 'confirm no'");
    if (has_lapsed_offer(listed, key))
        return turn_away_lapsed_offer(listed->data, problems);
    /* One login can start many commands, long after the offer that admitted it has gone. */
    return entered_at > authorized_keys_last_withdrawal(listed->data) + LOGIN_SECONDS ||
           guest_key_owner(listed->data, identity).id[0] ||
           problem(problems, 0, "the list of keys has changed; please connect again in %d seconds",
                   LOGIN_SECONDS + 1);
}

bool key_offer_check_entry(const char *data, const char *identity, int64_t entered_at,
                           struct problems *problems)
{
    struct ssh_key key;
    if (!guest_key_parse(&key, identity) || key.is_certificate)
        return true;
    struct authorized_keys listed;
    struct problems reading = {0}; /* what the account cannot read, sshd has not read */
    authorized_keys_read(&listed, data, &reading);
    bool may_enter =
        authorized_keys_admit(&listed, LISTED_BY_HOST | LISTED_FOR_GUEST, key.fingerprint, NULL) ||
        check_unlisted(&listed, &key, identity, entered_at, problems);
    authorized_keys_free(&listed);
    return may_enter;
}
