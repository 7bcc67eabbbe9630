/*
 * The cave and what lies in it. Rock is always a cool colour, and no object is.
 *
 * In the economy picture a row looks the same wherever it is, so that the terminal can scroll the
 * cave and be sent only the new row. In the smooth one the bands of colour keep still on the
 * screen, as a 2600's do, so that only the cells on a level edge change.
 */
#include "games/flyer/picture.h"

enum { BANDS = 6, GAUGE_ROWS = 5, SMOOTH_GAUGE_ROWS = 25 };

struct rock {
    uint8_t bands[BANDS]; /* from the top of the screen down */
    uint8_t bedrock;      /* at the sides, where the ship cannot go */
    uint8_t strata[3];    /* of the economy picture */
};

static const struct rock *rock_of(const struct picture *picture, int ahead)
{
    static const struct rock rocks[] = {
        {{TINT(1, 4, 5), TINT(0, 3, 5), TINT(0, 2, 5), TINT(0, 1, 5), TINT(0, 1, 4), TINT(0, 0, 3)},
         TINT(0, 0, 1),
         {BLUE, BLUE | BRIGHT, CYAN}},
        {{TINT(2, 5, 5), TINT(0, 4, 4), TINT(0, 3, 3), TINT(0, 2, 2), TINT(0, 1, 2), TINT(0, 1, 1)},
         TINT_GREY(3),
         {CYAN, BLUE | BRIGHT, BLUE}},
        {{TINT(2, 3, 5), TINT(2, 2, 5), TINT(1, 1, 5), TINT(1, 1, 4), TINT(1, 1, 3), TINT(1, 1, 2)},
         TINT(0, 0, 1),
         {BLUE | BRIGHT, BLUE, GREY}},
        {{TINT(2, 4, 5), TINT(2, 3, 4), TINT(1, 3, 4), TINT(1, 2, 3), TINT(1, 1, 3), TINT(1, 1, 2)},
         TINT_GREY(3),
         {GREY, BLUE | BRIGHT, CYAN}},
        {{TINT(0, 4, 4), TINT(0, 3, 4), TINT(1, 2, 4), TINT(1, 1, 4), TINT(0, 0, 4), TINT(0, 0, 3)},
         TINT(0, 0, 1),
         {BLUE | BRIGHT, CYAN, CYAN | BRIGHT}},
    };
    const struct progress *progress = &picture->flyer->progress;
    int zone = endless_stage(progress->level->settings,
                             picture->scene->depth + ahead - progress->level->rows);
    return &rocks[(progress->level_number - 1 + zone) % COUNT_OF(rocks)];
}

static int band_at(const struct picture *picture, int line)
{
    const struct area *area = &picture->cave.canvas.area;
    return clamp_int((line - area->row) * BANDS / area->rows, 0, BANDS - 1);
}

static int wall_colour(const struct picture *picture, int line, int ahead)
{
    static const uint8_t seams[] = {0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1,
                                    1, 2, 1, 1, 0, 0, 1, 0, 0, 0, 0};
    const struct rock *rock = rock_of(picture, ahead);
    if (picture->view->smooth)
        return rock->bands[band_at(picture, line)];
    /* Stripes that rush by make each cell flicker. */
    int index = picture->scene->depth + ahead;
    return rock->strata[picture->view->calm ? 0 : seams[index % COUNT_OF(seams)]];
}

static tiles walls_of(const struct picture *picture, int ahead)
{
    int known = clamp_int(ahead, -ROWS_BEHIND, VISIBLE_ROWS - 1);
    return playfield_tiles(scene_row(picture->scene, known)->walls);
}

static tiles within_cave(void)
{
    return tiles_between(PLAYFIELD_FIRST, PLAYFIELD_LAST);
}

static bool has_bedrock(const struct picture *picture)
{
    return picture->view->smooth && picture->view->colour;
}

/* Without Unicode the rock is only paper, which is faint on a terminal with few colours. */
static void outline_rock(const struct picture *picture, int line, int ahead)
{
    tiles walls = walls_of(picture, ahead);
    tiles open = within_cave() & ~walls;
    for (tiles rest = walls & reach_widen(open); rest; rest &= rest - 1) {
        int tile = tiles_first(rest);
        struct span across = playfield_tile(&picture->cave, tile, ahead).x;
        struct cell *cells = picture->frame->cells[line];
        if (tiles_have(open, tile - 1))
            cells[across.first / EIGHTHS].glyph = '#';
        if (tiles_have(open, tile + 1))
            cells[(across.last + 1) / EIGHTHS - 1].glyph = '#';
    }
}

static void draw_rock(const struct picture *picture, int line)
{
    const struct playfield *cave = &picture->cave;
    int ahead = playfield_row_at(cave, line);
    tiles walls = walls_of(picture, ahead);
    playfield_walls(cave, line, walls_of(picture, ahead - 1), walls,
                    wall_colour(picture, line, ahead));
    if (picture->view->smooth && !picture->view->lean && picture->view->glyphs != GLYPHS_UNICODE)
        outline_rock(picture, line, ahead);
    if (has_bedrock(picture)) {
        tiles sides = tiles_between(0, PLAYFIELD_COLUMNS - 1) & ~within_cave();
        playfield_walls(cave, line, sides, sides, rock_of(picture, ahead)->bedrock);
    } else if (!picture->view->lean && picture->scene->depth + ahead < picture->flyer->length &&
               !tiles_have(walls, PLAYFIELD_FIRST)) {
        int right = picture_margin(picture);
        frame_put(picture->frame, picture->frame->columns - 1 - right, line, ':', ink(WHITE));
        frame_put(picture->frame, right, line, ':', ink(WHITE));
    }
}

