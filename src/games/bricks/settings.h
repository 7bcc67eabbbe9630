/* Every number that a pack may tune. Speeds are in pixels to 60 ticks unless they say otherwise. */
#ifndef GAMES_BRICKS_SETTINGS_H
#define GAMES_BRICKS_SETTINGS_H

/* Name, default, least and most. The odds are in the order of enum capsule_kind. */
#define BRICKS_SETTINGS(X)                                              \
    X(LIVES, "lives", 4, 1, 99)                                         \
    X(PADDLE_WIDTH, "paddle-width", 40, 8, 224)                         \
    X(PADDLE_LEAST, "paddle-least", 24, 8, 224)                         \
    X(PADDLE_MOST, "paddle-most", 72, 8, 224)                           \
    X(PADDLE_GROWTH, "paddle-growth", 12, 0, 224)                       \
    X(PADDLE_STEP, "paddle-step", 3, 1, 16) /* pixels a tick, by key */ \
    X(AIM_STEP, "aim-step", 8, 1, 224)      /* and by pointer */        \
    X(BALL_SPEED, "ball-speed", 100, 30, 240)                           \
    X(SLOWEST_SPEED, "slowest-speed", 92, 30, 240)                      \
    X(FASTEST_SPEED, "fastest-speed", 160, 30, 240)                     \
    X(SPEED_GAIN, "speed-gain", 2, 0, 240)                              \
    X(SPEED_CHANGE, "speed-change", 30, 0, 240)                         \
    X(MOST_BALLS, "most-balls", 3, 1, 6)                                \
    X(MOST_CAPSULES, "most-capsules", 2, 1, 6)                          \
    X(CAPSULE_SPEED, "capsule-speed", 36, 10, 240)                      \
    X(CAPSULE_PERCENT, "capsule-percent", 10, 0, 100)                   \
    X(ODDS_LONGER, "odds-longer", 4, 0, 100)                            \
    X(ODDS_SHORTER, "odds-shorter", 2, 0, 100)                          \
    X(ODDS_SLOW, "odds-slow", 3, 0, 100)                                \
    X(ODDS_FAST, "odds-fast", 2, 0, 100)                                \
    X(ODDS_CATCH, "odds-catch", 3, 0, 100)                              \
    X(ODDS_BALL, "odds-ball", 3, 0, 100)                                \
    X(ODDS_LASER, "odds-laser", 3, 0, 100)                              \
    X(ODDS_PIERCE, "odds-pierce", 2, 0, 100)                            \
    X(ODDS_FLOOR, "odds-floor", 3, 0, 100)                              \
    X(ODDS_LIFE, "odds-life", 1, 0, 100)                                \
    X(ODDS_POINTS, "odds-points", 4, 0, 100)                            \
    X(CATCH_TICKS, "catch-ticks", 900, 1, 36000)                        \
    X(HOLD_TICKS, "hold-ticks", 150, 1, 36000)                          \
    X(PIERCE_TICKS, "pierce-ticks", 360, 1, 36000)                      \
    X(FLOOR_TICKS, "floor-ticks", 900, 1, 36000)                        \
    X(LASER_SHOTS, "laser-shots", 8, 1, 99)                             \
    X(RELOAD_TICKS, "reload-ticks", 30, 1, 36000)                       \
    X(BLAST_TICKS, "blast-ticks", 8, 1, 36000)                          \
    X(HEAL_TICKS, "heal-ticks", 480, 1, 36000)                          \
    X(NUDGE_TICKS, "nudge-ticks", 360, 1, 36000)                        \
    X(RECALL_TICKS, "recall-ticks", 1800, 1, 36000)                     \
    X(GIFT_TICKS, "gift-ticks", 720, 1, 36000)                          \
    X(FUSE_PERCENT, "fuse-percent", 10, 0, 100)                         \
    X(FUSE_BRICKS, "fuse-bricks", 4, 0, 252)                            \
    X(FUSE_TICKS, "fuse-ticks", 420, 1, 36000)                          \
    X(BRICK_POINTS, "brick-points", 50, 0, 10000)                       \
    X(CHAIN_BRICKS, "chain-bricks", 3, 1, 252)                          \
    X(MOST_MULTIPLIER, "most-multiplier", 5, 1, 99)                     \
    X(BONUS_POINTS, "bonus-points", 100, 0, 10000)                      \
    X(CLEAR_POINTS, "clear-points", 2000, 0, 1000000)

#define BRICKS_SETTING_ID(id, name, standard, least, most) SET_##id,
enum bricks_setting { BRICKS_SETTINGS(BRICKS_SETTING_ID) BRICKS_SETTING_COUNT };

#endif
