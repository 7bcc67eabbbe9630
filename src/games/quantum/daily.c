/* The daily game: four symmetrical levels that bring in two kinds of danger, under one twist. */
#include "games/quantum/quantum.h"

/* The bottom rows are left clear for the probe. */
enum { COLUMNS = 13, ROWS = 7, PEOPLED_ROWS = 5 };

static const struct twist {
    const char *name, *settings;
    char extra; /* a pair of these joins every level; a dot adds nothing */
} twists[] = {
    {"Short Trail", "trail-ticks 4\ntrail-growth 0\n", '.'},
    {"Heavy Nuclei", "nucleus-radius 18\n", '.'},
    {"Quick Probe", "probe-speed 220\nturn-degrees 12\n", '.'},
    {"Wide Orbits", "electrons 2\norbit-radius 64\nelectron-points 100\n", '.'},
    {"Bright Light", "photon-points 600\n", '*'},
    {"Tight Spot", "wall-gap 70\n", '.'},
    {"Giants", "hazard-radius 17\n", '.'},
    {"Bounty", "triangle-points 600\npulsar-points 900\nsplitter-points 400\n", '.'},
};

static const struct danger {
    const char *name;
    char letter;
    const char *setting; /* that makes it worse */
    int first, step;     /* its value on the first level, and its growth with each */
} dangers[] = {
    {"Triangles", 'T', "triangle-speed", 85, 10},
    {"Pulsars", 'P', "pulsar-speed", 65, 8},
    {"Splitters", 'S', "splitter-speed", 70, 10},
    {"Bonds", '1', "bond-live-ticks", 100, 15},
};

struct map {
    char rows[ROWS][COLUMNS + 1];
    bool is_turned; /* the right half is the left one turned round, and not its mirror image */
};

static char opposite_of(char letter, bool is_turned)
{
    if (letter == '>')
        return '<';
    if (letter == 'v' && is_turned)
        return '^';
    return letter;
}

static void place_pair(struct rng *dice, struct map *map, char letter)
{
    int row;
    int column;
    do {
        row = rng_below(dice, PEOPLED_ROWS);
        column = rng_below(dice, COLUMNS / 2);
    } while (map->rows[row][column] != '.');
    map->rows[row][column] = letter;
    map->rows[map->is_turned ? PEOPLED_ROWS - 1 - row : row][COLUMNS - 1 - column] =
        opposite_of(letter, map->is_turned);
}

/* `pairs` has a letter for each pair of particles. */
static void write_rows(struct rng *dice, const char *pairs, struct text *pack)
{
    struct map map = {.is_turned = rng_below(dice, 2)};
    for (int row = 0; row < ROWS; row++)
        memset(map.rows[row], '.', COLUMNS);
    map.rows[ROWS - 1][COLUMNS / 2] = '@';
    for (; *pairs; pairs++)
        place_pair(dice, &map, *pairs);
    for (int row = 0; row < ROWS; row++)
        text_addf(pack, "%s\n", map.rows[row]);
    text_add(pack, "end\n");
}

/* `other` is NULL in a level with one kind of danger. */
static void write_level(struct rng *dice, const struct twist *twist, const struct danger *one,
                        const struct danger *other, struct text *pack)
{
    enum { SLOWEST = 18, FASTEST = 32 };
    static const char moving_nuclei[] = "OO>v";
    char moving = moving_nuclei[rng_below(dice, (int)strlen(moving_nuclei))];
    char pairs[] = {moving, '+', twist->extra, one->letter, '.', '\0'};
    text_addf(pack, "nucleus-speed %d\n", rng_between(dice, SLOWEST, FASTEST));
    text_addf(pack, "map %s: %s", twist->name, one->name);
    if (other) {
        text_addf(pack, ", %s", other->name);
        pairs[strlen(pairs) - 1] = other->letter;
    }
    text_add(pack, "\n");
    write_rows(dice, pairs, pack);
}

void quantum_write_daily(struct rng *dice, struct text *pack)
{
    enum { KINDS = COUNT_OF(dangers) };
    const struct twist *twist = &twists[rng_below(dice, COUNT_OF(twists))];
    int first = rng_below(dice, KINDS);
    int second = (first + rng_between(dice, 1, KINDS - 1)) % KINDS;
    int any_but_second = (second + rng_between(dice, 1, KINDS - 1)) % KINDS;
    const struct danger *const casts[][2] = {{&dangers[first], NULL},
                                             {&dangers[second], NULL},
                                             {&dangers[first], &dangers[second]},
                                             {&dangers[second], &dangers[any_but_second]}};
    text_add(pack, "electrons 0\nhazard-radius 13\nsplit-pieces 2\nsplit-ticks 240\n");
    text_add(pack, twist->settings);
    for (int level = 0; level < COUNT_OF(casts); level++) {
        for (const struct danger *danger = dangers; danger < dangers + KINDS; danger++)
            text_addf(pack, "%s %d\n", danger->setting, danger->first + level * danger->step);
        write_level(dice, twist, casts[level][0], casts[level][1], pack);
    }
}
