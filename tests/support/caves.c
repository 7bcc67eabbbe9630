#include "caves.h"

enum { OPEN_START = 24, MIDDLE = PLAYFIELD_COLUMNS / 2 };

const char *caves_stored(int number)
{
    return read_file(format(TEST_DATA "caves/%s-%d.txt", number < STORED_FORKS ? "forks" : "tight",
                            number % STORED_FORKS + 1));
}

struct cave {
    struct text text;
    int rows;
};

/* The tiles are opened on both sides. Rows past CAVE_ROWS are dropped. */
static void dig(struct cave *cave, tiles open, int count)
{
    for (; count > 0 && cave->rows < CAVE_ROWS; count--, cave->rows++) {
        for (int column = 0; column < PLAYFIELD_COLUMNS; column++) {
            bool solid = column >= PLAYFIELD_FIRST && column <= PLAYFIELD_LAST &&
                         !tiles_have(tiles_on_both_sides(open), column);
            text_add_char(&cave->text, solid ? '#' : '.');
        }
        text_add_char(&cave->text, '\n');
    }
}

static const char *finished(struct cave *cave)
{
    const char *rows = format("%s", text_string(&cave->text));
    text_free(&cave->text);
    return rows;
}

/* Each row is open only where one random flight passes through it. */
const char *caves_tight(uint64_t seed)
{
    struct rng rng = {seed};
    struct cave cave = {0};
    dig(&cave, ~(tiles)0, OPEN_START);
    int path[3];
    path[0] = path[1] = path[2] = rng_between(&rng, PLAYFIELD_FIRST, PLAYFIELD_LAST - 1);
    for (int heading = 0; cave.rows < CAVE_ROWS;) {
        if (rng_below(&rng, 4) == 0)
            heading = rng_between(&rng, -1, 1);
        path[0] = path[1];
        path[1] = path[2];
        path[2] = clamp_int(path[2] + heading, PLAYFIELD_FIRST, PLAYFIELD_LAST - 1);
        tiles places = tile_at(path[0]) | tile_at(path[1]) | tile_at(path[2]);
        dig(&cave, places | places << 1, 1);
    }
    return finished(&cave);
}

/* A room, a porch and two passages. One ends blind, up to 18 rows after the last chance to turn. */
const char *caves_forks(uint64_t seed)
{
    enum { ROOM_ROWS = 12, PORCH_ROWS = 8, LONGEST = 12 };
    struct rng rng = {seed};
    struct cave cave = {0};
    dig(&cave, ~(tiles)0, OPEN_START);
    while (cave.rows < CAVE_ROWS) {
        int divide = rng_between(&rng, PLAYFIELD_FIRST + 5, MIDDLE - 5);
        tiles outer = tiles_between(divide - 4, divide - 1);
        tiles inner = tiles_between(divide + 1, divide + 4);
        dig(&cave, tiles_between(divide - 4, divide + 4), PORCH_ROWS);
        dig(&cave, outer | inner, rng_between(&rng, 3, LONGEST));
        dig(&cave, rng_below(&rng, 2) ? outer : inner, 3);
        dig(&cave, ~(tiles)0, ROOM_ROWS);
    }
    return finished(&cave);
}

const char *caves_scattered(uint64_t seed, int open_rows, int rows, int one_in)
{
    struct rng rng = {seed};
    struct cave cave = {0};
    dig(&cave, ~(tiles)0, open_rows);
    while (rows-- > 0) {
        tiles open = 0;
        for (int column = PLAYFIELD_FIRST; column < MIDDLE; column++)
            open |= rng_below(&rng, one_in) ? tile_at(column) : 0;
        dig(&cave, open, 1);
    }
    return finished(&cave);
}

const char *caves_script(const char *settings, const char *rows)
{
    return format("game flyer\n%s\nmap Test\n%s\nend\n", settings, rows);
}

static bool ship_fits(const struct level *level, int x, int row)
{
    for (int index = row; index < row + SHIP_ROWS && index < level->rows; index++)
        for (int column = x >> 2; column <= (x + 7) >> 2; column++)
            if (level_row(level, index)->cells[column] == '#')
                return false;
    return true;
}

bool caves_can_fly(const struct level *level, int x, int row, int rows)
{
    bool alive[SHIP_MOST_X + 2] = {false};
    alive[x] = true;
    for (int last = row + rows; row < last; row++) {
        for (int tick = level->settings[FLYER_FRAMES_PER_ROW]; tick > 0; tick--) {
            bool before[COUNT_OF(alive)];
            memcpy(before, alive, sizeof before);
            for (int to = SHIP_LEAST_X; to <= SHIP_MOST_X; to++)
                alive[to] = (before[to - 1] || before[to] || before[to + 1]) &&
                            ship_fits(level, to, row) &&
                            (tick > 1 || ship_fits(level, to, row + 1));
        }
    }
    return memchr(alive, true, sizeof alive) != NULL;
}
