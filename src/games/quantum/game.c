/* Quantum Loop as the catalog sees it. */
#include "games/quantum/picture.h"
#include "games/quantum/pilot.h"

static const struct setting settings[] = {QUANTUM_SETTINGS(SETTING_ENTRY)};

static const struct pilot pilots[] = {{"circler", quantum_pilot_choose}, {NULL, NULL}};

#define HELP(...)                                                                   \
    {                                                                               \
        __VA_ARGS__, "", "The probe keeps going the way you last pressed, so four", \
            "taps draw a loop. Or move the mouse, and it follows.", "",             \
            "The small electrons and photons are safe to touch. All",               \
            "else costs a life, and so does a bond while it is solid.", NULL        \
    }

static const char *const help[] =
    HELP("Cross your own trail to capture all that is inside.",
         "Capture every nucleus to clear the level. Several in", "one loop multiply the points.");
static const char *const arcade_help[] =
    HELP("Cross your own trail to capture all that is inside. The",
         "arcade's test, by boxes, also takes some just outside.",
         "Capture every nucleus to clear the level.");

#define RULES(rules_name, begin, lines)                                                     \
    {                                                                                       \
        .name = (rules_name), .state_size = sizeof(struct quantum),                         \
        .mind_size = sizeof(struct quantum_mind), .pilots = pilots, .begin_level = (begin), \
        .tick = quantum_tick, .hash = quantum_hash, .report = quantum_report,               \
        .draw = quantum_draw, .aim_at = quantum_aim_at, .steer = quantum_steer,             \
        .steering_keys = HELD_DIRECTIONS, .help = (lines),                                  \
    }

static const struct rules standard = RULES("standard", quantum_begin_standard, help);
static const struct rules arcade = RULES("arcade", quantum_begin_arcade, arcade_help);
static const struct rules *const all_rules[] = {&standard, &arcade, NULL};

const struct game quantum_game = {
    .name = "quantum",
    .title = "Quantum Loop",
    .summary = "Draw loops round particles to capture them",
    .rules = all_rules,
    .settings = settings,
    .setting_count = QUANTUM_SETTING_COUNT,
    .frames_per_second = 36,
    .bytes_per_second = 6000,
    .read_row = quantum_read_row,
    .accept_level = quantum_accept_level,
    .audit_level = quantum_audit_level,
    .explain = quantum_explain,
    .write_daily = quantum_write_daily,
};
