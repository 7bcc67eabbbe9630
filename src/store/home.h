/*
 * Where a player's things are kept. Folders are made when something is first put in them.
 *
 *     DATA/levels/         packs
 *     DATA/scores/TABLE/   finished games, named by their score
 *     OWN/progress         the levels that have been cleared
 *     OWN/unfinished/      games that can be resumed
 *     OWN/unranked/        finished games that enter no table
 *
 * OWN is DATA for a local player, and DATA/guests/ID for a guest.
 */
#ifndef STORE_HOME_H
#define STORE_HOME_H

#include "base/files.h"

enum { GUEST_ID_SIZE = 24 };

struct home {
    char *data, *own; /* NULL if there is nowhere to keep things */
    char *config_file;
    char guest_id[GUEST_ID_SIZE]; /* empty for a local player */
    char given_name[NAME_SIZE];   /* of a guest whom the host has named */
};

/* By the XDG rules, unless a data folder is given. */
void home_of_user(struct home *home, const char *data_folder);
void home_of_guest(struct home *home, const char *data_folder, const char *id);
void home_free(struct home *home);

static inline bool home_is_guest(const struct home *home)
{
    return home->guest_id[0];
}

#endif
