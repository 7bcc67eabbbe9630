/*
 * Score tables. A table is a folder, named for all that must be equal for scores to compare, and
 * an entry is a recording whose name starts with its score. Entering one is a rename, so games
 * that end together cannot lose each other's scores. Files with other names are passed over.
 */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "match/match.h"
#include "store/home.h"
#include "store/summary.h"

enum { TOP_PLACES = 10 };

/* What a table's name says. */
struct table_terms {
    const struct game *game;
    char rules[16], pack_hash[17], tv[8];
    int level, speed;
    int day; /* of a daily game, or 0 */
    bool piloted, chosen_seeds;
};

/* The folders of the tables that have been begun. On failure errno says why. */
bool scores_tables(struct names *tables, const struct home *home);
bool scores_terms(struct table_terms *terms, const char *table);

/* The paths of a table's entries, best first, and among equals the earliest. */
bool scores_entries(struct names *entries, const char *table);

/* From 1, or 0 if the entry is not there. */
int scores_place_of(const char *path, const char *table);

/* The caller frees it. */
char *scores_table_of(const struct home *home, const struct setup *setup, bool piloted);

struct standing {
    int count;
    int64_t best, own_best;
    bool has_own;
};

/* In the table that this game would enter, with or without a pilot's help. */
struct standing scores_standing(const struct home *home, const struct setup *setup, bool piloted);

/*
 * The path of the highest score on these terms, on any seed unless the setup has chosen one, or
 * NULL. The caller frees it.
 */
char *scores_best_game(const struct home *home, const struct setup *setup, bool piloted);

/* Re-simulates a recording, and reports unless it is a finished game of this table and score. */
bool scores_verify(const char *path, const char *table, int64_t score, struct problems *problems);

#endif
