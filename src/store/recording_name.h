/*
 * A stored recording is called DATE-GAME-NANOSECONDS-PROCESS.txt, with -GUEST before the suffix if
 * it is a guest's, and with SCORE- in front once it is in a table. No text of a player's is in it.
 */
#ifndef STORE_RECORDING_NAME_H
#define STORE_RECORDING_NAME_H

#include "store/home.h"

/* The caller frees it. */
char *recording_name_make(const char *game, const struct home *home);

/* Whether the program could have given this name, without a score and with one. */
bool recording_name_is_plain(const char *name);
int recording_name_has_score(const struct dirent *entry);

/* These take a name or a path. */
int64_t recording_name_score(const char *path);
const char *recording_name_less_score(const char *path);
bool recording_name_is_own(const char *path, const struct home *home);
bool recording_name_is_a_guests(const char *path);

/* Newest first. */
void recording_name_sort(struct names *paths);

#endif
