#include "games/bricks/map.h"

const struct brick_type brick_types[UINT8_MAX + 1] = {
    [NOTHING] = {BRICK_NONE, 0},  ['d'] = {BRICK_PLAIN, 0},     ['e'] = {BRICK_PLAIN, 0},
    ['f'] = {BRICK_PLAIN, 0},     ['g'] = {BRICK_PLAIN, 0},     ['h'] = {BRICK_PLAIN, 0},
    ['i'] = {BRICK_PLAIN, 0},     ['j'] = {BRICK_PLAIN, 0},     ['k'] = {BRICK_PLAIN, 0},
    ['F'] = {BRICK_PLAIN, 0},     ['G'] = {BRICK_PLAIN, 0},     ['H'] = {BRICK_PLAIN, 0},
    ['I'] = {BRICK_PLAIN, 0},     ['J'] = {BRICK_PLAIN, 0},     ['K'] = {BRICK_PLAIN, 0},
    ['a'] = {BRICK_PLAIN, 0},     ['b'] = {BRICK_PLAIN, 'a'},   ['c'] = {BRICK_PLAIN, 'b'},
    ['v'] = {BRICK_PLAIN, 'c'},   ['x'] = {BRICK_HEALING, 0},   ['y'] = {BRICK_HEALING, 'x'},
    ['z'] = {BRICK_HEALING, 'y'}, ['*'] = {BRICK_EXPLODING, 0}, ['!'] = {BRICK_GROWING, 0},
    ['#'] = {BRICK_STEEL, 0},     ['@'] = {BRICK_CHAOTIC, 0},   ['E'] = {BRICK_STONE, 0},
};

/* Recordings depend on this order, so a new type goes last. */
const struct capsule_type capsule_types[] = {
    {CAPSULE_LONGER, '+', "longer", SET_ODDS_LONGER},
    {CAPSULE_SHORTER, '-', "shorter", SET_ODDS_SHORTER},
    {CAPSULE_SLOW, '<', "slow", SET_ODDS_SLOW},
    {CAPSULE_FAST, '>', "fast", SET_ODDS_FAST},
    {CAPSULE_CATCH, 's', "catch", SET_ODDS_CATCH},
    {CAPSULE_BALL, 'b', "ball", SET_ODDS_BALL},
    {CAPSULE_LASER, 'p', "laser", SET_ODDS_LASER},
    {CAPSULE_PIERCE, 'm', "pierce", SET_ODDS_PIERCE},
    {CAPSULE_FLOOR, 'w', "floor", SET_ODDS_FLOOR},
    {CAPSULE_LIFE, 'l', "life", SET_ODDS_LIFE},
    {CAPSULE_POINTS, '0', "points", SET_ODDS_POINTS},
    {0},
};

int capsule_number(enum capsule_kind kind)
{
    int number = 0;
    while (capsule_types[number].kind != kind)
        number++;
    return number;
}

#define POINTS_LETTERS "012345"
/* LBreakout2's bonuses that have no capsule here. */
#define STAND_IN_LETTERS "g*Wcf~dj!&}{"

static int position_in(const char *letters, char letter)
{
    const char *found = letter ? strchr(letters, letter) : NULL;
    return found ? (int)(found - letters) : -1;
}

bool map_is_brick_letter(char letter)
{
    return brick_type_of(letter).kind != BRICK_UNKNOWN;
}

struct bonus map_bonus_of(char letter)
{
    static const int worths[] = {2, 5, 10, 20, 50, 100};
    struct bonus bonus = {letter == '?' ? CAPSULE_RANDOM : CAPSULE_POINTS,
                          worths[max_int(position_in(POINTS_LETTERS, letter), 0)]};
    for (const struct capsule_type *type = capsule_types; type->name; type++)
        if (type->letter == letter)
            bonus.kind = type->kind;
    return bonus;
}

bool map_is_bonus_letter(char letter)
{
    return letter == NOTHING || position_in(POINTS_LETTERS STAND_IN_LETTERS, letter) >= 0 ||
           map_bonus_of(letter).kind != CAPSULE_POINTS;
}

char map_brick_at(const struct level *level, struct place place)
{
    if (place.row > level->rows)
        return NOTHING;
    return level_row(level, place.row - 1)->cells[place.column - 1];
}

char map_bonus_at(const struct level *level, struct place place)
{
    const char *cells = level_row(level, place.row - 1)->cells;
    if (cells[WALL_COLUMNS] != BONUS_BAR)
        return 0;
    return cells[WALL_COLUMNS + place.column];
}

