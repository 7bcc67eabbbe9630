/* The guests of a hosted arcade: who they are, what they are called, and how much they may keep. */
#ifndef STORE_GUESTS_H
#define STORE_GUESTS_H

#include "core/problems.h"
#include "store/home.h"

enum {
    GUEST_KEPT_BYTES = 32 << 20,     /* before each game, a guest's recordings are cut to this */
    GUEST_RECORDING_BYTES = 8 << 20, /* of one game */
    GUEST_CONNECTIONS = 4,
};

/*
 * Finds or makes the home of whoever has this identity, which is one line of text, and counts
 * this process as one of their connections.
 */
bool guest_arrive(struct home *home, const char *data_folder, const char *identity,
                  struct problems *problems);

/* Returns false if another guest has the name, in any case of its letters. */
bool guest_claim_name(const struct home *home, const char *name);

/*
 * Deletes the guest's oldest recordings until the rest are within the limit, but none in play and
 * none in the top places of a table, nor `spared` unless that is NULL. Returns whether they are.
 */
bool guest_make_room(const struct home *home, const char *spared);

#endif
