/* Bursts and the wreck, worked out from their age alone. */
#include "games/flyer/picture.h"

enum { SPARK_TICKS = 12, POINTS_TICKS = 45, DEBRIS = 28, EMBERS = 4 };

static const int ember_colours[EMBERS] = {WHITE | BRIGHT, YELLOW | BRIGHT, RED | BRIGHT, RED};

static struct vector middle_of(struct box box)
{
    return (struct vector){(box.x.first + box.x.last + 1) / 2, (box.y.first + box.y.last + 1) / 2};
}

/* Things fly out fast and slow down. */
static int flown(int distance, int age, int ticks)
{
    return distance * age * (2 * ticks - age) / (ticks * ticks);
}

/* A square in the fine picture, and otherwise the glyph. */
static void put_piece(const struct picture *picture, struct vector eighths, int glyph, int colour)
{
    int column = eighths.x / EIGHTHS;
    int line = eighths.y / EIGHTHS;
    if (eighths.x < 0 || column >= picture->frame->columns || !picture_shows_line(picture, line))
        return;
    if (picture->cave.is_fine && glyph != '.')
        blocks_fill(&picture->cave.canvas,
                    (struct box){span_from(column * EIGHTHS, EIGHTHS),
                                 span_from(eighths.y / QUARTER * QUARTER, QUARTER)},
                    colour);
    else
        frame_put(picture->frame, column, line, glyph,
                  (struct pen){colour, picture->frame->cells[line][column].paper});
}

/* A cell is twice as tall as it is wide. */
static void draw_ring(const struct picture *picture, struct vector centre, int radius, int pieces,
                      int colour)
{
    for (int i = 0; i < pieces; i++) {
        struct vector away = vector_toward(i * FULL_TURN / pieces, radius);
        put_piece(picture, vector_plus(centre, (struct vector){2 * away.x, away.y}), '*', colour);
    }
}

static void draw_sparks(const struct picture *picture, struct box tile)
{
    static const char sparks[3][5] = {"\\  /", "-**-", "/  \\"};
    struct vector corner = vector_minus(middle_of(tile), (struct vector){2 * EIGHTHS, EIGHTHS});
    for (int line = 0; line < COUNT_OF(sparks); line++)
        for (int i = 0; sparks[line][i]; i++)
            if (sparks[line][i] != ' ')
                put_piece(picture,
                          vector_plus(corner, (struct vector){i * EIGHTHS, line * EIGHTHS}),
                          sparks[line][i], YELLOW | BRIGHT);
}

/* What the ship collects scrolls off at once, so its points stand in the margin, further down. */
static void draw_points(const struct picture *picture, const struct burst *burst, bool shot)
{
    enum { BELOW_SHIP = 4 };
    int ahead = burst->row - picture->scene->depth + (shot ? 0 : BELOW_SHIP);
    struct box tile = playfield_tile(&picture->cave, burst->column, ahead);
    int column = shot ? tile.x.first / EIGHTHS : picture_margin(picture) + 2;
    int line = playfield_line_of(tile);
    if (!picture_shows_line(picture, line))
        return;
    struct pen pen = {shot ? WHITE : object_colour(burst->kind),
                      shot ? BLACK : picture->frame->cells[line][column].paper};
    if (burst->kind == OBJECT_TANK)
        frame_text(picture->frame, column, line, pen, "+FUEL");
    else
        frame_printf(picture->frame, column, line, pen, shot ? "%d" : "+%d",
                     flyer_points_for(picture->flyer, burst->kind));
}

static void draw_burst(const struct picture *picture, const struct burst *burst)
{
    enum { RING_PIECES = 10, RING_ROWS = 2 };
    int age = picture_age(picture, burst->tick);
    int ahead = burst->row - picture->scene->depth;
    if (age >= POINTS_TICKS)
        return;
    struct box tile = playfield_tile(&picture->cave, burst->column, ahead);
    bool shot = HOLDS_HAZARDS & 1 << burst->kind;
    bool is_fine = picture->cave.is_fine;
    bool sparkles = age < SPARK_TICKS && !picture->view->lean;
    if (sparkles && is_fine && (shot || picture->view->lavish))
        draw_ring(picture, middle_of(tile),
                  flown(playfield_rows(picture->frame, RING_ROWS), age + 1, SPARK_TICKS),
                  RING_PIECES, object_colour(burst->kind));
    if (!sparkles || !shot)
        draw_points(picture, burst, shot);
    else if (!is_fine && ahead >= 0)
        draw_sparks(picture, tile);
}

static void draw_debris(const struct picture *picture, struct vector centre, int age)
{
    enum { WIDEST = 16, DEEPEST = 7 };
    int cell = frame_scaled(picture->frame, EIGHTHS);
    int grain = picture->cave.is_fine ? 1 : EIGHTHS;
    int pieces = frame_scaled(picture->frame, DEBRIS);
    for (int piece = 0; piece < pieces; piece++) {
        struct rng rng = {(uint64_t)picture->flyer->wreck_tick * DEBRIS + (uint64_t)piece};
        int across = flown(cell * rng_between(&rng, -WIDEST, WIDEST), age, WRECK_TICKS);
        int down = flown(cell * rng_between(&rng, -1, DEEPEST), age, WRECK_TICKS);
        int ember = age * EMBERS / rng_between(&rng, WRECK_TICKS / 2, WRECK_TICKS);
        struct vector away = {across / grain * grain, down / grain * grain};
        if (ember < EMBERS)
            put_piece(picture, vector_plus(centre, away), "@*+."[ember], ember_colours[ember]);
    }
}

/* Two waves, one inside the other. */
static void draw_blast(const struct picture *picture, struct vector centre, int age)
{
    enum { TICKS = 24, ROWS = 5, PIECES = 90 };
    if (age >= TICKS)
        return;
    int radius = flown(playfield_rows(picture->frame, ROWS), age + 1, TICKS);
    int pieces = frame_scaled(picture->frame, PIECES) * (TICKS - age) / TICKS;
    draw_ring(picture, centre, radius, pieces, TINT(5, 2, 0));
    draw_ring(picture, centre, radius * 2 / 3, pieces, TINT(5, 4, 0));
}

/* The ship stays where it struck, so that the player can see why. */
static void draw_wreck(const struct picture *picture)
{
    static const wchar_t *const lines[] = {L"\\XX/", L"/XX\\", NULL};
    struct box ship = picture_ship(picture);
    int age = picture_age(picture, picture->flyer->wreck_tick);
    if (picture->cave.is_fine)
        draw_ship(picture, ship, false, RED | BRIGHT);
    else
        playfield_letters(&picture->cave, ship, lines, ink(RED | BRIGHT));
    if (picture->cave.is_fine && picture->view->lavish && !picture->view->calm)
        draw_blast(picture, middle_of(ship), age);
    if (age < WRECK_TICKS && !picture->view->lean)
        draw_debris(picture, middle_of(ship), age);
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
