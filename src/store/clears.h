/*
 * The levels that a player has cleared with no pilot's help, and the most points made on each.
 *
 * They are worked out from the recordings, and noted in OWN/progress, so that no recording is
 * played twice and nothing is forgotten when a guest's old ones are deleted.
 */
#ifndef STORE_CLEARS_H
#define STORE_CLEARS_H

#include "format/setup.h"
#include "store/home.h"

struct clears {
    struct clear {
        uint64_t key;
        int64_t points;
    } * items; /* in order of key */
    int count;
};

/* Takes in the recordings that are new. This process must have none of them open. */
void clears_load(struct clears *clears, const struct home *home);

/* For recordings that are about to be deleted. */
void clears_keep(const struct home *home, const struct names *paths);

void clears_free(struct clears *clears);

/* Levels count from 1. One that has been edited or moved since stays cleared. */
bool clears_has(const struct clears *clears, const struct setup *setup, int level);

/* On the level just as it is now, at this speed; or -1. */
int64_t clears_best(const struct clears *clears, const struct setup *setup, int level);

#endif
