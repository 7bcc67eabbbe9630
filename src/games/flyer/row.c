#include "games/flyer/row.h"

#include <limits.h>
#include <stdlib.h>

enum { WALL = '#', EMPTY = '.', CHECKPOINT = 'C' };

static const char marks[] = {[OBJECT_TANK] = 'F',
                             [OBJECT_GEM] = '$',
                             [OBJECT_MINE] = '*',
                             [OBJECT_DRONE] = 'D',
                             [OBJECT_CHECKPOINT] = CHECKPOINT};
static const char spellings[] = "#.F$*DCfdc";

enum { GROUP = 8, HALF_COLUMNS = PLAYFIELD_COLUMNS / 2 };

/* A map row's code is PF1, PF2 and what it holds, a byte each. */
enum { CODE_PF2 = 8, CODE_HOLDS = 16 };

/* What has been found in a row so far. */
struct reading {
    tiles solid, occupied;
    uint32_t holds;
    const struct map_row *row;
    struct problems *problems;
};

static enum object object_marked(char mark)
{
    return (enum object)((const char *)memchr(marks, mark, sizeof marks) - marks);
}

static bool refuse_character(const char *word, const struct reading *reading)
{
    int column = (int)strspn(word, spellings);
    const char *rest = word + column;
    text_next_character(&rest);
    return problem(reading->problems, reading->row->line,
                   "'%.*s' at column %d is not part of a cave; use # wall, "
                   ". empty, F fuel, $ gem, * mine, D drone or C checkpoint",
                   (int)(rest - word) - column, word + column,
                   map_row_column(reading->row, column));
}

static bool refuse_length(const char *word, const struct reading *reading)
{
    int length = (int)strlen(word);
    if (word[strspn(word, spellings)])
        return refuse_character(word, reading);
    bool is_nearer_half = length < (HALF_COLUMNS + PLAYFIELD_COLUMNS) / 2;
    int meant = is_nearer_half ? HALF_COLUMNS : PLAYFIELD_COLUMNS;
    return problem(reading->problems, reading->row->line, "this row has %d column%s, but %s; %s %d",
                   length, length == 1 ? "" : "s",
                   is_nearer_half ? "a half row has 20 (and a whole row 40)"
                                  : "a whole row has 40 (and a half row 20)",
                   length < meant ? "add" : "remove", abs(length - meant));
}

/* From here on it is a whole row, so hashes and recordings cannot tell how it was typed. */
static void mirror_walls(char *cells)
{
    for (int column = 0; column < HALF_COLUMNS; column++)
        cells[PLAYFIELD_COLUMNS - 1 - column] = cells[column] == WALL ? WALL : EMPTY;
    cells[PLAYFIELD_COLUMNS] = '\0';
}

/* Most of a map is walls and emptiness, which differ in bit 0 and are read eight at a time. */
static bool read_plain_group(const char *cells, int first, struct reading *reading)
{
    const uint64_t each_byte = 0x0101010101010101U;
    const uint64_t gather_bits = 0x0102040810204080U;
    uint64_t group = 0;
#pragma GCC unroll 8
    for (int i = 0; i < GROUP; i++)
        group |= (uint64_t)(unsigned char)cells[first + i] << (CHAR_BIT * i);
    uint64_t walls = group & each_byte;
    if (group != ((EMPTY * each_byte) ^ (walls * (WALL ^ EMPTY))))
        return false;
    reading->solid |= (walls * gather_bits) >> (CHAR_BIT * (GROUP - 1)) << first;
    return true;
}

static bool read_cell(char *cells, int column, struct reading *reading)
{
    if (cells[column] == WALL)
        reading->solid |= tile_at(column);
    if (cells[column] == WALL || cells[column] == EMPTY)
        return true;
    if (!strchr(spellings, cells[column]))
        return refuse_character(cells, reading);
    cells[column] = (char)(cells[column] >= 'a' ? cells[column] - ('a' - 'A') : cells[column]);
    if (cells[column] == CHECKPOINT && (reading->holds & HOLDS_CHECKPOINT))
        return problem(reading->problems, reading->row->line,
                       "a second checkpoint at column %d; a row has only one, "
                       "where the ship restarts",
                       map_row_column(reading->row, column));
    reading->holds |= 1U << object_marked(cells[column]);
    reading->occupied |= tile_at(column);
    return true;
}

