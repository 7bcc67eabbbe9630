/* Levels as the rules read them. A pack does not change once a game has begun. */
#ifndef GAMES_PACK_H
#define GAMES_PACK_H

#include "base/problems.h"
#include "base/text.h"

enum {
    MAP_COLUMNS_LIMIT = 40,
    SETTINGS_LIMIT = 64,
    PACK_LEVELS_LIMIT = 10000,
    PACK_ROWS_LIMIT = 1000000,
};

/* A number that a pack may set. No value in range may overflow, divide by zero or hang. */
struct setting {
    int number; /* stands for it in a pack's hash, so it never changes */
    const char *name;
    int standard, least, most;
    bool is_added;          /* since format 1, whose recordings name every setting that they know */
    int unnamed;            /* its value in a recording that does not name it */
    const char *only_rules; /* the name of the only rules that read it, or NULL for all */
};

/*
 * A line in a game's list is X(ID, number, "name", default, least, most). A new setting takes the
 * next number, may stand anywhere, and ends with ADDED(the value at which games play as before).
 */
#define ADDED(value) .is_added = true, .unnamed = (value)
/* This may follow ADDED, so that the other rules keep their score tables. */
#define ONLY_FOR(rules) .only_rules = (rules)
#define SETTING_ENTRY(id, number_, name_, standard_, least_, ...) \
    {.number = (number_),                                         \
     .name = (name_),                                             \
     .standard = (standard_),                                     \
     .least = (least_),                                           \
     .most = __VA_ARGS__},

/* It does not compile if two settings have one number, or if there are too many. */
#define SETTING_MEMBER(id, number, ...) char number_##number;
#define SETTINGS_CHECK(LIST)                                                         \
    _Static_assert(sizeof(struct {LIST(SETTING_MEMBER)}) <= SETTINGS_LIMIT, "raise " \
                                                                            "SETTINGS_LIMIT")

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
    int users;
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

/* Of the maps and settings alone: a new title does not make a new score table. */
uint64_t pack_hash(const struct pack *pack, const struct setting *settings, int setting_count,
                   const char *rules);

/* Whoever makes or shares a pack releases it, and the last to do so frees it. It may be NULL. */
struct pack *pack_new(void);
struct pack *pack_share(struct pack *pack);
void pack_release(struct pack *pack);

#endif
