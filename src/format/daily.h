/* The daily game: a short pack that each game writes from the date, the same on any machine. */
#ifndef FORMAT_DAILY_H
#define FORMAT_DAILY_H

#include "games/game.h"

#include <time.h>

enum { DAY_SIZE = sizeof "2027-01-06" };

/* A day is a UTC date as a number, such as 20270106. It is also that day's seed. */
int daily_day_at(time_t when);

void daily_spell(char text[DAY_SIZE], int day);

/* The whole text of a pack. */
void daily_write_pack(const struct game *game, int day, struct text *pack);

#endif
