/* The guests of a hosted arcade: how they come and go. */
#ifndef STORE_GUESTS_H
#define STORE_GUESTS_H

#include "store/guest_folder.h"

enum { GUEST_CONNECTIONS = 4 };

enum guest_standing { GUEST_KNOWN, GUEST_UNKNOWN, GUEST_BANNED };

/* An identity is one line of text. Writes nothing, and leaves the home empty if it is unknown. */
enum guest_standing guest_find(struct home *home, const char *data, const char *identity);

/*
 * For an unknown identity. It fails for a dropped key, or a name from --player that is taken. Where
 * nothing can be written the guest still plays, and home->own is NULL.
 */
bool guest_create(struct home *home, const char *data, const char *identity,
                  struct problems *problems);

/* Counts this process as one of the guest's connections until it ends, and notes the visit. */
bool guest_count_connection(const struct home *home, struct problems *problems);

/*
 * Lists these keys for the guest, or for a new one of this name if the id is empty, which is then
 * filled in. A key of another guest is refused before anything is changed.
 */
bool guest_add(const char *data, char id[GUEST_ID_SIZE], const char *name,
               const struct names *identities, struct problems *problems);

/* Sends each of the guest's processes this signal, or 0 for none, and counts them. Not for them. */
int guest_signal_connections(const char *data, const char *id, int signal_number);

/* A ban also hangs up on the guest. On failure errno says why. */
bool guest_set_banned(const char *data, const char *id, bool is_banned);

/*
 * Takes away a guest's folder, keys and name. Their scores stay, and keep the name taken. On
 * failure errno says why, and is EBUSY while they are connected. A ban goes with the guest, so do
 * not remove the banned for room.
 */
bool guest_remove(const char *data, const char *id);

#endif
