/* The guests of a hosted arcade: who they are, and what they are called. */
#ifndef STORE_GUESTS_H
#define STORE_GUESTS_H

#include "base/problems.h"
#include "store/home.h"

enum { GUEST_CONNECTIONS = 4 };

enum guest_standing { GUEST_KNOWN, GUEST_UNKNOWN, GUEST_BANNED };

/* An identity is one line of text. Writes nothing, and leaves the home empty if it is unknown. */
enum guest_standing guest_find(struct home *home, const char *data, const char *identity);

/*
 * For an unknown identity. It fails only if --player gave a name that cannot be had. Where nothing
 * can be written the guest still plays, and home->own is NULL.
 */
bool guest_create(struct home *home, const char *data, const char *identity,
                  struct problems *problems);

/* Counts this process as one of the guest's connections until it ends, and notes the visit. */
bool guest_count_connection(const struct home *home, struct problems *problems);

/* Appends every guest's id, in order. */
bool guests_list(struct names *ids, const char *data);

/*
 * Takes away a guest's folder, keys and name. Their scores stay. On failure errno says why, and is
 * EBUSY while they are connected. A ban goes with the guest, so do not remove the banned for room.
 */
bool guest_remove(const char *data, const char *id);

bool guest_is_banned(const char *data, const char *id);

/* In seconds since 1970. */
int64_t guest_last_seen(const char *data, const char *id);

/* Returns false if another guest has the name, in any case of its letters. */
bool guest_claim_name(const struct home *home, const char *name);

#endif
