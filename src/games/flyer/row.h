/* One row of a cave: its walls and objects, and how a map spells them. */
#ifndef GAMES_FLYER_ROW_H
#define GAMES_FLYER_ROW_H

#include "collision/scan.h"
#include "games/flyer/reach.h"
#include "games/flyer/settings.h"

/* The ship meets a row's objects in this order, so it takes a prize before a hazard ends it. */
enum object { OBJECT_TANK, OBJECT_GEM, OBJECT_MINE, OBJECT_DRONE, OBJECT_KINDS };
enum { OBJECT_CHECKPOINT = OBJECT_KINDS }; /* it is spelled and drawn like one, but never met */

/* What a row or a map holds, as bits of one byte: 1 << object. */
_Static_assert(OBJECT_CHECKPOINT < 8, "`holds` needs more bits");
enum { HOLDS_CHECKPOINT = 1 << OBJECT_CHECKPOINT };
enum { HOLDS_HAZARDS = 1 << OBJECT_MINE | 1 << OBJECT_DRONE };

struct cave_row {
    uint32_t objects[OBJECT_KINDS]; /* from PLAYFIELD_FIRST, to keep saves small: see row_homes */
    tiles barred; /* to a pilot: walls, and mines and drones' beats on both sides */
    tiles unfit;  /* the places that `barred` rules out, with those off the playfield */
    struct playfield_row walls;
    uint8_t holds;
    uint8_t checkpoint;            /* its column, or 0 */
    uint8_t beat_left, beat_right; /* how many tiles the drones stray, all together */
};

/* The game's read_row. It takes a whole row, or the left half of one. */
bool row_read(const char *word, struct map_row *row, struct problems *problems);

struct playfield_row row_walls(const struct map_row *row);

/* Everything that the level's own map holds. */
int row_map_holds(const struct level *level);

/* Rows past the map are empty. */
void row_from_map(struct cave_row *row, const struct level *level, int index);

static inline void row_bar(struct cave_row *row, tiles barred)
{
    row->barred = barred;
    row->unfit = ~reach_fits(barred);
}

/* Where the ship must not be while it passes the first of these three rows. */
static inline tiles row_doomed(const struct cave_row *rows, tiles doomed_later)
{
    tiles no_way_out = doomed_later & doomed_later << 1 & doomed_later >> 1;
    return no_way_out | rows[0].unfit | rows[1].unfit | rows[2].unfit;
}

/* Where the objects of a kind stand. For drones that is their home: see row_objects. */
static inline tiles row_homes(const struct cave_row *row, enum object kind)
{
    return (tiles)row->objects[kind] << PLAYFIELD_FIRST;
}

static inline void row_add(struct cave_row *row, enum object kind, tiles columns)
{
    row->objects[kind] |= (uint32_t)(columns >> PLAYFIELD_FIRST);
    row->holds |= (uint8_t)(columns ? 1 << kind : 0);
}

static inline void row_add_checkpoint(struct cave_row *row, int column)
{
    row->checkpoint = (uint8_t)column;
    row->holds |= HOLDS_CHECKPOINT;
}

/* Gives the drones their beat, and adds it and the mines to `barred`, which must be the walls. */
void row_finish(struct cave_row *row, int drone_reach);

/* Removes the object that is now at `column`, the drones having strayed by `stray`. */
void row_remove(struct cave_row *row, enum object kind, int column, int stray);

/* How far right of home the drones of row `index` are when the ship is at `depth`. */
int row_stray(const struct cave_row *row, int index, int depth, const int *settings);

static inline tiles row_objects(const struct cave_row *row, enum object kind, int stray)
{
    tiles home = row_homes(row, kind);
    if (kind != OBJECT_DRONE)
        return home;
    return stray < 0 ? home >> -stray : home << stray;
}

static inline tiles row_hazards(const struct cave_row *row, int stray)
{
    return row_homes(row, OBJECT_MINE) | row_objects(row, OBJECT_DRONE, stray);
}

/* The ship's left tile when it restarts from this row's checkpoint. */
int row_restart_tile(const struct cave_row *row);

/* As a map would spell it, without a terminator. */
void row_spell(const struct cave_row *row, int stray, char cells[PLAYFIELD_COLUMNS]);

#endif
