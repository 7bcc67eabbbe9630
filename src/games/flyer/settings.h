/* The numbers that a pack may tune. overscan-flyer(6) says what each one does. */
#ifndef GAMES_FLYER_SETTINGS_H
#define GAMES_FLYER_SETTINGS_H

#include "games/pack.h"

/* At this pace the ship moves exactly one tile a row. */
enum { FASTEST_FRAMES_PER_ROW = 4 };

/* Number, name, default, least and most. */
#define FLYER_SETTINGS(X)                                                 \
    X(LIVES, 0, "lives", 3, 1, 99)                                        \
    X(FRAMES_PER_ROW, 1, "frames-per-row", 8, FASTEST_FRAMES_PER_ROW, 12) \
    X(DIVE_SPEED, 2, "dive-speed", 2, 1, 4)                               \
    X(FUEL, 3, "fuel", 200, 1, 1000000)                                   \
    X(TANK_FUEL, 4, "tank-fuel", 100, 0, 1000000)                         \
    X(SHOT_SPEED, 5, "shot-speed", 1, 1, 4)                               \
    X(RELOAD_TICKS, 6, "reload-ticks", 10, 1, 600)                        \
    X(DRONE_REACH, 7, "drone-reach", 2, 0, 31)                            \
    X(DRONE_ROWS, 8, "drone-rows", 2, 1, 100)                             \
    X(ROW_POINTS, 9, "row-points", 1, 0, 10000)                           \
    X(DIVE_POINTS, 10, "dive-points", 4, 0, 10000)                        \
    X(TANK_POINTS, 11, "tank-points", 20, 0, 10000)                       \
    X(GEM_POINTS, 12, "gem-points", 50, 0, 10000)                         \
    X(MINE_POINTS, 13, "mine-points", 30, 0, 10000)                       \
    X(DRONE_POINTS, 14, "drone-points", 80, 0, 10000)                     \
    X(CAVE_POINTS, 15, "cave-points", 0, 0, 10000)                        \
    X(LIFE_POINTS, 16, "life-points", 0, 0, 1000000)                      \
    X(ENDLESS_ROWS, 17, "endless-rows", 0, 0, 1000000000)                 \
    X(ENDLESS_RAMP, 18, "endless-ramp", 400, 1, 1000000)                  \
    X(ENDLESS_FIRST_GAP, 19, "endless-first-gap", 8, 3, 10)               \
    X(ENDLESS_LAST_GAP, 20, "endless-last-gap", 4, 3, 10)                 \
    X(ENDLESS_CLUTTER, 21, "endless-clutter", 4, 0, 20)                   \
    X(ENDLESS_TANKS, 22, "endless-tanks", 2, 0, 1000)                     \
    X(ENDLESS_CHECKPOINTS, 23, "endless-checkpoints", 3, 0, 1000)

#define FLYER_SETTING_ID(id, ...) FLYER_##id,
enum { FLYER_SETTINGS(FLYER_SETTING_ID) FLYER_SETTING_COUNT };
SETTINGS_CHECK(FLYER_SETTINGS);

#endif