struct grid map_reachable(const struct level *level)
{
    struct grid stone = court_enclosure();
    for (struct place place = {.row = 1}; place.row <= level->rows; place.row++)
        for (place.column = 1; place.column <= WALL_COLUMNS; place.column++)
            if (brick_type_of(map_brick_at(level, place)).kind == BRICK_STONE)
                grid_add(&stone, place);
    return court_reachable(&stone);
}

/* The bricks or the bonuses of a row. */
struct row_part {
    const char *one, *many, *letters;
    bool (*allows)(char letter);
};

static const struct row_part brick_part = {"brick", "bricks", "d-k F-K a b c v x y z * ! # @ E",
                                           map_is_brick_letter};
static const struct row_part bonus_part = {"bonus", "bonuses", "+ - < > s b p m w l ? 0-5",
                                           map_is_bonus_letter};

static bool refuse_letter(const struct row_part *part, const char *at, int column, int line,
                          struct problems *problems)
{
    enum { CASE_BIT = 'a' - 'A' };
    const char *after = at;
    text_next_character(&after);
    char other_case = (char)(*at ^ CASE_BIT);
    bool is_letter = (*at | CASE_BIT) >= 'a' && (*at | CASE_BIT) <= 'z';
    if (is_letter && part->allows(other_case))
        return problem(problems, line, "column %d: '%c' is not a %s; did you mean '%c'?", column,
                       *at, part->one, other_case);
    return problem(problems, line, "column %d: '%.*s' is not a %s; use . for none, or one of %s",
                   column, (int)(after - at), at, part->one, part->letters);
}

static bool check_part(const struct row_part *part, const char *word, struct span columns,
                       const struct map_row *row, struct problems *problems)
{
    int count = columns.last - columns.first + 1;
    int line = row->line;
    for (int i = 0; i < count; i++) {
        const char *at = word + columns.first - 1 + i;
        if (!part->allows(*at) && (i < WALL_COLUMNS || (unsigned char)*at > '~'))
            return refuse_letter(part, at, row->indent + columns.first + i, line, problems);
    }
    if (count < WALL_COLUMNS)
        return problem(problems, line,
                       "column %d: the row has %d %s and needs 14; add %d more, with . for none "
                       "and no spaces",
                       row->indent + columns.last + 1, count, part->many, WALL_COLUMNS - count);
    if (count > WALL_COLUMNS)
        return problem(problems, line, "column %d: the row has %d %s and needs 14; remove %d%s",
                       row->indent + columns.first + WALL_COLUMNS, count, part->many,
                       count - WALL_COLUMNS,
                       word[columns.first - 1 + count] || part == &bonus_part
                           ? ""
                           : ", or put | before the bonuses");
    return true;
}

bool map_read_row(const char *word, struct map_row *row, struct problems *problems)
{
    int length = (int)strlen(word);
    int bar = position_in(word, BONUS_BAR);
    if (!check_part(&brick_part, word, (struct span){1, bar < 0 ? length : bar}, row, problems))
        return false;
    if (bar >= 0 && !check_part(&bonus_part, word, (struct span){bar + 2, length}, row, problems))
        return false;
    memcpy(row->cells, word, (size_t)length + 1);
    return true;
}

bool map_accept(const struct level *level, struct problems *problems)
{
    if (level->rows > WALL_ROWS)
        return problem(problems, level_row(level, WALL_ROWS)->line,
                       "the map has %d rows and a wall has at most 18; remove %d", level->rows,
                       level->rows - WALL_ROWS);
    return true;
}

void map_audit(const struct level *level, struct problems *problems)
{
    struct grid reachable = map_reachable(level);
    struct place first_sealed = {0};
    int sealed = 0;
    int to_break = 0;
    for (struct place place = {.row = 1}; place.row <= level->rows; place.row++) {
        for (place.column = 1; place.column <= WALL_COLUMNS; place.column++) {
            if (!brick_is_soft(map_brick_at(level, place)))
                continue;
            if (grid_has(&reachable, place))
                to_break++;
            else if (sealed++ == 0)
                first_sealed = place;
        }
    }
    if (sealed)
        problem_warn(problems, level_row(level, first_sealed.row - 1)->line,
                     "column %d: no ball can reach this brick (%d in all), so the level is cleared "
                     "without it; open a gap in the E bricks",
                     level_row(level, first_sealed.row - 1)->indent + first_sealed.column, sealed);
    if (!to_break)
        problem_warn(problems, level->line,
                     "there is no brick to break, so the level ends at the serve; add some");
}
