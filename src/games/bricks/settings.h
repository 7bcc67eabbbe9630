/* Every number that a pack may tune. Speeds are in pixels to 60 ticks unless they say otherwise. */
#ifndef GAMES_BRICKS_SETTINGS_H
#define GAMES_BRICKS_SETTINGS_H

#include "games/pack.h"

/* Number, name, default, least and most. */
#define BRICKS_SETTINGS(X)                                                 \
    X(LIVES, 0, "lives", 4, 1, 99)                                         \
    X(PADDLE_WIDTH, 1, "paddle-width", 40, 8, 224)                         \
    X(PADDLE_LEAST, 2, "paddle-least", 24, 8, 224)                         \
    X(PADDLE_MOST, 3, "paddle-most", 72, 8, 224)                           \
    X(PADDLE_GROWTH, 4, "paddle-growth", 12, 0, 224)                       \
    X(PADDLE_STEP, 5, "paddle-step", 3, 1, 16) /* pixels a tick, by key */ \
    X(AIM_STEP, 6, "aim-step", 8, 1, 224)      /* and by pointer */        \
    X(BALL_SPEED, 7, "ball-speed", 100, 30, 240)                           \
    X(SLOWEST_SPEED, 8, "slowest-speed", 92, 30, 240)                      \
    X(FASTEST_SPEED, 9, "fastest-speed", 160, 30, 240)                     \
    X(SPEED_GAIN, 10, "speed-gain", 2, 0, 240)                             \
    X(SPEED_CHANGE, 11, "speed-change", 30, 0, 240)                        \
    X(MOST_BALLS, 12, "most-balls", 3, 1, 6)                               \
    X(MOST_CAPSULES, 13, "most-capsules", 2, 1, 6)                         \
    X(CAPSULE_SPEED, 14, "capsule-speed", 36, 10, 240)                     \
    X(CAPSULE_PERCENT, 15, "capsule-percent", 10, 0, 100)                  \
    X(ODDS_LONGER, 16, "odds-longer", 4, 0, 100)                           \
    X(ODDS_SHORTER, 17, "odds-shorter", 2, 0, 100)                         \
    X(ODDS_SLOW, 18, "odds-slow", 3, 0, 100)                               \
    X(ODDS_FAST, 19, "odds-fast", 2, 0, 100)                               \
    X(ODDS_CATCH, 20, "odds-catch", 3, 0, 100)                             \
    X(ODDS_BALL, 21, "odds-ball", 3, 0, 100)                               \
    X(ODDS_LASER, 22, "odds-laser", 3, 0, 100)                             \
    X(ODDS_PIERCE, 23, "odds-pierce", 2, 0, 100)                           \
    X(ODDS_FLOOR, 24, "odds-floor", 3, 0, 100)                             \
    X(ODDS_LIFE, 25, "odds-life", 1, 0, 100)                               \
    X(ODDS_POINTS, 26, "odds-points", 4, 0, 100)                           \
    X(CATCH_TICKS, 27, "catch-ticks", 900, 1, 36000)                       \
    X(HOLD_TICKS, 28, "hold-ticks", 150, 1, 36000)                         \
    X(PIERCE_TICKS, 29, "pierce-ticks", 360, 1, 36000)                     \
    X(FLOOR_TICKS, 30, "floor-ticks", 900, 1, 36000)                       \
    X(LASER_SHOTS, 31, "laser-shots", 8, 1, 99)                            \
    X(RELOAD_TICKS, 32, "reload-ticks", 30, 1, 36000)                      \
    X(BLAST_TICKS, 33, "blast-ticks", 8, 1, 36000)                         \
    X(HEAL_TICKS, 34, "heal-ticks", 480, 1, 36000)                         \
    X(NUDGE_TICKS, 35, "nudge-ticks", 360, 1, 36000)                       \
    X(RECALL_TICKS, 36, "recall-ticks", 1800, 1, 36000)                    \
    X(GIFT_TICKS, 37, "gift-ticks", 720, 1, 36000)                         \
    X(FUSE_PERCENT, 38, "fuse-percent", 10, 0, 100)                        \
    X(FUSE_BRICKS, 39, "fuse-bricks", 4, 0, 252)                           \
    X(FUSE_TICKS, 40, "fuse-ticks", 420, 1, 36000)                         \
    X(CHARGE_TICKS, 46, "charge-ticks", 240, 0, 36000, ADDED(0))           \
    X(STORM_PERCENT, 47, "storm-percent", 30, 0, 100, ADDED(0))            \
    X(BRICK_POINTS, 41, "brick-points", 50, 0, 10000)                      \
    X(CHAIN_BRICKS, 42, "chain-bricks", 3, 1, 252)                         \
    X(MOST_MULTIPLIER, 43, "most-multiplier", 5, 1, 99)                    \
    X(BONUS_POINTS, 44, "bonus-points", 100, 0, 10000)                     \
    X(CLEAR_POINTS, 45, "clear-points", 2000, 0, 1000000)

#define BRICKS_SETTING_ID(id, ...) SET_##id,
enum bricks_setting { BRICKS_SETTINGS(BRICKS_SETTING_ID) BRICKS_SETTING_COUNT };
SETTINGS_CHECK(BRICKS_SETTINGS);

#endif
