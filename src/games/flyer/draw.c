/* Lays the picture out, and draws its parts from back to front. */
#include "games/flyer/picture.h"

/* From this scale, a step on every tick would take too many bytes. */
enum { HALF_RATE_SCALE = 5 };

static struct area cave_area(const struct frame *frame)
{
    int wanted = (playfield_rows(frame, VISIBLE_ROWS) + EIGHTHS - 1) / EIGHTHS;
    int top = max_int(frame->rows - 1 - wanted, frame->scale >= LARGE_SCALE ? LARGE_BAR_ROWS : 1);
    return (struct area){0, top, frame->columns, frame->rows - 1 - top};
}

/* At half rate the cave is a tick early and then on time, so no wall comes sooner than it looks. */
static int parts_flown(const struct flyer *flyer, const struct frame *frame)
{
    if (flyer_shows_wreck(flyer))
        return flyer->wreck_parts;
    bool is_early = frame->scale >= HALF_RATE_SCALE && flyer->progress.status == STATUS_PLAYING &&
                    flyer->progress.ticks % 2;
    int speed = flyer->diving ? flyer_setting(flyer, FLYER_DIVE_SPEED) : 1;
    return flyer_parts_flown(flyer, is_early ? speed : 0);
}

static struct picture lay_out(const struct flyer *flyer, const struct view *view,
                              struct frame *frame)
{
    struct area area = cave_area(frame);
    int top = area.row * EIGHTHS;
    bool is_fine = view->smooth && !view->lean && view->glyphs == GLYPHS_UNICODE;
    struct picture picture = {
        .flyer = flyer,
        .scene = flyer_shows_wreck(flyer) ? &flyer->wreck : &flyer->scene,
        .view = view,
        .frame = frame,
        .cave = {{frame, area, view->glyphs}, top, is_fine},
        .ship_top = top,
    };
    if (is_fine) {
        /* The exhaust has a row above the ship, and the wings begin half a row down it. */
        int row = playfield_rows(frame, 1);
        picture.ship_top += row / EIGHTHS * EIGHTHS;
        picture.cave.top = picture.ship_top + row / 2 - row * parts_flown(flyer, frame) / ROW_PARTS;
    }
    return picture;
}

static void draw_flight(const struct picture *picture)
{
    const struct flyer *flyer = picture->flyer;
    for (const struct shot *shot = flyer->shots; shot < flyer->shots + SHOTS; shot++)
        if (shot->row)
            draw_shot(picture, playfield_box(&picture->cave, span_from(shot->x, SHIP_CLOCKS),
                                             span_from(shot->row - flyer->scene.depth, 1)));
    struct box ship = picture_ship(picture);
    if (picture->cave.is_fine && flyer->progress.status == STATUS_PLAYING)
        draw_exhaust(picture, ship, flyer->diving);
    draw_ship(picture, ship, flyer->diving, WHITE);
}

void flyer_draw(const void *state, const struct view *view, struct frame *frame)
{
    struct picture picture = lay_out(state, view, frame);
    struct area area = picture.cave.canvas.area;
    if (!view->smooth)
        frame->scroll = (struct scroll){area.row, area.rows, picture.scene->depth};
    draw_cave(&picture);
    if (view->overlay)
        draw_overlay(&picture);
    draw_effects(&picture);
    if (!flyer_shows_wreck(picture.flyer))
        draw_flight(&picture);
    draw_bars(&picture);
    draw_panels(&picture);
}
