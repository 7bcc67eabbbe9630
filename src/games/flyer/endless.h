/*
 * The cave that goes on after a level's map, in sections that each depend only on the seed, their
 * number and the settings. Recordings rely on every row of it.
 */
#ifndef GAMES_FLYER_ENDLESS_H
#define GAMES_FLYER_ENDLESS_H

#include "games/flyer/row.h"

enum { SECTION_ROWS = 40 };

/* In the order in which they are introduced, one to a section. */
enum theme { TUNNEL, BOULDERS, TREASURE, MINEFIELD, SLUICES, PATROL, FORK, THEMES };
enum { ANY_THEME = THEMES };

struct endless {
    uint64_t seed;
    int section; /* the one in `rows`, counted from 1; 0 for none yet */
    struct cave_row rows[SECTION_ROWS];
};

/* How many steps harder the cave is, `index` rows after the map. */
static inline int endless_stage(const int *settings, int index)
{
    return max_int(index, 0) / settings[FLYER_ENDLESS_RAMP];
}

/* What the generated rows can hold, if there are any. */
int endless_holds(const int *settings);

/* Sections that follow each other by number join up, whatever their themes. */
void endless_generate(struct endless *endless, const int *settings, int number, int theme);

/* Any row, in any order. The result is valid until the next call. */
static inline const struct cave_row *endless_row(struct endless *endless, const int *settings,
                                                 int index)
{
    int number = index / SECTION_ROWS;
    if (endless->section != number + 1)
        endless_generate(endless, settings, number, min_int(number, ANY_THEME));
    return &endless->rows[index % SECTION_ROWS];
}

#endif
