/*
 * Every number of Quantum Loop that a pack may set: name, default, least and most.
 *
 * Lengths are in field units, and speeds in units to 60 ticks.
 */
#ifndef GAMES_QUANTUM_SETTINGS_H
#define GAMES_QUANTUM_SETTINGS_H

enum { FASTEST_HAZARD = 240 };

#define QUANTUM_SETTINGS(X)                                         \
    X(LIVES, "lives", 3, 1, 99)                                     \
    X(EXTRA_LIFE_POINTS, "extra-life-points", 5000, 0, 1000000)     \
    X(SHIELD_TICKS, "shield-ticks", 120, 0, 3600)                   \
    X(RESTART_ROOM, "restart-room", 110, 0, 600)                    \
    X(PROBE_SPEED, "probe-speed", 180, 30, 900)                     \
    X(AIM_SPEED, "aim-speed", 1200, 30, 6000)                       \
    X(TURN_DEGREES, "turn-degrees", 10, 1, 180)                     \
    X(PROBE_RADIUS, "probe-radius", 2, 2, 16)                       \
    X(TRAIL_TICKS, "trail-ticks", 5, 1, 30)                         \
    X(TRAIL_GROWTH, "trail-growth", 3, 0, 30)                       \
    X(TRAIL_GROWTH_POINTS, "trail-growth-points", 6000, 1, 1000000) \
    X(LEAST_LOOP_AREA, "least-loop-area", 32, 0, 10000)             \
    X(WALL_GAP, "wall-gap", 36, 0, 120)                             \
    X(NUCLEUS_SPEED, "nucleus-speed", 30, 0, FASTEST_HAZARD)        \
    X(NUCLEUS_RADIUS, "nucleus-radius", 11, 1, 40)                  \
    X(NUCLEUS_POINTS, "nucleus-points", 300, 0, 10000)              \
    X(MOST_MULTIPLIER, "most-multiplier", 8, 1, 64)                 \
    X(ELECTRONS, "electrons", 1, 0, 6)                              \
    X(ORBIT_RADIUS, "orbit-radius", 32, 8, 160)                     \
    X(ORBIT_DEGREES, "orbit-degrees", 90, 0, 720)                   \
    X(ELECTRON_POINTS, "electron-points", 20, 0, 10000)             \
    X(HAZARD_RADIUS, "hazard-radius", 8, 1, 40)                     \
    X(TRIANGLE_SPEED, "triangle-speed", 36, 0, FASTEST_HAZARD)      \
    X(WANDER_TICKS, "wander-ticks", 100, 1, 3600)                   \
    X(WANDER_DEGREES, "wander-degrees", 90, 0, 180)                 \
    X(TRIANGLE_POINTS, "triangle-points", 0, 0, 10000)              \
    X(PHOTON_SPEED, "photon-speed", 70, 10, 600)                    \
    X(PHOTON_TICKS, "photon-ticks", 150, 1, 3600)                   \
    X(PHOTON_POINTS, "photon-points", 200, 0, 10000)                \
    X(PULSAR_SPEED, "pulsar-speed", 60, 0, FASTEST_HAZARD)          \
    X(CHASE_TICKS, "chase-ticks", 150, 1, 3600)                     \
    X(REST_TICKS, "rest-ticks", 90, 0, 3600)                        \
    X(PULSAR_POINTS, "pulsar-points", 400, 0, 10000)                \
    X(SPLITTER_SPEED, "splitter-speed", 36, 0, FASTEST_HAZARD)      \
    X(SPLIT_TICKS, "split-ticks", 420, 1, 36000)                    \
    X(SPLIT_PIECES, "split-pieces", 3, 2, 6)                        \
    X(SPLITS, "splits", 1, 0, 4)                                    \
    X(SPLITTER_POINTS, "splitter-points", 100, 0, 10000)            \
    X(BOND_LENGTH, "bond-length", 110, 16, 720)                     \
    X(BOND_SLACK_TICKS, "bond-slack-ticks", 180, 0, 3600)           \
    X(BOND_LIVE_TICKS, "bond-live-ticks", 120, 1, 3600)

#define QUANTUM_SETTING_ID(id, name, standard, least, most) SET_##id,
enum quantum_setting { QUANTUM_SETTINGS(QUANTUM_SETTING_ID) QUANTUM_SETTING_COUNT };

#endif
