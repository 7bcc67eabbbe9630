/* Auto Flight: a descent through a mirrored cave. This is its state, and its rules' functions. */
#ifndef GAMES_FLYER_FLYER_H
#define GAMES_FLYER_FLYER_H

#include "collision/box.h"
#include "games/flyer/endless.h"
#include "games/flyer/scene.h"
#include "games/game.h"

enum {
    SHIP_TILES = 2,
    SHIP_CLOCKS = SHIP_TILES * CLOCKS_PER_TILE,
    SHIP_ROWS = 2,
    SHIP_START_X = 76,
    SHIP_LEAST_X = 16,
    SHIP_MOST_X = 136,
    SHOTS = 3,
    BURSTS = 6,
    ROW_PARTS = 240,
    WRECK_TICKS = 50, /* how long a crash stays on the screen */
};

/* As wide as the ship that fired it. */
struct shot {
    int x;
    int row; /* 0 when it is not in flight */
};

/* The events below only feed the picture, and are not hashed. A tick of 0 means none. */
struct burst {
    int64_t tick;
    enum object kind;
    int row, column;
};

enum news { NEWS_CRASH, NEWS_DRY, NEWS_CHECKPOINT, NEWS_LIFE, NEWS_CLEARED, NEWS_FASTER };

struct flyer {
    struct progress progress;
    int length; /* see flyer_length */
    int holds;  /* what the cave has anywhere: see row.h */
    int frames_per_row;
    int frames_left;  /* until the next scroll */
    int frames_dived; /* the part of this row that went by in a dive */
    int fuel;         /* in rows */
    int reload;
    int crashes;
    int restart_depth, restart_x;
    int shots_flying;
    struct shot shots[SHOTS];
    struct scene scene;
    struct endless endless;

    bool diving;
    enum news news;
    int64_t news_tick;
    int64_t wreck_tick;
    struct scene wreck;
    int wreck_parts; /* of its row that had gone by */
    int next_burst;
    struct burst bursts[BURSTS];
};

static inline int flyer_setting(const struct flyer *flyer, int setting)
{
    return flyer->progress.level->settings[setting];
}

/* In rows, generated ones included. */
static inline int flyer_length(const struct level *level)
{
    return level->rows + level->settings[FLYER_ENDLESS_ROWS];
}

static inline bool flyer_burns_fuel(const struct flyer *flyer)
{
    return flyer->holds & 1 << OBJECT_TANK;
}

static inline int flyer_points_for(const struct flyer *flyer, enum object kind)
{
    static const int points[OBJECT_KINDS] = {[OBJECT_TANK] = FLYER_TANK_POINTS,
                                             [OBJECT_GEM] = FLYER_GEM_POINTS,
                                             [OBJECT_MINE] = FLYER_MINE_POINTS,
                                             [OBJECT_DRONE] = FLYER_DRONE_POINTS};
    return flyer_setting(flyer, points[kind]);
}

/* How many of this row's ROW_PARTS will have gone by after so many more frames. */
static inline int flyer_parts_flown(const struct flyer *flyer, int frames)
{
    return ROW_PARTS - ROW_PARTS * max_int(flyer->frames_left - frames, 0) / flyer->frames_per_row;
}

/* A ready game shows its last crash for a moment, before the place where it will restart. */
static inline bool flyer_shows_wreck(const struct flyer *flyer)
{
    return flyer->wreck_tick && (flyer->progress.status == STATUS_OVER ||
                                 flyer->progress.ticks + 1 - flyer->wreck_tick < WRECK_TICKS);
}

extern const struct midway flyer_midway;

void flyer_begin_level(void *state);
/* Puts a new ship at restart_depth and restart_x. */
void flyer_restart(struct flyer *flyer);
void flyer_tick(void *state, struct controls held, struct cycles *cost);
struct controls flyer_steer(const void *state, struct move *move, const struct keys *keys);
struct controls flyer_aim_at(const struct frame *frame, int column, int row);
void flyer_hash(const void *state, uint64_t *hash);
void flyer_report(const void *state, const char *wanted, struct text *json);
void flyer_draw(const void *state, const struct view *view, struct frame *frame);
void flyer_audit(const struct level *level, struct problems *problems);
int flyer_explain(const void *state, struct text *out);
void flyer_write_daily(struct rng *dice, struct text *pack);

#endif
