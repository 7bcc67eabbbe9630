/*
 * Every number of Quantum Loop that a pack may set: number, name, default, least and most.
 *
 * Lengths are in field units, and speeds in units to 60 ticks.
 */
#ifndef GAMES_QUANTUM_SETTINGS_H
#define GAMES_QUANTUM_SETTINGS_H

#include "games/pack.h"

enum { FASTEST_HAZARD = 240 };

#define QUANTUM_SETTINGS(X)                                             \
    X(LIVES, 0, "lives", 3, 1, 99)                                      \
    X(EXTRA_LIFE_POINTS, 1, "extra-life-points", 5000, 0, 1000000)      \
    X(SHIELD_TICKS, 2, "shield-ticks", 120, 0, 3600)                    \
    X(RESTART_ROOM, 3, "restart-room", 110, 0, 600)                     \
    X(PROBE_SPEED, 4, "probe-speed", 180, 30, 900)                      \
    X(AIM_SPEED, 5, "aim-speed", 1200, 30, 6000)                        \
    X(TURN_DEGREES, 6, "turn-degrees", 10, 1, 180)                      \
    X(PROBE_RADIUS, 7, "probe-radius", 2, 2, 16)                        \
    X(TRAIL_TICKS, 8, "trail-ticks", 5, 1, 30)                          \
    X(TRAIL_GROWTH, 9, "trail-growth", 3, 0, 30)                        \
    X(TRAIL_GROWTH_POINTS, 10, "trail-growth-points", 6000, 1, 1000000) \
    X(LEAST_LOOP_AREA, 11, "least-loop-area", 32, 0, 10000)             \
    X(WALL_GAP, 12, "wall-gap", 36, 0, 120)                             \
    X(NUCLEUS_SPEED, 13, "nucleus-speed", 30, 0, FASTEST_HAZARD)        \
    X(NUCLEUS_RADIUS, 14, "nucleus-radius", 11, 1, 40)                  \
    X(NUCLEUS_POINTS, 15, "nucleus-points", 300, 0, 10000)              \
    X(MOST_MULTIPLIER, 16, "most-multiplier", 8, 1, 64)                 \
    X(ELECTRONS, 17, "electrons", 1, 0, 6)                              \
    X(ORBIT_RADIUS, 18, "orbit-radius", 32, 8, 160)                     \
    X(ORBIT_DEGREES, 19, "orbit-degrees", 90, 0, 720)                   \
    X(ELECTRON_POINTS, 20, "electron-points", 20, 0, 10000)             \
    X(HAZARD_RADIUS, 21, "hazard-radius", 8, 1, 40)                     \
    X(TRIANGLE_SPEED, 22, "triangle-speed", 36, 0, FASTEST_HAZARD)      \
    X(WANDER_TICKS, 23, "wander-ticks", 100, 1, 3600)                   \
    X(WANDER_DEGREES, 24, "wander-degrees", 90, 0, 180)                 \
    X(TRIANGLE_POINTS, 25, "triangle-points", 0, 0, 10000)              \
    X(PHOTON_SPEED, 26, "photon-speed", 70, 10, 600)                    \
    X(PHOTON_TICKS, 27, "photon-ticks", 150, 1, 3600)                   \
    X(PHOTON_POINTS, 28, "photon-points", 200, 0, 10000)                \
    X(PULSAR_SPEED, 29, "pulsar-speed", 60, 0, FASTEST_HAZARD)          \
    X(CHASE_TICKS, 30, "chase-ticks", 150, 1, 3600)                     \
    X(REST_TICKS, 31, "rest-ticks", 90, 0, 3600)                        \
    X(PULSAR_POINTS, 32, "pulsar-points", 400, 0, 10000)                \
    X(SPLITTER_SPEED, 33, "splitter-speed", 36, 0, FASTEST_HAZARD)      \
    X(SPLIT_TICKS, 34, "split-ticks", 420, 1, 36000)                    \
    X(SPLIT_PIECES, 35, "split-pieces", 3, 2, 6)                        \
    X(SPLITS, 36, "splits", 1, 0, 4)                                    \
    X(SPLITTER_POINTS, 37, "splitter-points", 100, 0, 10000)            \
    X(BOND_LENGTH, 38, "bond-length", 110, 16, 720)                     \
    X(BOND_SLACK_TICKS, 39, "bond-slack-ticks", 180, 0, 3600)           \
    X(BOND_LIVE_TICKS, 40, "bond-live-ticks", 120, 1, 3600)             \
    X(FAITHFUL_ARCADE, 41, "faithful-arcade", 1, 0, 1, ADDED(0), ONLY_FOR("arcade"))

#define QUANTUM_SETTING_ID(id, ...) SET_##id,
enum quantum_setting { QUANTUM_SETTINGS(QUANTUM_SETTING_ID) QUANTUM_SETTING_COUNT };
SETTINGS_CHECK(QUANTUM_SETTINGS);

#endif
