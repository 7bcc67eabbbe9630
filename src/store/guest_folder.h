/*
 * The small files that say who a guest is, in DATA/guests/ID:
 *
 *     identity   a line for each way in, as `publickey TYPE KEY` or `player NAME`
 *     config     their name, among their settings
 *     seen       changed at each visit, and locked by each connection
 *     banned     present during a ban
 */
#ifndef STORE_GUEST_FOLDER_H
#define STORE_GUEST_FOLDER_H

#include "base/problems.h"
#include "base/whole_file.h"
#include "store/home.h"

/* Appends every guest's id, in order. */
bool guests_list(struct names *ids, const char *data);

/*
 * Held by whoever changes guests, keys or names. It cannot be taken twice. End it with
 * whole_file_close, even if this fails. Readers need no lock, as files are replaced whole.
 */
bool guests_lock(struct whole_file *lock, const char *data, struct problems *problems);

/* An absent file has no lines. On failure errno says why. */
bool guests_read_lines(struct names *lines, const char *path);

/* Under the lock, puts a new file that only the account can read in the old one's place. */
bool guests_write_lines(const struct names *lines, const char *path, struct problems *problems);

/* Sixteen hex digits, to name a file. */
void guests_spell_hash(char name[GUEST_ID_SIZE], uint64_t hash);

/* The caller frees it. */
char *guest_path(const char *data, const char *id, const char *file);

bool guest_identities(struct names *identities, const char *data, const char *id);

/* The name in an identity that --player made, cleaned. False, with no name, for any other. */
bool guest_given_name(char name[NAME_SIZE], const char *identity);

/* It is empty if they have none. Returns whether it was given by --player. */
bool guest_name(char name[NAME_SIZE], const char *data, const char *id);

bool guest_is_banned(const char *data, const char *id);

/* In seconds since 1970, or 0 for a guest who was added by the host and has not come yet. */
int64_t guest_last_seen(const char *data, const char *id);

#endif
