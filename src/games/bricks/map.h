/*
 * Brick Bash's maps. A row is 14 bricks, then perhaps a bar and the 14 bonuses that they hide.
 * The letters are LBreakout2's.
 */
#ifndef GAMES_BRICKS_MAP_H
#define GAMES_BRICKS_MAP_H

#include "games/bricks/court.h"
#include "games/bricks/settings.h"
#include "games/game.h"

/* In the grid, a map starts at column 1 of row 1. */
enum { WALL_COLUMNS = 14, WALL_ROWS = 18, NOTHING = '.', BONUS_BAR = '|' };

enum brick_kind {
    BRICK_UNKNOWN,
    BRICK_NONE,
    BRICK_PLAIN,
    BRICK_HEALING,
    BRICK_EXPLODING,
    BRICK_GROWING,
    BRICK_STEEL,
    BRICK_CHAOTIC,
    BRICK_STONE,
};

struct brick_type {
    enum brick_kind kind;
    char weaker; /* what one hit leaves; 0 if it breaks */
};

enum capsule_kind {
    CAPSULE_LONGER,
    CAPSULE_SHORTER,
    CAPSULE_SLOW,
    CAPSULE_FAST,
    CAPSULE_CATCH,
    CAPSULE_BALL,
    CAPSULE_LASER,
    CAPSULE_PIERCE,
    CAPSULE_FLOOR,
    CAPSULE_LIFE,
    CAPSULE_POINTS,
    CAPSULE_KINDS,
    CAPSULE_RANDOM = CAPSULE_KINDS, /* only in a map: it is drawn when the brick breaks */
};

struct bonus {
    enum capsule_kind kind;
    int worth; /* of points, in units of the setting bonus-points */
};

struct capsule_type {
    enum capsule_kind kind;
    char letter;      /* in a map */
    const char *name; /* in a report */
    enum bricks_setting odds;
};

/* A type's place here is its number in hashes and in the draw. A NULL name ends them. */
extern const struct capsule_type capsule_types[];
int capsule_number(enum capsule_kind kind);

extern const struct brick_type brick_types[UINT8_MAX + 1];

static inline struct brick_type brick_type_of(char letter)
{
    return brick_types[(uint8_t)letter];
}

/* Whether any ball can break it. These are the bricks that must go. */
static inline bool brick_is_soft(char letter)
{
    enum brick_kind kind = brick_type_of(letter).kind;
    return kind == BRICK_PLAIN || kind == BRICK_HEALING || kind == BRICK_EXPLODING ||
           kind == BRICK_GROWING;
}

bool map_is_brick_letter(char letter);
bool map_is_bonus_letter(char letter);
struct bonus map_bonus_of(char letter);

/* NOTHING for a place below the map's last row. */
char map_brick_at(const struct level *level, struct place place);

/* 0 if the row lists no bonuses, which leaves them to chance. */
char map_bonus_at(const struct level *level, struct place place);

/* The cells that stone does not seal off. */
struct grid map_reachable(const struct level *level);

bool map_read_row(const char *word, struct map_row *row, struct problems *problems);
bool map_accept(const struct level *level, struct problems *problems);
void map_audit(const struct level *level, struct problems *problems);

#endif
