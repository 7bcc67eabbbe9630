/* Caves for the Auto Flight suites: written out, read from tests/data, or generated from a seed. */
#ifndef TESTS_CAVES_H
#define TESTS_CAVES_H

#include "games/flyer/pilots.h"
#include "support.h"

#define OPEN_ROW "........................................"
#define SHUT_ROW "....################################...."

enum { STORED_CAVES = 6, STORED_FORKS = 3, CAVE_ROWS = 600 };

/* The map rows of one of tests/data/caves. The first STORED_FORKS have dead ends. */
const char *caves_stored(int number);

/* A lane that leaves no slack, and one that forks into dead ends. Both have CAVE_ROWS rows. */
const char *caves_tight(uint64_t seed);
const char *caves_forks(uint64_t seed);

/* Walls scattered on one tile in `one_in`, after `open_rows` with none. It may have no route. */
const char *caves_scattered(uint64_t seed, int open_rows, int rows, int one_in);

/* A game on one map, after some lines of settings. */
const char *caves_script(const char *settings, const char *rows);

static inline struct match *caves_match(const char *settings, const char *rows)
{
    return match_of(caves_script(settings, rows));
}

static inline struct flyer *flyer_of(const struct match *match)
{
    return (struct flyer *)match->progress;
}

/*
 * Whether some flight from the ship's x and row survives `rows` more scrolls. It tries every move
 * on every tick, and reads only the map's characters.
 */
bool caves_can_fly(const struct level *level, int x, int row, int rows);

#endif
