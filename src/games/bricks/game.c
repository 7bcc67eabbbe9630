#include "games/bricks/daily.h"
#include "games/bricks/lbreakout.h"
#include "games/bricks/lesson.h"
#include "games/bricks/state.h"

static const struct setting settings[] = {BRICKS_SETTINGS(SETTING_ENTRY)};

const struct game bricks_game = {
    .name = "bricks",
    .title = "Brick Bash",
    .summary = "Bat, ball and a wall that fights back",
    .rules = (const struct rules *const[]){&bricks_standard_rules, &lesson_rules, NULL},
    .settings = settings,
    .setting_count = COUNT_OF(settings),
    .frames_per_second = 36,
    .bytes_per_second = 1200,
    .notes_go_on_top = true,
    .read_row = map_read_row,
    .accept_level = map_accept,
    .audit_level = map_audit,
    .explain = bricks_explain,
    .write_daily = bricks_write_daily,
    .foreign = &lbreakout_format,
};
