/*
 * DATA/authorized_keys, which sshd reads. Besides the host's own lines, which are kept, it has
 *
 *     TYPE KEY overscan-guest ID
 *     TYPE KEY overscan-offer ID UNTIL CODE
 *
 * An offer is a key that a guest has named and whose holder has yet to confirm. If the key needs no
 * help to get in, the line starts with # and so admits nobody.
 */
#ifndef STORE_AUTHORIZED_KEYS_H
#define STORE_AUTHORIZED_KEYS_H

#include "base/problems.h"
#include "store/home.h"
#include "store/ssh_key.h"

#define GUEST_MARK " overscan-guest "
#define OFFER_MARK " overscan-offer "

enum { CODE_SIZE = 9 };

/* They can be joined with |. */
enum listing_kind { LISTED_BY_HOST = 1, LISTED_FOR_GUEST = 2, LISTED_AS_OFFER = 4 };

struct listed_key {
    char *line;
    enum listing_kind kind;
    bool admits, is_struck_out;
    struct ssh_key key;
    char id[GUEST_ID_SIZE], code[CODE_SIZE];
    long long until; /* seconds since 1970 */
};

struct authorized_keys {
    const char *data;
    struct listed_key *lines;
    int count, count_read;
};

/* Offers that have run out are struck out. Call authorized_keys_free even if this fails. */
bool authorized_keys_read(struct authorized_keys *keys, const char *data,
                          struct problems *problems);

/* Takes a line from malloc. */
void authorized_keys_add(struct authorized_keys *keys, char *line);

/* In these two, a NULL fingerprint or id stands for any. */
void authorized_keys_strike(struct authorized_keys *keys, unsigned kinds, const char *fingerprint,
                            const char *id);
bool authorized_keys_admit(const struct authorized_keys *keys, unsigned kinds,
                           const char *fingerprint, const char *id);

/* Saves any changes. The caller has held guests_lock since it read the file. */
bool authorized_keys_write(const struct authorized_keys *keys, struct problems *problems);

void authorized_keys_free(struct authorized_keys *keys);

/* When a key last lost its line, in seconds since 1970. A connection may outlast the line. */
int64_t authorized_keys_last_withdrawal(const char *data);

#endif