/*
 * In the economy picture each mark is also a line that occurs nowhere else, by which ncurses
 * recognises a scroll. In the smooth one each costs as much as two ledges, so there are fewer.
 */
static void draw_gauge(const struct picture *picture, int ahead)
{
    enum { MOST_SHOWN = 100000, GAP = 3 };
    int number = picture->scene->depth + ahead + 1; /* as `check` and --row count */
    struct box tile = playfield_tile(&picture->cave, PLAYFIELD_FIRST, ahead);
    int line = playfield_line_of(tile);
    int rows_apart = picture->view->smooth ? SMOOTH_GAUGE_ROWS : GAUGE_ROWS;
    if (number <= 0 || number % rows_apart || !picture_shows_line(picture, line))
        return;
    const struct rock *rock = rock_of(picture, ahead);
    struct pen pen =
        has_bedrock(picture) ? (struct pen){rock->bands[0], rock->bedrock} : ink(WHITE);
    int column = tile.x.first / EIGHTHS - GAP;
    int rest = number % MOST_SHOWN;
    do
        frame_put(picture->frame, column--, line, '0' + rest % 10, pen);
    while (rest /= 10);
}

/* A straight wall would seem to stand still without them. They lie deep in the rock. */
static void draw_crack(const struct picture *picture, int ahead)
{
    enum { ROWS_APART = 4 };
    int index = picture->scene->depth + ahead;
    if (index % ROWS_APART || ahead + 1 >= VISIBLE_ROWS)
        return;
    struct rng rng = {(uint64_t)index};
    int column = rng_between(&rng, PLAYFIELD_FIRST, PLAYFIELD_LAST);
    tiles rock =
        walls_of(picture, ahead - 1) & walls_of(picture, ahead) & walls_of(picture, ahead + 1);
    if (!tiles_have(rock & rock << 1 & rock >> 1, column))
        return;
    struct box tile = playfield_tile(&picture->cave, column, ahead);
    struct box crack = {
        span_from(tile.x.first / EIGHTHS * EIGHTHS, picture->frame->scale / 2 * EIGHTHS),
        span_from((tile.y.first + QUARTER / 2) / QUARTER * QUARTER, QUARTER)};
    int band = band_at(picture, playfield_line_of(crack));
    blocks_fill(&picture->cave.canvas, crack,
                rock_of(picture, ahead)->bands[band + 1 < BANDS ? band + 1 : band - 1]);
}

/* Far behind the rock, they keep still, and so cost almost nothing. */
static void draw_glimmers(const struct picture *picture)
{
    enum { GLIMMERS = 24 };
    const struct area *area = &picture->cave.canvas.area;
    struct rng rng = {(uint64_t)picture->flyer->progress.level_number};
    for (int i = 0; i < frame_scaled(picture->frame, GLIMMERS); i++) {
        int column = rng_between(&rng, 0, area->columns - 1);
        int line = area->row + rng_between(&rng, 0, area->rows - 1);
        struct cell under = picture->frame->cells[line][column];
        if (under.glyph == ' ' && under.paper == BLACK)
            frame_put(picture->frame, column, line, L'·', ink(TINT_GREY(i % 2 ? 8 : 13)));
    }
}

static void draw_exit(const struct picture *picture, int ahead)
{
    for (int column = PLAYFIELD_FIRST; column <= PLAYFIELD_LAST; column++) {
        if (picture->cave.is_fine) {
            struct box square = playfield_tile(&picture->cave, column, ahead + column % 2);
            blocks_fill(&picture->cave.canvas, square, WHITE);
        } else {
            playfield_fill(&picture->cave, ahead, tile_at(column), column % 2 ? L'▄' : L'▀',
                           ink(WHITE));
        }
    }
}

static void draw_row_contents(const struct picture *picture, int ahead)
{
    const struct playfield *cave = &picture->cave;
    const struct cave_row *source = scene_row(picture->scene, ahead);
    if (source->checkpoint) {
        tiles open = within_cave() & ~walls_of(picture, ahead);
        if (cave->is_fine)
            open &= ~walls_of(picture, ahead - 1) & ~walls_of(picture, ahead + 1);
        playfield_fill(cave, ahead, open, '-', ink(CYAN));
        draw_object(picture, playfield_tile(cave, source->checkpoint, ahead),
                    (enum object)OBJECT_CHECKPOINT);
    }
    int stray = scene_stray(picture->scene, ahead, picture->flyer->progress.level->settings);
    for (enum object kind = 0; kind < OBJECT_KINDS; kind++)
        for (tiles rest = row_objects(source, kind, stray); rest; rest &= rest - 1)
            draw_object(picture, playfield_tile(cave, tiles_first(rest), ahead), kind);
}

static int first_row_shown(const struct picture *picture)
{
    return picture->cave.is_fine ? -ROWS_BEHIND : 0;
}

void draw_cave(const struct picture *picture)
{
    const struct area *area = &picture->cave.canvas.area;
    for (int line = area->row; line < area->row + area->rows; line++)
        draw_rock(picture, line);
    bool is_adorned = picture->cave.is_fine && picture->view->lavish && picture->view->colour;
    if (is_adorned && !picture->view->overlay)
        draw_glimmers(picture);
    for (int ahead = first_row_shown(picture); ahead < VISIBLE_ROWS; ahead++) {
        draw_gauge(picture, ahead);
        if (is_adorned)
            draw_crack(picture, ahead);
        if (picture->scene->depth + ahead == picture->flyer->length + 1)
            draw_exit(picture, ahead);
    }
}

void draw_contents(const struct picture *picture)
{
    for (int ahead = first_row_shown(picture); ahead < VISIBLE_ROWS; ahead++)
        if (scene_row(picture->scene, ahead)->holds)
            draw_row_contents(picture, ahead);
}
