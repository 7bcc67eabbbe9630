/* How the ship and the objects look: as shapes in the fine picture, and otherwise as letters. */
#include "games/flyer/picture.h"

/* clang-format off */
static const struct sprite tank[] = {
    {{"####",
      "#...",
      "###.",
      "#..."}},
    {{"#####",
      "##...",
      "####.",
      "##..."}},
    {{"######",
      "##....",
      "#####.",
      "##...."}},
    {{"########",
      "##....##",
      "##..####",
      "##...###",
      "##..####"}},
    {{"##########",
      "##......##",
      "##..######",
      "##....####",
      "##..######",
      "##########"}},
    {{NULL}},
};

static const struct sprite gem[] = {
    {{".##.",
      "####",
      ".##."}},
    {{"..##..",
      "######",
      ".####.",
      "..##.."}},
    {{"..####..",
      "########",
      ".######.",
      "..####..",
      "...##..."}},
    {{"..######..",
      "##########",
      ".########.",
      "..######..",
      "...####...",
      "....##...."}},
    {{NULL}},
};

static const struct sprite mine[] = {
    {{"#..#",
      ".##.",
      "#..#"}},
    {{"##.##",
      ".###.",
      "##.##"}},
    {{"#.##.#",
      ".####.",
      ".####.",
      "#.##.#"}},
    {{".#.##.#.",
      "..####..",
      "###..###",
      "..####..",
      ".#.##.#."}},
    {{".#..##..#.",
      "..######..",
      "####..####",
      "####..####",
      "..######..",
      ".#..##..#."}},
    {{NULL}},
};

static const struct sprite drone[] = {
    {{".##.",
      "####",
      "#..#"}},
    {{".###.",
      "#####",
      "#...#"}},
    {{".####.",
      "#.##.#",
      "######",
      "#....#"}},
    {{"..####..",
      "##.##.##",
      "########",
      ".#....#.",
      "#......#"}},
    {{"...####...",
      ".########.",
      "##..##..##",
      "##########",
      ".##....##.",
      "##......##"}},
    {{NULL}},
};

static const struct sprite flag[] = {
    {{"###.",
      "####",
      "#..."}},
    {{"###...",
      "######",
      "###...",
      "#....."}},
    {{"###.....",
      "######..",
      "########",
      "####....",
      "#......."}},
    {{NULL}},
};

static const struct sprite ship[] = {
    {{"..#..#..",
      "########",
      "#.####.#",
      "...##..."}},
    {{"...#..#...",
      "#.######.#",
      "##########",
      "#..####..#",
      "....##...."}},
    {{"...##..##...",
      "..########..",
      "############",
      "##..####..##",
      "....####....",
      ".....##....."}},
    {{"....##....##....",
      "....########....",
      "##..########..##",
      "################",
      "######....######",
      "##...##..##...##",
      "......####......",
      ".......##......."}},
    {{".....###....###.....",
      ".....##########.....",
      "##...##########...##",
      "####.##########.####",
      "####################",
      "########....########",
      "##..####....####..##",
      "##.....######.....##",
      "........####........",
      ".........##........."}},
    {{NULL}},
};

/* For a cave that steps by whole rows. */
static const struct sprite cruising[] = {
    {{"#..##..#",
      "########",
      "..####..",
      "...##..."}},
    {{NULL}},
};

static const struct sprite diving[] = {
    {{".#....#.",
      ".######.",
      "..####..",
      "...##..."}},
    {{NULL}},
};

static const struct sprite flames[] = {
    {{"..+..+..",
      "..+..+.."}},
    {{"...+..+...",
      "...+..+..."}},
    {{"....+..+....",
      "...++..++..."}},
    {{".....+....+.....",
      "....++....++....",
      "....##....##....",
      "....##....##...."}},
    {{"......+......+......",
      ".....+++....+++.....",
      ".....###....###.....",
      ".....###....###....."}},
    {{NULL}},
};

static const struct sprite bolts[] = {
    {{"#......#",
      "#......#"}},
    {{"#........#",
      "#........#"}},
    {{"##............##",
      "##............##"}},
    {{NULL}},
};
/* clang-format on */

