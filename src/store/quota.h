/* How much a guest may keep, and what goes first when that is too much. */
#ifndef STORE_QUOTA_H
#define STORE_QUOTA_H

#include "store/walk_ins.h"

enum {
    QUOTA_KEPT_BYTES = 32 << 20,     /* before each game, an invited guest's are cut to this */
    QUOTA_RECORDING_BYTES = 8 << 20, /* of one game */
    QUOTA_WALK_IN_RECORDING_BYTES = 2 << 20,
    QUOTA_DAYS = 30, /* for which a daily game's table is kept */
};

/*
 * Deletes what matters least until the rest is within the limit, and returns whether it is. It
 * spares games on a screen, the top places of each table, and `spared` unless that is NULL.
 * The levels that were cleared in the deleted games stay cleared. A local player has no limit.
 */
bool quota_make_room(const struct home *home, const char *spared);

/* Whether one game's recording may be this long. */
bool quota_allows(const struct home *home, off_t recording_bytes);

/* What a guest's recordings are cut to before each game. */
off_t quota_kept_bytes(enum tier tier);

#endif
