#include "games/flyer/row.h"

#include <ctype.h>

enum { WALL = '#', EMPTY = '.', CHECKPOINT = 'C' };

/* In the order of enum object, and then the checkpoint, so that a position is a bit of `holds`. */
static const char marks[] = "F$*DC";

/* A map row's code is PF1, PF2 and what it holds, a byte each. */
enum { CODE_PF2 = 8, CODE_HOLDS = 16 };

static bool check_length(const char *word, int line, struct problems *problems)
{
    int length = (int)strlen(word);
    if (length == PLAYFIELD_COLUMNS)
        return true;
    return problem(problems, line, "this row has %d column%s, but a cave row has 40; %s %d", length,
                   length == 1 ? "" : "s", length < PLAYFIELD_COLUMNS ? "add" : "remove",
                   max_int(length - PLAYFIELD_COLUMNS, PLAYFIELD_COLUMNS - length));
}

static bool check_characters(const char *word, int line, struct problems *problems)
{
    size_t known = strspn(word, "#.F$*DCfdc");
    if (!word[known])
        return true;
    const char *rest = word + known;
    text_next_character(&rest);
    return problem(problems, line,
                   "'%.*s' at column %d (counting from 0) is not part of a cave; use # wall, "
                   ". empty, F fuel, $ gem, * mine, D drone or C checkpoint",
                   (int)(rest - word - (ptrdiff_t)known), word + known, (int)known);
}

static bool check_column(const char *word, int column, int line, struct problems *problems)
{
    int opposite = PLAYFIELD_COLUMNS - 1 - column;
    if (word[column] != EMPTY && (column < PLAYFIELD_FIRST || column > PLAYFIELD_LAST))
        return problem(problems, line,
                       "column %d (counting from 0) must be '.': a row begins and ends with four "
                       "empty columns",
                       column);
    if (word[column] == WALL && word[opposite] != WALL)
        return problem(problems, line,
                       "the wall at column %d does not mirror: column %d (counting from 0) must "
                       "be a wall too, or neither",
                       column, opposite);
    return true;
}

bool row_read(const char *word, struct map_row *row, struct problems *problems)
{
    if (!check_characters(word, row->line, problems) || !check_length(word, row->line, problems))
        return false;
    tiles solid = 0;
    uint32_t holds = 0;
    for (int column = 0; column < PLAYFIELD_COLUMNS; column++) {
        if (!check_column(word, column, row->line, problems))
            return false;
        char cell = (char)toupper((unsigned char)word[column]);
        row->cells[column] = cell;
        if (cell == CHECKPOINT && (holds & HOLDS_CHECKPOINT))
            return problem(problems, row->line,
                           "a second checkpoint at column %d (counting from 0); a row has only "
                           "one, where the ship restarts",
                           column);
        if (cell == WALL)
            solid |= tile_at(column);
        else if (cell != EMPTY)
            holds |= 1U << (strchr(marks, cell) - marks);
    }
    row->cells[PLAYFIELD_COLUMNS] = '\0';
    struct playfield_row walls = playfield_row_covering(solid);
    row->code = walls.pf1 | (uint32_t)walls.pf2 << CODE_PF2 | holds << CODE_HOLDS;
    return true;
}

struct playfield_row row_walls(const struct map_row *row)
{
    return (struct playfield_row){(uint8_t)row->code, (uint8_t)(row->code >> CODE_PF2)};
}

int row_map_holds(const struct level *level)
{
    uint32_t codes = 0;
    for (int i = 0; i < level->distinct_rows; i++)
        codes |= level->distinct[i].code;
    return (int)(codes >> CODE_HOLDS);
}

static void place_objects(struct cave_row *row, const char *cells)
{
    for (tiles open = tiles_between(PLAYFIELD_FIRST, PLAYFIELD_LAST) & ~row->barred; open;
         open &= open - 1) {
        int column = tiles_first(open);
        if (cells[column] == CHECKPOINT)
            row->checkpoint = (uint8_t)column;
        else if (cells[column] != EMPTY)
            row->objects[strchr(marks, cells[column]) - marks] |= tile_at(column);
    }
}

void row_from_map(struct cave_row *row, const struct level *level, int index)
{
    *row = (struct cave_row){0};
    if (index >= level->rows)
        return;
    const struct map_row *source = level_row(level, index);
    row->walls = row_walls(source);
    row->barred = playfield_tiles(row->walls);
    if (source->code >> CODE_HOLDS) {
        place_objects(row, source->cells);
        row_finish(row, level->settings[FLYER_DRONE_REACH]);
    }
}

static void take_stock(struct cave_row *row)
{
    int holds = row->checkpoint ? HOLDS_CHECKPOINT : 0;
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        holds |= row->objects[kind] ? 1 << kind : 0;
    row->holds = (uint8_t)holds;
    row->barred = playfield_tiles(row->walls);
    if (holds & HOLDS_HAZARDS) {
        for (int stray = -row->beat_left; stray <= row->beat_right; stray++)
            row->barred |= row_hazards(row, stray);
        row->barred = tiles_on_both_sides(row->barred);
    }
}

/* Drones turn back at the first wall that any of them meets. */
static uint8_t measure_beat(const struct cave_row *row, int direction, int drone_reach)
{
    tiles solid = playfield_tiles(row->walls) | ~tiles_between(PLAYFIELD_FIRST, PLAYFIELD_LAST);
    int beat = 0;
    while (beat < drone_reach && !(row_objects(row, OBJECT_DRONE, (beat + 1) * direction) & solid))
        beat++;
    return (uint8_t)beat;
}

void row_finish(struct cave_row *row, int drone_reach)
{
    if (row->objects[OBJECT_DRONE]) {
        row->beat_left = measure_beat(row, -1, drone_reach);
        row->beat_right = measure_beat(row, 1, drone_reach);
    }
    take_stock(row);
}

void row_remove(struct cave_row *row, enum object kind, int column, int stray)
{
    row->objects[kind] &= ~tile_at(kind == OBJECT_DRONE ? column - stray : column);
    take_stock(row);
}

int row_stray(const struct cave_row *row, int index, int depth, const int *settings)
{
    int beat = row->beat_left + row->beat_right;
    if (!beat)
        return 0;
    int step = (depth / settings[FLYER_DRONE_ROWS] + index) % (2 * beat);
    return min_int(step, 2 * beat - step) - row->beat_left;
}

int row_restart_tile(const struct cave_row *row)
{
    bool fits = tiles_have(reach_fits(playfield_tiles(row->walls)), row->checkpoint);
    return fits ? row->checkpoint : max_int(row->checkpoint - 1, PLAYFIELD_FIRST);
}

static void spell_tiles(char *cells, tiles set, char mark)
{
    for (; set; set &= set - 1)
        cells[tiles_first(set)] = mark;
}

void row_spell(const struct cave_row *row, int stray, char cells[PLAYFIELD_COLUMNS])
{
    memset(cells, EMPTY, PLAYFIELD_COLUMNS);
    spell_tiles(cells, playfield_tiles(row->walls), WALL);
    if (row->checkpoint)
        cells[row->checkpoint] = CHECKPOINT;
    for (enum object kind = 0; row->holds && kind < OBJECT_KINDS; kind++)
        spell_tiles(cells, row_objects(row, kind, stray), marks[kind]);
}
