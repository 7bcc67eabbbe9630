/*
 * Which guest a key belongs to. A key that was dropped stays in the guest's file, marked, or else a
 * key that the host lists elsewhere could come back again and again as a new guest.
 */
#ifndef STORE_GUEST_KEYS_H
#define STORE_GUEST_KEYS_H

#include "store/authorized_keys.h"
#include "store/guest_folder.h"

enum { GUEST_KEYS = 8, GUEST_KEYS_EVER = 32 };

struct key_owner {
    char id[GUEST_ID_SIZE]; /* empty if there is none */
    int line;               /* of their identities */
    bool has_dropped;
    bool is_renewal; /* it is another certificate for the holder of the one that is stored */
};

/* False for a dropped key, a name from --player, or a kind of key that is not known here. */
bool guest_key_parse(struct ssh_key *key, const char *identity);

/* Where to look first for an identity's guest, and the ids that a new one tries in turn. */
void guest_key_likely_id(char id[GUEST_ID_SIZE], const char *identity, int attempt);

struct key_owner guest_key_owner(const char *data, const char *identity);

/* Whether the guest has it and has not dropped it. */
bool guest_key_is_of(const struct key_owner *owner, const char *id);

/* Complains unless the guest can have so many more. */
bool guest_keys_have_room(const char *data, const char *id, int more, struct problems *problems);

/* A change to keys, under guests_lock. */
struct key_change {
    const char *data;
    struct whole_file lock;
    struct authorized_keys listed;
    struct problems *problems;
};

/* Call key_change_end even if this fails. */
bool key_change_begin(struct key_change *change, const char *data, struct problems *problems);

/* Gives the identity to this guest, and takes it from any other. With `lists`, sshd admits it. */
bool key_change_give(struct key_change *change, const char *id, const char *identity, bool lists);

bool key_change_drop(struct key_change *change, const char *id, const char *fingerprint);

/* Saves authorized_keys if all has gone well, and returns whether it has. */
bool key_change_end(struct key_change *change, bool has_gone_well);

/* Keeps a renewed certificate in the old one's place, so that an old key stops being the guest's.
 */
void guest_key_note_renewal(const char *data, const char *identity);

#endif
