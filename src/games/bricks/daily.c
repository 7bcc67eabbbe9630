/*
 * Every day can be cleared: stone stands only in lone posts below the wall, so it seals nothing
 * off, lightning breaks what the ball cannot find, and no brick is low enough to outrun the paddle.
 */
#include "games/bricks/daily.h"

#include "games/bricks/map.h"

enum { WALLS = 3, HALF = WALL_COLUMNS / 2, SHAPE_ROWS = 5, GOOD_CAPSULES = 3 };
enum { BODY = '#', HEART = 'o' };

/* The left half of a wall, and its names as drawn and upside down. */
static const struct shape {
    const char *names[2];
    const char *rows[SHAPE_ROWS];
} shapes[] = {
    {{"Diamond", "Diamond"}, {"......#", "....##o", "..##o##", "....###", "......#"}},
    {{"Peak", "Funnel"}, {"......#", ".....#o", "....###", "...#o##", "..###.."}},
    {{"Arch", "Bowl"}, {"....###", "..##o#o", ".###...", ".#o....", ".##...."}},
    {{"Wings", "Roof"}, {".##....", ".#o#...", "..###..", "...#o##", ".....##"}},
    {{"Ring", "Ring"}, {"....###", "..#o#..", "..##..o", "..###..", "....###"}},
    {{"Towers", "Lanterns"}, {"..#...#", ".###..o", ".#o#..#", ".###..#", "..#...."}},
    {{"Hourglass", "Hourglass"}, {"..###o#", "....###", "......#", "....###", "..##o##"}},
    {{"Crown", "Table"}, {"..#...#", "..#...#", "..##.##", "..#o##o", "...####"}},
    {{"Moth", "Crab"}, {".###..#", ".#o##.#", "...###o", "..##..#", "..#...."}},
    {{"Lattice", "Lattice"}, {".#.#.##", "..o.#..", ".#.#.#o", "..#.#..", ".#.#.##"}},
    {{"Heart", "Spade"}, {"...###.", "..##o##", "...###o", "....###", "......#"}},
    {{"Waves", "Waves"}, {"##...##", "..#o#..", ".......", "##...#o", "..###.."}},
    {{"Mask", "Helmet"}, {"..#####", "..#oo.#", "...####", "....#..", ".....##"}},
    {{"Bridge", "Ship"}, {"....#..", ".###o##", ".##.##o", ".#...#.", ".#...#."}},
};

/* What a wall's hearts are made of, and the posts that stand under it. */
static const struct material {
    const char *name;
    char heart, post;
} materials[] = {
    {"Powder", '*', NOTHING}, {"Hard", 'c', NOTHING}, {"Living", 'y', NOTHING},
    {"Seeded", '!', NOTHING}, {"Steel", '*', '#'},    {"Pinball", '*', '@'},
    {"Guarded", 'b', 'E'},    {"Mined", 'b', '*'},
};

static const char *const palettes[] = {"defghi", "ihkh", "def", "jik",
                                       "gfgh",   "djej", "fkh", "hgfe"};

static const struct twist {
    const char *name, *settings;
} twists[] = {
    {"Sprint", "ball-speed 136\nfastest-speed 156\npaddle-width 52\n"},
    {"Tightrope", "paddle-width 32\nball-speed 112\nodds-longer 6\n"},
    {"Juggling", "odds-ball 12\nmost-balls 5\n"},
    {"Thunder", "charge-ticks 150\nstorm-percent 55\nball-speed 120\n"},
    {"Gunnery", "odds-laser 12\nlaser-shots 5\nreload-ticks 15\n"},
    {"Windfall", "capsule-percent 60\ncapsule-speed 60\nodds-points 8\n"},
    {"Runaway", "ball-speed 100\nspeed-gain 6\nfastest-speed 168\nodds-slow 6\n"},
    {"Long Chains", "chain-bricks 1\nmost-multiplier 9\nodds-pierce 6\n"},
};

/* Takes one of the first `count` numbers that is not yet in the set `taken`. */
static int draw_unused(struct rng *dice, int count, unsigned *taken)
{
    int number = rng_below(dice, count);
    while (*taken >> number & 1)
        number = rng_below(dice, count);
    *taken |= 1U << number;
    return number;
}

static void write_odds(struct rng *dice, struct text *pack)
{
    static const char *const good[] = {"longer", "slow",   "catch", "ball",
                                       "laser",  "pierce", "floor", "points"};
    unsigned chosen = 0;
    for (int i = 0; i < GOOD_CAPSULES; i++)
        draw_unused(dice, COUNT_OF(good), &chosen);
    for (int i = 0; i < COUNT_OF(good); i++)
        text_addf(pack, "odds-%s %d\n", good[i], chosen >> i & 1 ? 3 : 0);
    text_addf(pack, "odds-life 0\nodds-%s 0\n", rng_below(dice, 2) ? "shorter" : "fast");
}

static void write_mirrored(const char half[HALF], struct text *pack)
{
    for (int column = 0; column < WALL_COLUMNS; column++)
        text_add_char(pack, half[min_int(column, WALL_COLUMNS - 1 - column)]);
    text_add_char(pack, '\n');
}

static void write_gap(int rows, struct text *pack)
{
    text_addf(pack, ".............. %d\n", rows);
}

/* The colours run in level or slanting stripes. */
static void write_shape(struct rng *dice, const struct shape *shape, bool is_upside_down,
                        char heart, struct text *pack)
{
    const char *palette = palettes[rng_below(dice, COUNT_OF(palettes))];
    int slant = rng_between(dice, -1, 1);
    for (int row = 0; row < SHAPE_ROWS; row++) {
        char half[HALF];
        memcpy(half, shape->rows[is_upside_down ? SHAPE_ROWS - 1 - row : row], HALF);
        for (int column = 0; column < HALF; column++) {
            if (half[column] == BODY)
                half[column] = palette[(HALF + row + slant * column) % (int)strlen(palette)];
            else if (half[column] == HEART)
                half[column] = heart;
        }
        write_mirrored(half, pack);
    }
}

static void write_posts(struct rng *dice, char post, struct text *pack)
{
    char half[HALF];
    memset(half, NOTHING, HALF);
    half[rng_between(dice, 1, HALF - 3)] = post;
    write_gap(1, pack);
    write_mirrored(half, pack);
}

void bricks_write_daily(struct rng *dice, struct text *pack)
{
    const struct twist *twist = &twists[rng_below(dice, COUNT_OF(twists))];
    unsigned shapes_taken = 0;
    unsigned materials_taken = 0;
    text_addf(pack, "paddle-width 44\nball-speed 116\nfastest-speed 144\n"
                    "capsule-percent 20\nstorm-percent 40\nfuse-ticks 240\n");
    write_odds(dice, pack);
    text_addf(pack, "%s", twist->settings);
    for (int wall = 0; wall < WALLS; wall++) {
        const struct shape *shape = &shapes[draw_unused(dice, COUNT_OF(shapes), &shapes_taken)];
        const struct material *material =
            &materials[draw_unused(dice, COUNT_OF(materials), &materials_taken)];
        bool is_upside_down = rng_below(dice, 2);
        text_addf(pack, "map %s: %s %s\n", twist->name, material->name,
                  shape->names[is_upside_down]);
        write_gap(rng_between(dice, 3, 4), pack);
        write_shape(dice, shape, is_upside_down, material->heart, pack);
        if (material->post != NOTHING)
            write_posts(dice, material->post, pack);
        text_addf(pack, "end\n");
    }
}
