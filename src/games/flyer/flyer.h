/* Auto Flight: a descent through a mirrored cave. This is its state, and its rules' functions. */
#ifndef GAMES_FLYER_FLYER_H
#define GAMES_FLYER_FLYER_H

#include "core/collision.h"
#include "games/flyer/endless.h"
#include "games/game.h"

enum {
    VISIBLE_ROWS = 22,
    SCENE_ROWS = 32, /* a ring; a power of two is cheap to index */
    SHIP_CLOCKS = 8,
    SHIP_ROWS = 2,
    SHIP_START_X = 76,
    SHIP_LEAST_X = 16,
    SHIP_MOST_X = 136,
    SHOTS = 3,
    EVENTS = 6,
    WRECK_TICKS = 50, /* how long a crash stays on the screen */
};

/* What is on the screen. The ship is on its first two rows. */
struct scene {
    int depth; /* the index of the first row: how many have scrolled by */
    int x;     /* of the ship's left edge, in colour clocks */
    struct cave_row rows[SCENE_ROWS];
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
    int length; /* of the cave in rows, generated ones included */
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
    int next_burst;
    struct burst bursts[EVENTS];
};

/* The row that is `ahead` rows below the top of the screen. */
static inline const struct cave_row *scene_row(const struct scene *scene, int ahead)
{
    return &scene->rows[(unsigned)(scene->depth + ahead) % SCENE_ROWS];
}

static inline int scene_stray(const struct scene *scene, int ahead, const int *settings)
{
    const struct cave_row *row = scene_row(scene, ahead);
    return row->objects[OBJECT_DRONE] ? row_stray(row, scene->depth + ahead, scene->depth, settings)
                                      : 0;
}

static inline int flyer_setting(const struct flyer *flyer, int setting)
{
    return flyer->progress.level->settings[setting];
}

static inline bool flyer_burns_fuel(const struct flyer *flyer)
{
    return flyer->holds & 1 << OBJECT_TANK;
}

static inline int flyer_points_for(const struct flyer *flyer, enum object kind)
{
    return flyer_setting(flyer, FLYER_TANK_POINTS + (int)kind);
}

/* A ready game shows its last crash for a moment, before the place where it will restart. */
static inline bool flyer_shows_wreck(const struct flyer *flyer)
{
    return flyer->wreck_tick && (flyer->progress.status == STATUS_OVER ||
                                 flyer->progress.ticks + 1 - flyer->wreck_tick < WRECK_TICKS);
}

void flyer_begin_level(void *state);
void flyer_tick(void *state, struct controls held, struct cycles *cost);
struct controls flyer_assist_keys(const void *state, struct controls keys, struct controls last);
void flyer_hash(const void *state, uint64_t *hash);
void flyer_report(const void *state, struct text *json);
void flyer_draw(const void *state, const struct view *view, struct frame *frame);
void flyer_audit(const struct level *level, struct problems *problems);

#endif
