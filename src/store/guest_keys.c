#include "store/guest_keys.h"

#include "base/hash.h"

#include <errno.h>
#include <stdlib.h>

#define KEY_PREFIX "publickey "
#define DROPPED_PREFIX "dropped "

/* The guest with the highest sum wins. Whoever shows a certificate has proved its key too. */
enum likeness { STILL_IN_USE = 1, SAME_HOLDER = 2, SAME_KEY = 4, SAME_TEXT = 8 };

static const char *after(const char *prefix, const char *text)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

bool guest_key_parse(struct ssh_key *key, const char *identity)
{
    const char *text = after(KEY_PREFIX, identity);
    return ssh_key_parse(key, text ? text : "");
}

void guest_key_likely_id(char id[GUEST_ID_SIZE], const char *identity, int attempt)
{
    uint64_t hash = 0;
    hash_add_bytes(&hash, identity, (int)strlen(identity));
    guests_spell_hash(id, hash + (uint64_t)attempt);
}

struct search {
    const char *data, *identity;
    struct ssh_key key;
    struct key_owner best;
    int likeness;
};

static int likeness_to(const struct search *search, const char *stored)
{
    if (strcmp(stored, search->identity) == 0)
        return SAME_TEXT;
    struct ssh_key key;
    bool has_certificate = search->key.is_certificate || strstr(stored, "-cert-");
    if (!has_certificate || !guest_key_parse(&key, stored))
        return 0;
    return (strcmp(key.fingerprint, search->key.fingerprint) == 0 ? SAME_KEY : 0) +
           (key.holder[0] && strcmp(key.holder, search->key.holder) == 0 ? SAME_HOLDER : 0);
}

/* Among equals, the guest who was seen last. */
static void search_guest(struct search *search, const char *id)
{
    struct names identities = {0};
    guest_identities(&identities, search->data, id);
    for (int i = 0; i < identities.count; i++) {
        const char *dropped = after(DROPPED_PREFIX, identities.items[i]);
        int likeness = likeness_to(search, dropped ? dropped : identities.items[i]);
        if (!likeness)
            continue;
        likeness += dropped ? 0 : STILL_IN_USE;
        if (likeness > search->likeness ||
            (likeness == search->likeness &&
             guest_last_seen(search->data, id) > guest_last_seen(search->data, search->best.id))) {
            search->likeness = likeness;
            search->best = (struct key_owner){
                .line = i, .has_dropped = dropped, .is_renewal = likeness & SAME_HOLDER};
            snprintf(search->best.id, sizeof search->best.id, "%s", id);
        }
    }
    names_free(&identities);
}

struct key_owner guest_key_owner(const char *data, const char *identity)
{
    struct search search = {.data = data, .identity = identity};
    guest_key_parse(&search.key, identity);
    char likely[GUEST_ID_SIZE];
    guest_key_likely_id(likely, identity, 0);
    search_guest(&search, likely);
    struct names ids = {0};
    if (search.likeness <= SAME_TEXT)
        guests_list(&ids, data);
    for (int i = 0; i < ids.count && search.likeness <= SAME_TEXT; i++)
        search_guest(&search, ids.items[i]);
    names_free(&ids);
    return search.best;
}

bool guest_key_is_of(const struct key_owner *owner, const char *id)
{
    return !owner->has_dropped && strcmp(owner->id, id) == 0;
}

bool guest_keys_have_room(const char *data, const char *id, int more, struct problems *problems)
{
    struct names identities = {0};
    guest_identities(&identities, data, id);
    for (int i = 0; i < identities.count; i++)
        more += !after(DROPPED_PREFIX, identities.items[i]);
    names_free(&identities);
    return more <= GUEST_KEYS ||
           problem(problems, 0, "a guest can have %d keys, and that would make %d", GUEST_KEYS,
                   more);
}

bool key_change_begin(struct key_change *change, const char *data, struct problems *problems)
{
    *change = (struct key_change){.data = data, .problems = problems};
    return guests_lock(&change->lock, data, problems) &&
           authorized_keys_read(&change->listed, data, problems);
}

