/* The numbers that a pack may tune. overscan-flyer(6) says what each one does. */
#ifndef GAMES_FLYER_SETTINGS_H
#define GAMES_FLYER_SETTINGS_H

#include "games/pack.h"

/* At this pace the ship moves exactly one tile a row. */
enum { FASTEST_FRAMES_PER_ROW = 4 };

/* Name, then default, least and most. */
#define FLYER_SETTINGS(X)                                              \
    X(LIVES, "lives", 3, 1, 99)                                        \
    X(FRAMES_PER_ROW, "frames-per-row", 8, FASTEST_FRAMES_PER_ROW, 12) \
    X(DIVE_SPEED, "dive-speed", 2, 1, 4)                               \
    X(FUEL, "fuel", 200, 1, 1000000)                                   \
    X(TANK_FUEL, "tank-fuel", 100, 0, 1000000)                         \
    X(SHOT_SPEED, "shot-speed", 1, 1, 4)                               \
    X(RELOAD_TICKS, "reload-ticks", 10, 1, 600)                        \
    X(DRONE_REACH, "drone-reach", 2, 0, 31)                            \
    X(DRONE_ROWS, "drone-rows", 2, 1, 100)                             \
    X(ROW_POINTS, "row-points", 1, 0, 10000)                           \
    X(DIVE_POINTS, "dive-points", 4, 0, 10000)                         \
    X(TANK_POINTS, "tank-points", 20, 0, 10000)                        \
    X(GEM_POINTS, "gem-points", 50, 0, 10000)                          \
    X(MINE_POINTS, "mine-points", 30, 0, 10000)                        \
    X(DRONE_POINTS, "drone-points", 80, 0, 10000)                      \
    X(CAVE_POINTS, "cave-points", 0, 0, 10000)                         \
    X(LIFE_POINTS, "life-points", 0, 0, 1000000)                       \
    X(ENDLESS_ROWS, "endless-rows", 0, 0, 1000000000)                  \
    X(ENDLESS_RAMP, "endless-ramp", 400, 1, 1000000)                   \
    X(ENDLESS_FIRST_GAP, "endless-first-gap", 8, 3, 10)                \
    X(ENDLESS_LAST_GAP, "endless-last-gap", 4, 3, 10)                  \
    X(ENDLESS_CLUTTER, "endless-clutter", 4, 0, 20)                    \
    X(ENDLESS_TANKS, "endless-tanks", 2, 0, 1000)                      \
    X(ENDLESS_CHECKPOINTS, "endless-checkpoints", 3, 0, 1000)

#define FLYER_SETTING_ID(id, name, standard, least, most) FLYER_##id,
enum { FLYER_SETTINGS(FLYER_SETTING_ID) FLYER_SETTING_COUNT };

#endif
