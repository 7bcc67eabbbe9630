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
    bool piloted, chosen_seeds;
};

/* The folders of the tables that have been begun. On failure errno says why. */
bool scores_tables(struct names *tables, const struct home *home);
bool scores_terms(struct table_terms *terms, const char *table);

/* A table's terms in words, leaving out the usual ones. Its best entry knows the pack's name. */
void scores_describe(const char *table, const struct names *entries, struct text *out);

/* The paths of a table's entries, best first, and among equals the earliest. */
bool scores_entries(struct names *entries, const char *table);

/* From 1, or 0 if the entry is not there. */
int scores_place_of(const char *path, const char *table);

/* The caller frees it. */
char *scores_table_of(const struct home *home, const struct match *match, bool piloted);

/* In the table that this match would enter, with or without a pilot's help. */
int64_t scores_best(const struct home *home, const struct match *match, bool piloted);

/* How many entries there are in the table of a finished match. */
int scores_count(const struct home *home, const struct match *match);

/* Re-simulates a recording, and reports unless it is a finished game of this table and score. */
bool scores_verify(const char *path, const char *table, int64_t score, struct problems *problems);

#endif
