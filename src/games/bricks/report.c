/* The state of the `standard` rules as a hash, for recordings, and as JSON, for bots. */
#include "base/json.h"
#include "games/bricks/balls.h"
#include "games/bricks/lightning.h"
#include "games/bricks/wall.h"

/* The solid and reachable cells and the counts all follow from the letters. */
static void hash_wall(uint64_t *hash, const struct wall *wall)
{
    for (int row = 1; row < wall->first_clear_row; row++) {
        uint64_t marks = wall->original.rows[row];
        marks = marks << COURT_COLUMNS | wall->burning.rows[row];
        marks = marks << COURT_COLUMNS | wall->mending.rows[row];
        marks = marks << (COURT_COLUMNS - 1) | wall->bruised.rows[row];
        hash_add(hash, (int64_t)marks);
        hash_add_bytes(hash, wall->bricks[row], COURT_COLUMNS);
    }
}

void bricks_hash(const void *state, uint64_t *hash)
{
    static const enum alarm alarms[] = {ALARM_CATCH,  ALARM_PIERCE,  ALARM_FLOOR,
                                        ALARM_RELOAD, ALARM_RELEASE, ALARM_BLAST,
                                        ALARM_HEAL,   ALARM_GIFT,    ALARM_FUSE};
    const struct bricks *game = state;
    uint64_t sum = *hash;
    const int64_t fields[] = {game->clock,     game->paddle_x,    game->paddle_width,
                              game->speed,     game->laser_shots, game->chain,
                              game->broken_at, game->ball_count,  game->capsule_count};
    hash_add_all(&sum, fields, COUNT_OF(fields));
    if (setting(game, SET_CHARGE_TICKS) > 0)
        hash_add(&sum, game->scored_at);
    for (int i = 0; i < COUNT_OF(alarms); i++)
        hash_add(&sum, game->alarms[alarms[i]]);
    for (int i = 0; i < game->ball_count; i++) {
        const struct ball *ball = &game->balls[i];
        const int64_t of_ball[] = {ball->at.x,  ball->at.y,    ball->at.dx,       ball->at.dy,
                                   ball->angle, ball->is_held, ball->held_offset, ball->useful_at};
        hash_add_all(&sum, of_ball, COUNT_OF(of_ball));
    }
    for (int i = 0; i < game->capsule_count; i++) {
        const struct capsule *capsule = &game->capsules[i];
        const int64_t of_capsule[] = {capsule_number(capsule->bonus.kind), capsule->bonus.worth,
                                      capsule->x, capsule->y};
        hash_add_all(&sum, of_capsule, COUNT_OF(of_capsule));
    }
    hash_wall(&sum, &game->wall);
    *hash = sum;
}

static void report_balls(const struct bricks *game, struct text *json)
{
    json_open(json, "balls", '[');
    for (int i = 0; i < game->ball_count; i++) {
        const struct ball *ball = &game->balls[i];
        json_open(json, NULL, '{');
        json_int(json, "x", ball_centre(ball->at.x));
        json_int(json, "y", ball_centre(ball->at.y));
        json_int(json, "dx", ball->at.dx);
        json_int(json, "dy", ball->at.dy);
        json_int(json, "held", ball->is_held);
        text_add_char(json, '}');
    }
    text_add_char(json, ']');
}

static void report_capsules(const struct bricks *game, struct text *json)
{
    json_open(json, "capsules", '[');
    for (int i = 0; i < game->capsule_count; i++) {
        const struct capsule *capsule = &game->capsules[i];
        json_open(json, NULL, '{');
        json_word(json, "kind", capsule_types[capsule_number(capsule->bonus.kind)].name);
        json_int(json, "x", (capsule->x + CELL_WIDTH / 2) / SUBPIXELS);
        json_int(json, "y", (capsule->y + CELL_HEIGHT / 2) / SUBPIXELS);
        json_int(json, "dy", game->capsule_step);
        if (capsule->bonus.kind == CAPSULE_POINTS)
            json_int(json, "points", capsule->bonus.worth * setting(game, SET_BONUS_POINTS));
        text_add_char(json, '}');
    }
    text_add_char(json, ']');
}

/* Written in one piece, as it is most of every line of a trace. */
static void report_wall(const struct wall *wall, struct text *json)
{
    enum { ITEM_BYTES = sizeof ",\"\"" - 1 + WALL_COLUMNS };
    char items[WALL_ROWS][ITEM_BYTES];
    int rows = wall->first_clear_row - 1;
    for (int row = 0; row < rows; row++) {
        items[row][0] = ',';
        items[row][1] = items[row][ITEM_BYTES - 1] = '"';
        memcpy(&items[row][2], &wall->bricks[row + 1][1], WALL_COLUMNS);
    }
    json_open(json, "bricks", '[');
    if (rows > 0)
        text_add_bytes(json, (const char *)items + 1, (size_t)rows * ITEM_BYTES - 1);
    text_add_char(json, ']');
}

void bricks_report(const void *state, const char *wanted, struct text *json)
{
    const struct bricks *game = state;
    json_int(json, "paddle", game->paddle_x);
    json_int(json, "width", game->paddle_width);
    json_int(json, "speed", game->speed);
    json_int(json, "laser", game->laser_shots);
    json_int(json, "catch", alarm_ticks_left(game, ALARM_CATCH));
    json_int(json, "pierce", alarm_ticks_left(game, ALARM_PIERCE));
    json_int(json, "floor", alarm_ticks_left(game, ALARM_FLOOR));
    json_int(json, "fuse", alarm_ticks_left(game, ALARM_FUSE));
    json_int(json, "remaining", game->wall.to_break);
    report_balls(game, json);
    if (json_is_wanted(wanted, "capsules"))
        report_capsules(game, json);
    if (json_is_wanted(wanted, "bricks"))
        report_wall(&game->wall, json);
    if (json_is_wanted(wanted, "chain"))
        json_int(json, "chain", wall_multiplier(game));
    if (json_is_wanted(wanted, "charged"))
        json_int(json, "charged", lightning_is_charged(game));
    if (json_is_wanted(wanted, "storm"))
        json_int(json, "storm", lightning_is_storm(game));
}

/* Of the bricks that must go. */
static int lowest_row_left(const struct wall *wall)
{
    for (struct place place = {.row = WALL_ROWS}; place.row > 1; place.row--)
        for (place.column = 1; place.column <= WALL_COLUMNS; place.column++)
            if (grid_has(&wall->reachable, place) &&
                brick_is_soft(wall->bricks[place.row][place.column]))
                return place.row;
    return 1;
}

int bricks_explain(const void *state, struct text *out)
{
    const struct bricks *game = state;
    const struct level *level = game->progress.level;
    int row = lowest_row_left(&game->wall);
    text_addf(out, "%s with %d of %d bricks left, the lowest in row %d",
              game->progress.status == STATUS_OVER ? "lost its last ball" : "ran out of time",
              game->wall.to_break, game->wall.at_start, row);
    return row <= level->rows ? level_row(level, row - 1)->line : level->line;
}