/* Takes out a line unless it is -1, and puts the text there or at the end unless it is NULL. */
static bool edit_identities(struct key_change *change, const char *id, int line, const char *text)
{
    struct names old = {0};
    struct names new = {0};
    bool done = guest_identities(&old, change->data, id) ||
                problem(change->problems, 0, "cannot read the keys: %s", strerror(errno));
    for (int i = 0; i < old.count; i++)
        if (i != line || text)
            names_keep(&new, string_copy(i == line ? text : old.items[i]));
    if (line < 0)
        names_keep(&new, string_copy(text));
    char *path = guest_path(change->data, id, "identity");
    done = done && guests_write_lines(&new, path, change->problems);
    free(path);
    names_free(&old);
    names_free(&new);
    return done;
}

/* A certificate is never listed, as it would outlast its expiry. The host's line may have limits.
 */
static void list_key(struct authorized_keys *listed, const char *id, const char *identity,
                     bool lists)
{
    struct ssh_key key;
    if (!guest_key_parse(&key, identity))
        return;
    authorized_keys_strike(listed, LISTED_FOR_GUEST | LISTED_AS_OFFER, key.fingerprint, NULL);
    if (lists && !key.is_certificate &&
        !authorized_keys_admit(listed, LISTED_BY_HOST, key.fingerprint, NULL))
        authorized_keys_add(listed,
                            string_format("%s" GUEST_MARK "%s", after(KEY_PREFIX, identity), id));
}

/* The key is given before it is taken, so that a failure between the two leaves it an owner. */
bool key_change_give(struct key_change *change, const char *id, const char *identity, bool lists)
{
    struct key_owner owner = guest_key_owner(change->data, identity);
    bool was_theirs = strcmp(owner.id, id) == 0;
    list_key(&change->listed, id, identity, lists);
    return guest_key_is_of(&owner, id) ||
           (edit_identities(change, id, was_theirs ? owner.line : -1, identity) &&
            (was_theirs || !owner.id[0] || edit_identities(change, owner.id, owner.line, NULL)));
}

bool key_change_drop(struct key_change *change, const char *id, const char *fingerprint)
{
    struct names identities = {0};
    struct ssh_key key;
    guest_identities(&identities, change->data, id);
    int line = 0;
    while (line < identities.count && !(guest_key_parse(&key, identities.items[line]) &&
                                        strcmp(key.fingerprint, fingerprint) == 0))
        line++;
    char *dropped =
        line < identities.count ? string_format(DROPPED_PREFIX "%s", identities.items[line]) : NULL;
    authorized_keys_strike(&change->listed, LISTED_FOR_GUEST, fingerprint, id);
    authorized_keys_strike(&change->listed, LISTED_AS_OFFER, NULL,
                           id); /* that key may have made it */
    bool done = dropped ? edit_identities(change, id, line, dropped)
                        : problem(change->problems, 0,
                                  "'%.60s' is not the fingerprint of a key of yours", fingerprint);
    free(dropped);
    names_free(&identities);
    return done;
}

bool key_change_end(struct key_change *change, bool has_gone_well)
{
    bool done = has_gone_well && authorized_keys_write(&change->listed, change->problems);
    authorized_keys_free(&change->listed);
    whole_file_close(&change->lock);
    return done;
}

/* The host may have added a certified key by itself too, and then it must stay the guest's. */
static bool is_listed(const struct key_change *change, const struct key_owner *owner)
{
    struct names identities = {0};
    struct ssh_key key;
    guest_identities(&identities, change->data, owner->id);
    bool listed = owner->line < identities.count &&
                  guest_key_parse(&key, identities.items[owner->line]) &&
                  authorized_keys_admit(&change->listed, LISTED_FOR_GUEST, key.fingerprint, NULL);
    names_free(&identities);
    return listed;
}

void guest_key_note_renewal(const char *data, const char *identity)
{
    if (!strstr(identity, "-cert-") || !guest_key_owner(data, identity).is_renewal)
        return;
    struct key_change change;
    struct problems ignored = {0}; /* the old certificate still finds the guest */
    if (key_change_begin(&change, data, &ignored)) {
        struct key_owner owner = guest_key_owner(data, identity);
        if (owner.is_renewal && !owner.has_dropped && !guest_is_banned(data, owner.id) &&
            !is_listed(&change, &owner))
            edit_identities(&change, owner.id, owner.line, identity);
    }
    key_change_end(&change, false);
}
