/*
 * The daily game: three short caves from the endless cave's generator, each with a theme of its
 * own. They are written out as maps, so they have an exit to head for and `check` can search them.
 */
#include "games/flyer/flyer.h"

enum { CAVES = 3, MOUTH_ROWS = 8, RAMP_ROWS = 3 * SECTION_ROWS, TANK_SECTIONS = 2 };
enum { FIRST_FRAMES_PER_ROW = 8, WIDE_GAP = 6 };

static const char *const places[THEMES] = {
    [TUNNEL] = "Tunnels",      [BOULDERS] = "Boulders", [TREASURE] = "Vaults",
    [MINEFIELD] = "Minefield", [SLUICES] = "Sluices",   [PATROL] = "Hive",
    [FORK] = "Warren",
};

static const char *const moods[] = {"Sunken", "Silent",   "Frozen", "Crooked",
                                    "Hollow", "Restless", "Hidden", "Echoing",
                                    "Lonely", "Ancient",  "Misty",  "Forgotten"};

static void write_row(struct text *pack, const struct cave_row *row, int count)
{
    char cells[PLAYFIELD_COLUMNS];
    row_spell(row, 0, cells);
    text_addf(pack, "%.*s %d\n", PLAYFIELD_COLUMNS, cells, count);
}

/* It opens with gems, and from then on every other section has the cave's own theme. */
static void write_map(struct rng *dice, struct text *pack, const int *settings, int theme)
{
    struct endless endless = {.seed = rng_next(dice)};
    int sections = rng_between(dice, 5, 6);
    int mood = rng_below(dice, COUNT_OF(moods));
    text_addf(pack, "map The %s %s\n", moods[mood], places[theme]);
    write_row(pack, &(struct cave_row){0}, MOUTH_ROWS);
    for (int number = 0; number < sections; number++) {
        int later_theme = number % 2 ? theme : ANY_THEME;
        endless_generate(&endless, settings, number, number ? later_theme : TREASURE);
        for (int i = 0; i < SECTION_ROWS; i++)
            write_row(pack, &endless.rows[i], 1);
    }
    text_addf(pack, "end\n");
}

/* The caves speed up. One that is slow for its place is narrower, to keep the days about even. */
static void write_cave(struct rng *dice, struct text *pack, int cave, int theme)
{
    int settings[FLYER_SETTING_COUNT] = {
        [FLYER_ENDLESS_RAMP] = RAMP_ROWS, [FLYER_ENDLESS_CHECKPOINTS] = 2};
    int leisure = rng_below(dice, 2);
    settings[FLYER_ENDLESS_FIRST_GAP] = settings[FLYER_ENDLESS_LAST_GAP] = WIDE_GAP - leisure;
    settings[FLYER_ENDLESS_CLUTTER] = rng_between(dice, 3, 7);
    settings[FLYER_ENDLESS_TANKS] = rng_below(dice, 2) ? TANK_SECTIONS : 0;
    settings[FLYER_DRONE_REACH] = rng_between(dice, 1, 3);
    text_addf(pack, "frames-per-row %d\ndrone-reach %d\n", FIRST_FRAMES_PER_ROW - cave + leisure,
              settings[FLYER_DRONE_REACH]);
    write_map(dice, pack, settings, theme);
}

void flyer_write_daily(struct rng *dice, struct text *pack)
{
    text_addf(pack, "lives 4\ncave-points 250\nfuel 180\n");
    int theme = rng_below(dice, THEMES);
    /* There are seven themes, so any stride gives three different ones. */
    int stride = rng_between(dice, 1, THEMES - 1);
    for (int cave = 0; cave < CAVES; cave++)
        write_cave(dice, pack, cave, (theme + cave * stride) % THEMES);
}
