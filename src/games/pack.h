/* Levels as the rules read them. A pack does not change once a game has begun. */
#ifndef GAMES_PACK_H
#define GAMES_PACK_H

#include "base/problems.h"
#include "base/text.h"

enum {
    MAP_COLUMNS_LIMIT = 40,
    SETTINGS_LIMIT = 48,
    PACK_LEVELS_LIMIT = 10000,
    PACK_ROWS_LIMIT = 1000000,
};

/* A number that a pack may set. No value in range may overflow, divide by zero or hang. */
struct setting {
    const char *name;
    int standard, least, most;
};

/* Makes the table from a game's list of settings. */
#define SETTING_ENTRY(id, name, standard, least, most) {name, standard, least, most},

/* Every game's first setting. Only its value on the starting level matters. */
enum { SETTING_LIVES };

struct map_row {
    char cells[MAP_COLUMNS_LIMIT + 1]; /* terminated; what a recording writes back */
    uint16_t indent;                   /* the blanks before it in its line */
    uint32_t code;                     /* whatever the game worked out when it read the row */
    int line;
};

/* Where a cell is in its file, counted from 1 as an editor does. */
static inline int map_row_column(const struct map_row *row, int cell)
{
    return row->indent + cell + 1;
}

struct level {
    char title[NAME_SIZE];
    char author[NAME_SIZE];
    int line;
    int settings[SETTINGS_LIMIT]; /* in the order of the game's table */
    int rows;
    int distinct_rows;
    struct map_row *distinct; /* a repeated row is kept once */
    int *order;
};

struct pack {
    struct level *levels;
    int count;
    int rows;
};

static inline const struct map_row *level_row(const struct level *level, int row)
{
    return &level->distinct[level->order[row]];
}

/* Appends an empty level, or reports the limit and returns NULL. The title is cleaned. */
struct level *pack_add_level(struct pack *pack, const char *title, const int *settings, long line,
                             struct problems *problems);

/* Appends a row `count` times to the last level, or reports the limit. */
bool pack_add_row(struct pack *pack, const struct map_row *row, int count,
                  struct problems *problems);

/* Takes the last level out again. */
void pack_drop_level(struct pack *pack);

/*
 * Of the maps and settings alone: a new title does not make a new score table. Stored tables are
 * named by it, so a game's new settings go at the end of its list.
 */
uint64_t pack_hash(const struct pack *pack);

void pack_free(struct pack *pack);

#endif
