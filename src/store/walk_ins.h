/*
 * The guests who walked into an open arcade with a key that nobody had listed. Each has a fixed
 * share of the disk, so to count them is to bound the folder, and nothing has to be measured.
 *
 * A walk-in has a blank file in their folder, `newcomer` or `regular`. Its length is the number of
 * days on which they came, and its time is that of their last visit.
 */
#ifndef STORE_WALK_INS_H
#define STORE_WALK_INS_H

#include "base/problems.h"
#include "store/home.h"

/* The last two are the known guests. */
enum tier { TIER_NEWCOMER, TIER_REGULAR, TIER_INVITED };

enum {
    NEWCOMER_MIB = 8,
    REGULAR_MIB = 16,
    WALK_IN_CONNECTIONS = 2,
    REGULAR_AFTER_DAYS = 3,
    NEW_REGULARS_A_DAY = 8,
    DAYS_KEPT_IF_RETURNED = 7, /* one who came only once is kept for a day */
    KNOWN_GUESTS_FREE_MIB = 512,
};

struct walk_in_limits {
    int an_hour;
    int places; /* for newcomers, and as many again for regulars */
};

/* A guest who has been removed has the lowest tier, but is not a newcomer. */
enum tier walk_ins_tier(const char *data, const char *id);
bool walk_ins_is_newcomer(const char *data, const char *id);

/* Whether the disk has more free than is kept for known guests. */
bool walk_ins_disk_has_room(const char *data);

/*
 * These two are for one process at a time. The first makes a newcomer, if need be in place of one
 * who has stayed away, or says when to try again. The second makes a regular of a newcomer who has
 * earned it, if there is room.
 */
bool walk_ins_create(struct home *home, const char *data, const char *identity,
                     struct walk_in_limits limits, struct problems *problems);
void walk_ins_promote(const struct home *home, struct walk_in_limits limits);

/* From now on the guest is one whom the host has invited. */
void walk_ins_invite(const char *data, const char *id);

/* Counts the visit, and this process as one of their connections until it ends. */
bool walk_ins_visit(const struct home *home, enum tier tier, struct problems *problems);

#endif
