/*
 * The cave, its objects and the ship. A row looks the same wherever it is on the screen, so that
 * the terminal can scroll the cave and be sent only the new row.
 */
#include "games/flyer/picture.h"

enum {
    LEFT_EDGE = PLAYFIELD_FIRST * CELLS_PER_TILE - 1,
    RIGHT_EDGE = (PLAYFIELD_LAST + 1) * CELLS_PER_TILE,
    GAUGE_ROWS = 5,
};

/* Strata, as a 2600 makes them by changing the playfield's colour from line to line. */
static int wall_colour(const struct picture *picture, int index)
{
    static const uint8_t schemes[][3] = {
        {BLUE, BLUE | BRIGHT, CYAN},
        {GREEN, CYAN, BLUE | BRIGHT},
        {RED, MAGENTA, YELLOW},
        {BLUE | BRIGHT, CYAN, CYAN | BRIGHT},
        {MAGENTA, BLUE, MAGENTA | BRIGHT},
        {GREY, BLUE | BRIGHT, CYAN},
        {RED, YELLOW, YELLOW | BRIGHT},
    };
    static const uint8_t seams[] = {0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1,
                                    1, 2, 1, 1, 0, 0, 1, 0, 0, 0, 0};
    const struct progress *progress = &picture->flyer->progress;
    int zone = endless_stage(progress->level->settings, index - progress->level->rows);
    const uint8_t *scheme = schemes[(progress->level_number - 1 + zone) % COUNT_OF(schemes)];
    /* Stripes that rush by make each cell flicker. */
    return scheme[picture->view->calm ? 0 : seams[index % COUNT_OF(seams)]];
}

/* Each mark is also a line that occurs nowhere else, by which ncurses recognises a scroll. */
static void draw_gauge(struct frame *frame, int row, int index)
{
    enum { MOST_SHOWN = 100000 };
    if (index % GAUGE_ROWS)
        return;
    int column = LEFT_EDGE - 2;
    int rest = index % MOST_SHOWN;
    do
        frame_put(frame, column--, row, '0' + rest % 10, ink(WHITE));
    while (rest /= 10);
}

static void draw_exit(const struct picture *picture, int row)
{
    for (int column = PLAYFIELD_FIRST; column <= PLAYFIELD_LAST; column++)
        playfield_fill(picture->frame, row, tile_at(column), column % 2 ? L'▄' : L'▀', ink(WHITE));
}

static void draw_contents(const struct picture *picture, int ahead, tiles open)
{
    const struct cave_row *source = scene_row(picture->scene, ahead);
    int row = CAVE_TOP + ahead;
    if (source->checkpoint) {
        playfield_fill(picture->frame, row, open, '-', ink(CYAN));
        draw_object(picture, source->checkpoint * CELLS_PER_TILE, row,
                    (enum object)OBJECT_CHECKPOINT);
    }
    int stray = scene_stray(picture->scene, ahead, picture->flyer->progress.level->settings);
    for (enum object kind = 0; kind < OBJECT_KINDS; kind++)
        for (tiles rest = row_objects(source, kind, stray); rest; rest &= rest - 1)
            draw_object(picture, tiles_first(rest) * CELLS_PER_TILE, row, kind);
}

static void draw_row(const struct picture *picture, int ahead)
{
    const struct cave_row *source = scene_row(picture->scene, ahead);
    int index = picture->scene->depth + ahead;
    int row = CAVE_TOP + ahead;
    tiles walls = playfield_tiles(source->walls);
    playfield_fill(picture->frame, row, walls, ' ',
                   (struct pen){WHITE, wall_colour(picture, index)});
    if (!picture->view->lean && index < picture->flyer->length &&
        !tiles_have(walls, PLAYFIELD_FIRST)) {
        frame_put(picture->frame, LEFT_EDGE, row, ':', ink(WHITE));
        frame_put(picture->frame, RIGHT_EDGE, row, ':', ink(WHITE));
    }
    draw_gauge(picture->frame, row, index);
    if (index == picture->flyer->length + 1)
        draw_exit(picture, row);
    if (source->holds)
        draw_contents(picture, ahead, tiles_between(PLAYFIELD_FIRST, PLAYFIELD_LAST) & ~walls);
}

static void draw_ship(const struct picture *picture)
{
    static const uint8_t cruising[SPRITE_LINES] = {0x99, 0xff, 0x3c, 0x18};
    static const uint8_t diving[SPRITE_LINES] = {0x42, 0x7e, 0x3c, 0x18};
    const struct view *view = picture->view;
    bool dives = picture->flyer->diving;
    int x = picture->scene->x;
    if (view->glyphs == GLYPHS_UNICODE && !view->lean) {
        playfield_sprite(picture->frame, x, CAVE_TOP, dives ? diving : cruising, ink(WHITE));
        return;
    }
    int column = x / CLOCKS_PER_CELL;
    frame_text(picture->frame, column, CAVE_TOP, ink(WHITE), dives ? "|MM|" : "\\MM/");
    frame_text(picture->frame, column + 1, CAVE_TOP + 1, ink(WHITE), "\\/");
}

static void draw_shots(const struct picture *picture)
{
    const struct flyer *flyer = picture->flyer;
    for (const struct shot *shot = flyer->shots; shot < flyer->shots + SHOTS; shot++)
        if (shot->row)
            frame_text(picture->frame, shot->x / CLOCKS_PER_CELL + 1,
                       CAVE_TOP + shot->row - flyer->scene.depth, ink(WHITE), "||");
}

void flyer_draw(const void *state, const struct view *view, struct frame *frame)
{
    const struct flyer *flyer = state;
    bool wrecked = flyer_shows_wreck(flyer);
    struct picture picture = {flyer, wrecked ? &flyer->wreck : &flyer->scene, view, frame};
    frame->scroll = (struct scroll){CAVE_TOP, VISIBLE_ROWS, picture.scene->depth};
    for (int ahead = 0; ahead < VISIBLE_ROWS; ahead++)
        draw_row(&picture, ahead);
    if (view->overlay)
        draw_overlay(&picture);
    draw_effects(&picture);
    if (!wrecked) {
        draw_shots(&picture);
        draw_ship(&picture);
    }
    draw_hud(&picture);
}
