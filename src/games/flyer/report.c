#include "base/json.h"
#include "games/flyer/flyer.h"

enum { SHOTS_ALWAYS_HASHED = 3 };

static void hash_row(uint64_t *hash, const struct cave_row *row)
{
    static const enum object kinds[] = {OBJECT_TANK, OBJECT_GEM, OBJECT_MINE, OBJECT_DRONE};
    enum { CHECKPOINT_BIT = 16 };
    int present = row->holds & HOLDS_CHECKPOINT ? CHECKPOINT_BIT : 0;
    for (int i = 0; row->holds && i < COUNT_OF(kinds); i++)
        present |= (row->holds >> kinds[i] & 1) << i;
    const uint8_t bytes[] = {row->walls.pf1, row->walls.pf2, row->checkpoint, (uint8_t)present};
    hash_add_bytes(hash, bytes, COUNT_OF(bytes));
    for (int i = 0; present && i < COUNT_OF(kinds); i++)
        hash_add(hash, (int64_t)row_homes(row, kinds[i]));
}

void flyer_hash(const void *state, uint64_t *hash)
{
    const struct flyer *flyer = state;
    const int64_t fields[] = {
        flyer->scene.depth, flyer->scene.x,
        flyer->frames_left, flyer->frames_dived,
        flyer->fuel,        flyer->reload,
        flyer->crashes,     flyer->restart_depth,
        flyer->restart_x,   (int64_t)flyer->endless.seed,
    };
    hash_add_all(hash, fields, COUNT_OF(fields));
    for (int i = 0; i < SHOTS; i++) {
        if (i < SHOTS_ALWAYS_HASHED || flyer->shots[i].row) {
            hash_add(hash, flyer->shots[i].x);
            hash_add(hash, flyer->shots[i].row);
        }
    }
    for (int ahead = 0; ahead < VISIBLE_ROWS; ahead++)
        hash_row(hash, scene_row(&flyer->scene, ahead));
}

static void report_shots(const struct flyer *flyer, struct text *json)
{
    json_open(json, "shots", '[');
    for (const struct shot *shot = flyer->shots; shot < flyer->shots + SHOTS; shot++) {
        if (!shot->row)
            continue;
        json_open(json, NULL, '{');
        json_int(json, "x", shot->x);
        json_int(json, "row", shot->row);
        text_add_char(json, '}');
    }
    text_add_char(json, ']');
}

static void report_rows(const struct flyer *flyer, struct text *json)
{
    json_open(json, "rows", '[');
    for (int ahead = 0; ahead < VISIBLE_ROWS; ahead++) {
        char cells[PLAYFIELD_COLUMNS];
        int stray = scene_stray(&flyer->scene, ahead, flyer->progress.level->settings);
        row_spell(scene_row(&flyer->scene, ahead), stray, cells);
        json_plain(json, NULL, cells, sizeof cells);
    }
    text_add_char(json, ']');
}

/* The next step is the same for all the drones of a row. */
static void report_drones(const struct flyer *flyer, struct text *json)
{
    const struct scene *scene = &flyer->scene;
    const int *settings = flyer->progress.level->settings;
    int wait = settings[FLYER_DRONE_ROWS] - scene->depth % settings[FLYER_DRONE_ROWS];
    json_open(json, "drones", '[');
    for (uint32_t rows = scene->rows_with[OBJECT_DRONE]; rows; rows &= rows - 1) {
        int ahead = __builtin_ctz(rows);
        const struct cave_row *row = scene_row(scene, ahead);
        int stray = scene_stray(scene, ahead, settings);
        int next = row_stray(row, scene->depth + ahead, scene->depth + wait, settings);
        for (tiles rest = row_objects(row, OBJECT_DRONE, stray); rest; rest &= rest - 1) {
            json_open(json, NULL, '{');
            json_int(json, "row", scene->depth + ahead);
            json_int(json, "column", tiles_first(rest));
            json_int(json, "dx", next - stray);
            json_int(json, "wait", wait);
            text_add_char(json, '}');
        }
    }
    text_add_char(json, ']');
}

void flyer_report(const void *state, const char *wanted, struct text *json)
{
    const struct flyer *flyer = state;
    json_int(json, "x", flyer->scene.x);
    json_int(json, "row", flyer->scene.depth);
    json_int(json, "crashes", flyer->crashes);
    json_int(json, "length", flyer->length);
    json_int(json, "frames_per_row", flyer->frames_per_row);
    json_int(json, "frames_left", flyer->frames_left);
    json_int(json, "fuel", flyer->fuel);
    json_bool(json, "burns_fuel", flyer_burns_fuel(flyer));
    json_int(json, "checkpoint", flyer->restart_depth);
    json_int(json, "reload", flyer->reload);
    report_shots(flyer, json);
    if (json_is_wanted(wanted, "rows"))
        report_rows(flyer, json);
    if (json_is_wanted(wanted, "full_fuel"))
        json_int(json, "full_fuel", flyer_setting(flyer, FLYER_FUEL));
    if (json_is_wanted(wanted, "diving"))
        json_bool(json, "diving", flyer->diving);
    if (json_is_wanted(wanted, "drones"))
        report_drones(flyer, json);
}
