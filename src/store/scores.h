/*
 * Score tables. A table is a folder, named for all that must be equal for scores to compare, and
 * an entry is a recording whose name starts with its score. Entering one is a rename, so games
 * that end together cannot lose each other's scores.
 */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/journal.h"
#include "store/label.h"

#define DIGITS "0123456789"

enum { TOP_PLACES = 10 };

/* What a table's name says. */
struct table_terms {
    const struct game *game;
    char rules[16], pack_hash[17], tv[8];
    int level, speed;
    bool piloted;
};

/* The names of the tables that have been begun. */
void scores_tables(struct names *tables, const struct home *home);
bool scores_terms(struct table_terms *terms, const char *table);

/* A table's terms in words, leaving out the usual ones. Its best entry knows the pack's name. */
void scores_describe(const char *table, const struct names *entries, struct text *out);

/* The paths of a table's entries, best first, and among equals the earliest. */
void scores_entries(struct names *entries, const struct home *home, const char *table);
int64_t scores_of_entry(const char *path);

/* In the table that this match would enter, with or without a pilot's help. */
int64_t scores_best(const struct home *home, const struct match *match, bool piloted);

/* Re-simulates a recording, and reports unless it is a finished game of this table and score. */
bool scores_verify(const char *path, const char *table, int64_t score, struct problems *problems);

/*
 * Files a finished game that has been signed: in its table once it has been verified, or among
 * the unranked. Returns its place from 1, or 0 if it has none.
 */
int scores_enter(struct journal *journal, const struct match *match, struct problems *problems);

/* Files a game among the unranked, finished or not. */
void scores_leave_unranked(struct journal *journal);

#endif
