/* The guests of a hosted arcade: who they are, and what they are called. */
#ifndef STORE_GUESTS_H
#define STORE_GUESTS_H

#include "base/problems.h"
#include "store/home.h"

enum { GUEST_CONNECTIONS = 4 };

/*
 * Finds or makes the home of whoever has this identity, which is one line of text, and counts
 * this process as one of their connections.
 */
bool guest_arrive(struct home *home, const char *data_folder, const char *identity,
                  struct problems *problems);

/* Returns false if another guest has the name, in any case of its letters. */
bool guest_claim_name(const struct home *home, const char *name);

#endif
