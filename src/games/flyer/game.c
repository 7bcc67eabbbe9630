#include "games/flyer/pilots.h"

static const struct setting settings[] = {FLYER_SETTINGS(SETTING_ENTRY)};

static bool accept_level(const struct level *level, struct problems *problems)
{
    return flyer_length(level) > 0 ||
           problem(problems, level->line, "this map has no rows; a cave needs at least one");
}

static const char *const help[] = {
    "Fly down the cave to its exit without touching a wall.",
    "A tap moves the ship one tile, and the mouse steers too.",
    "Look ahead: some passages end blind.",
    "Fly into fuel tanks and gems. Shoot mines and drones,",
    "or dodge them. Dive for more points a row: hold Down,",
    "or in most terminals tap it to dive and again to stop.",
    "A crash takes you back to the last checkpoint.",
    "",
    "The overlay dots the safe routes and crosses out the",
    "dead ends, as the pilot's far scanner sees them.",
    NULL,
};

static const struct rules standard_rules = {
    .name = "standard",
    .help = help,
    .state_size = sizeof(struct flyer),
    .mind_size = sizeof(union flyer_mind),
    .pilots = flyer_pilots,
    .begin_level = flyer_begin_level,
    .tick = flyer_tick,
    .hash = flyer_hash,
    .report = flyer_report,
    .draw = flyer_draw,
    .aim_at = flyer_aim_at,
    .steer = flyer_steer,
    .steering_keys = HELD_ACROSS,
};

static const struct rules *const all_rules[] = {&standard_rules, NULL};

const struct game flyer_game = {
    .name = "flyer",
    .title = "Auto Flight",
    .summary = "Dive through caves, or let the pilot fly",
    .rules = all_rules,
    .settings = settings,
    .setting_count = COUNT_OF(settings),
    .frames_per_second = 30,
    .bytes_per_second = 2800,
    .read_row = row_read,
    .accept_level = accept_level,
    .audit_level = flyer_audit,
    .explain = flyer_explain,
    .midway = &flyer_midway,
    .write_daily = flyer_write_daily,
};