static bool check_layout(struct playfield_row walls, const struct reading *reading)
{
    tiles outside =
        (reading->solid | reading->occupied) & ~tiles_between(PLAYFIELD_FIRST, PLAYFIELD_LAST);
    if (outside)
        return problem(reading->problems, reading->row->line,
                       "column %d must be '.': the four columns at each side of the cave are "
                       "empty",
                       map_row_column(reading->row, tiles_first(outside)));
    tiles missing = playfield_tiles(walls) & ~reading->solid;
    if (missing)
        return problem(reading->problems, reading->row->line,
                       "the wall at column %d does not mirror: column %d must "
                       "be a wall too, or neither",
                       map_row_column(reading->row, PLAYFIELD_COLUMNS - 1 - tiles_first(missing)),
                       map_row_column(reading->row, tiles_first(missing)));
    return true;
}

bool row_read(const char *word, struct map_row *row, struct problems *problems)
{
    struct reading reading = {.row = row, .problems = problems};
    size_t length = strlen(word);
    if (length != PLAYFIELD_COLUMNS && length != HALF_COLUMNS)
        return refuse_length(word, &reading);
    memcpy(row->cells, word, length + 1);
    if (length == HALF_COLUMNS)
        mirror_walls(row->cells);
    for (int first = 0; first < PLAYFIELD_COLUMNS; first += GROUP) {
        if (read_plain_group(row->cells, first, &reading))
            continue;
        for (int column = first; column < first + GROUP; column++)
            if (!read_cell(row->cells, column, &reading))
                return false;
    }
    struct playfield_row walls = playfield_row_covering(reading.solid);
    row->code = walls.pf1 | (uint32_t)walls.pf2 << CODE_PF2 | reading.holds << CODE_HOLDS;
    return check_layout(walls, &reading);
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
            row_add_checkpoint(row, column);
        else if (cells[column] != EMPTY)
            row_add(row, object_marked(cells[column]), tile_at(column));
    }
}

void row_from_map(struct cave_row *row, const struct level *level, int index)
{
    *row = (struct cave_row){0};
    if (index >= level->rows) {
        row_bar(row, 0);
        return;
    }
    const struct map_row *source = level_row(level, index);
    row->walls = row_walls(source);
    row_bar(row, playfield_tiles(row->walls));
    if (source->code >> CODE_HOLDS) {
        place_objects(row, source->cells);
        row_finish(row, level->settings[FLYER_DRONE_REACH]);
    }
}

static void bar_hazards(struct cave_row *row)
{
    tiles swept = 0;
    for (int stray = -row->beat_left; stray <= row->beat_right; stray++)
        swept |= row_hazards(row, stray);
    row_bar(row, row->barred | tiles_on_both_sides(swept));
}

/* Drones turn back at the first wall that any of them meets. */
static uint8_t measure_beat(const struct cave_row *row, int direction, int drone_reach)
{
    tiles solid = row->barred | ~tiles_between(PLAYFIELD_FIRST, PLAYFIELD_LAST);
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
    if (row->holds & HOLDS_HAZARDS)
        bar_hazards(row);
}

void row_remove(struct cave_row *row, enum object kind, int column, int stray)
{
    row->objects[kind] &=
        ~(1U << ((kind == OBJECT_DRONE ? column - stray : column) - PLAYFIELD_FIRST));
    if (!row->objects[kind])
        row->holds &= (uint8_t) ~(1 << kind);
    if (HOLDS_HAZARDS & 1 << kind) {
        row_bar(row, playfield_tiles(row->walls));
        bar_hazards(row);
    }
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
