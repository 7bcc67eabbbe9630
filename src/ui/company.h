/* Who else is here, in words. */
#ifndef UI_COMPANY_H
#define UI_COMPANY_H

#include "store/seats.h"

/* Such as "Ann, Bob and 3 more", in at most so many columns. A name that repeats counts once. */
void company_add_names(struct text *out, const struct seat *seats, int count, int most_columns);

/* A line for the menu: who wants to race, and who else is here. It is empty if nobody is. */
enum { COMPANY_SIZE = 4 * STANDARD_COLUMNS };
void company_describe(char line[COMPANY_SIZE], const struct seats *seats);

#endif
