#include "format/daily.h"

enum { DAYS_PLACE = 100, YEARS_PLACE = 10000 };

int daily_day_at(time_t when)
{
    const struct tm *date = gmtime(&when);
    return (date->tm_year + 1900) * YEARS_PLACE + (date->tm_mon + 1) * DAYS_PLACE + date->tm_mday;
}

void daily_spell(char text[DAY_SIZE], int day)
{
    unsigned date = (unsigned)day;
    snprintf(text, DAY_SIZE, "%04u-%02u-%02u", date / YEARS_PLACE % YEARS_PLACE,
             date / DAYS_PLACE % DAYS_PLACE, date % DAYS_PLACE);
}

void daily_write_pack(const struct game *game, int day, struct text *pack)
{
    char date[DAY_SIZE];
    daily_spell(date, day);
    text_addf(pack, "game %s\npack daily %s\nseed %d\n", game->name, date, day);
    game->write_daily(&(struct rng){rng_scramble((uint64_t)day)}, pack);
}