static const struct {
    const struct sprite *shapes;
    const wchar_t *symbols, *letters;
    int colour;
    bool on_paper;
} looks[] = {
    [OBJECT_TANK] = {tank, L"FL", L"FL", GREEN | BRIGHT, true},
    [OBJECT_GEM] = {gem, L"◀▶", L"$$", YELLOW | BRIGHT, false},
    [OBJECT_MINE] = {mine, L"><", L"><", RED | BRIGHT, true},
    [OBJECT_DRONE] = {drone, L"▞▚", L"/\\", MAGENTA | BRIGHT, false},
    [OBJECT_CHECKPOINT] = {flag, L"|▶", L"|>", WHITE | BRIGHT, false},
};

static bool has_symbols(const struct view *view)
{
    return view->glyphs == GLYPHS_UNICODE && !view->lean;
}

int object_colour(enum object kind)
{
    return looks[kind].colour;
}

void draw_object(const struct picture *picture, struct box tile, enum object kind)
{
    const struct view *view = picture->view;
    int colour = looks[kind].colour;
    if (picture->cave.is_fine) {
        /* A row alone has too few quarters for a shape, and an F needs four. */
        int quarters = playfield_rows(picture->frame, 1) / QUARTER + 1;
        int height = max_int(quarters, kind == OBJECT_TANK ? 4 : 0) * QUARTER;
        tile.y = span_from((tile.y.first + tile.y.last + 1 - height) / 2, height);
        blocks_sprite(&picture->cave.canvas, tile, looks[kind].shapes,
                      (struct sprite_colours){colour, colour});
        return;
    }
    /* Without colour, paper would look like wall. */
    bool on_paper = looks[kind].on_paper && view->colour && !view->lean;
    const wchar_t *lines[] = {has_symbols(view) ? looks[kind].symbols : looks[kind].letters, NULL};
    playfield_letters(&picture->cave, tile, lines,
                      on_paper ? (struct pen){BLACK, colour} : ink(colour));
}

void draw_ship(const struct picture *picture, struct box box, bool dives, int colour)
{
    const wchar_t *lines[] = {dives ? L"|MM|" : L"\\MM/", L" \\/ ", NULL};
    const struct sprite *shapes = picture->cave.is_fine ? ship : dives ? diving : cruising;
    if (has_symbols(picture->view))
        blocks_sprite(&picture->cave.canvas, box, shapes, (struct sprite_colours){colour, colour});
    else
        playfield_letters(&picture->cave, box, lines, ink(colour));
}

/* Nothing else in the cave is shaded, so a ghost is known without its colour. */
void draw_ghost(const struct picture *picture, struct box box, int colour)
{
    static const wchar_t *const large[] = {L"  ▒  ▒  ", L"▒▒▒▒▒▒▒▒", L"▒ ▒▒▒▒ ▒", L"   ▒▒   ",
                                           NULL};
    static const wchar_t *const small[] = {L"▒▒▒▒", L" ▒▒ ", NULL};
    static const wchar_t *const letters[] = {L"(::)", L" :: ", NULL};
    const wchar_t *const *shades = picture->frame->scale >= 2 * STANDARD_SCALE ? large : small;
    playfield_letters(&picture->cave, box, has_symbols(picture->view) ? shades : letters,
                      ink(colour));
}

/* The flames flicker by sinking into the ship, which is drawn over them. In a dive they do not. */
void draw_exhaust(const struct picture *picture, struct box box, bool dives)
{
    enum { FLICKER_TICKS = 4 };
    const struct view *view = picture->view;
    bool sinks = !dives && view->lavish && !view->calm &&
                 (picture->flyer->progress.ticks + 1) / FLICKER_TICKS % 2;
    int length = playfield_rows(picture->frame, 1) / EIGHTHS * EIGHTHS;
    box.y = span_from(box.y.first - length + (sinks ? length / 2 : 0), length);
    blocks_sprite(&picture->cave.canvas, box, flames,
                  dives ? (struct sprite_colours){CYAN | BRIGHT, TINT(1, 3, 5)}
                        : (struct sprite_colours){TINT(5, 4, 0), TINT(5, 2, 0)});
}

void draw_shot(const struct picture *picture, struct box box)
{
    static const wchar_t *const lines[] = {L" || ", NULL};
    if (picture->cave.is_fine)
        blocks_sprite(&picture->cave.canvas, box, bolts, (struct sprite_colours){WHITE, WHITE});
    else
        playfield_letters(&picture->cave, box, lines, ink(WHITE));
}
