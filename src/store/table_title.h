/* What a score table is called. */
#ifndef STORE_TABLE_TITLE_H
#define STORE_TABLE_TITLE_H

#include "store/scores.h"

/* Its terms in words, leaving out the usual ones. Its best entry knows the pack's name. */
void table_title(const struct home *home, const char *table, const struct names *entries,
                 struct text *out);

#endif
