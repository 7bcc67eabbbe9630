/* Bursts and the wreck, worked out from their age alone. */
#include "games/flyer/picture.h"

enum { SPARK_TICKS = 12, POINTS_TICKS = 45, DEBRIS = 28 };

/* Effects stay off the bars, which do not scroll. */
static void put_in_cave(const struct picture *picture, int column, int ahead, int glyph, int colour)
{
    if (ahead < 0 || ahead >= VISIBLE_ROWS || column < 0 || column >= STANDARD_COLUMNS)
        return;
    int paper = picture->frame->cells[CAVE_TOP + ahead][column].paper;
    frame_put(picture->frame, column, CAVE_TOP + ahead, glyph, (struct pen){colour, paper});
}

static void draw_sparks(const struct picture *picture, int column, int ahead)
{
    static const char sparks[3][5] = {"\\  /", "-**-", "/  \\"};
    for (int line = 0; line < COUNT_OF(sparks); line++)
        for (int i = 0; sparks[line][i]; i++)
            if (sparks[line][i] != ' ')
                put_in_cave(picture, column - 1 + i, ahead - 1 + line, sparks[line][i],
                            YELLOW | BRIGHT);
}

/* What the ship collects scrolls off at once, so its points stand in the margin, further down. */
static void draw_burst(const struct picture *picture, const struct burst *burst)
{
    enum { MARGIN = (PLAYFIELD_LAST + 1) * CELLS_PER_TILE + 2, BELOW_SHIP = 4 };
    int age = picture_age(picture, burst->tick);
    int ahead = burst->row - picture->scene->depth;
    int column = burst->column * CELLS_PER_TILE;
    bool shot = HOLDS_HAZARDS & 1 << burst->kind;
    if (!shot) {
        ahead += BELOW_SHIP;
        column = MARGIN;
    }
    if (age >= POINTS_TICKS || ahead < 0 || ahead >= VISIBLE_ROWS)
        return;
    if (shot && age < SPARK_TICKS && !picture->view->lean)
        draw_sparks(picture, column, ahead);
    else if (burst->kind == OBJECT_TANK)
        frame_text(picture->frame, column, CAVE_TOP + ahead, ink(GREEN | BRIGHT), "+FUEL");
    else
        frame_printf(picture->frame, column, CAVE_TOP + ahead, ink(shot ? WHITE : YELLOW | BRIGHT),
                     shot ? "%d" : "+%d", flyer_points_for(picture->flyer, burst->kind));
}

static void draw_debris(const struct picture *picture, int column, int age)
{
    enum { WIDEST = 16, DEEPEST = 7, EMBERS = 4 };
    static const int colours[EMBERS] = {WHITE | BRIGHT, YELLOW | BRIGHT, RED | BRIGHT, RED};
    /* Pieces fly out fast and slow down. */
    int flown = age * (2 * WRECK_TICKS - age);
    int whole = WRECK_TICKS * WRECK_TICKS;
    for (int piece = 0; piece < DEBRIS; piece++) {
        struct rng rng = {(uint64_t)picture->flyer->wreck_tick * DEBRIS + (uint64_t)piece};
        int across = rng_between(&rng, -WIDEST, WIDEST);
        int down = rng_between(&rng, -1, DEEPEST);
        int ember = age * EMBERS / rng_between(&rng, WRECK_TICKS / 2, WRECK_TICKS);
        if (ember < EMBERS)
            put_in_cave(picture, column + 2 + across * flown / whole, 1 + down * flown / whole,
                        "@*+."[ember], colours[ember]);
    }
}

static void draw_wreck(const struct picture *picture)
{
    int column = picture->scene->x / CLOCKS_PER_CELL;
    int age = picture_age(picture, picture->flyer->wreck_tick);
    frame_text(picture->frame, column, CAVE_TOP, ink(RED | BRIGHT), "\\XX/");
    frame_text(picture->frame, column, CAVE_TOP + 1, ink(RED | BRIGHT), "/XX\\");
    if (age < WRECK_TICKS && !picture->view->lean)
        draw_debris(picture, column, age);
}

void draw_effects(const struct picture *picture)
{
    if (flyer_shows_wreck(picture->flyer)) {
        draw_wreck(picture);
        return;
    }
    for (int i = 0; i < BURSTS; i++)
        draw_burst(picture, &picture->flyer->bursts[i]);
}
