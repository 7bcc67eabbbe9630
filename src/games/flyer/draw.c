/* Lays the picture out, and draws its parts from back to front. */
#include "games/flyer/picture.h"
#include "games/standings.h"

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

static const struct scene *scene_shown(const struct flyer *flyer)
{
    return flyer_shows_wreck(flyer) ? &flyer->wreck : &flyer->scene;
}

static struct picture lay_out(const struct flyer *flyer, const struct view *view,
                              struct frame *frame)
{
    struct area area = cave_area(frame);
    int top = area.row * EIGHTHS;
    bool is_fine = view->smooth && !view->lean && view->glyphs == GLYPHS_UNICODE;
    struct picture picture = {
        .flyer = flyer,
        .scene = scene_shown(flyer),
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

/* Where the other ship is, to the nearest cell. It may be far outside the window. */
static struct box ghost_box(const struct picture *picture, const struct flyer *other)
{
    const struct frame *frame = picture->frame;
    const struct scene *scene = scene_shown(other);
    int rows = clamp_int(scene->depth - picture->scene->depth, -VISIBLE_ROWS, 2 * VISIBLE_ROWS);
    int parts = rows * ROW_PARTS;
    if (picture->cave.is_fine)
        parts += parts_flown(other, frame) - parts_flown(picture->flyer, frame);
    int top = picture->ship_top + playfield_rows(frame, 1) * parts / ROW_PARTS;
    return (struct box){span_from(playfield_clocks(frame, scene->x) + EIGHTHS / 2,
                                  playfield_clocks(frame, SHIP_CLOCKS)),
                        span_from(top + EIGHTHS / 2, playfield_rows(frame, SHIP_ROWS))};
}

/* The arrows are wider than a ship, so that the player's cannot cover them. Rock shows through. */
static void mark_edge(const struct picture *picture, struct box box, int colour)
{
    const struct area *area = &picture->cave.canvas.area;
    int middle = playfield_line_of(box);
    int line = clamp_int(middle, area->row, area->row + area->rows - 1);
    if (line == middle)
        return;
    for (int column = box.x.first / EIGHTHS - 1; column <= (box.x.last + 1) / EIGHTHS; column++)
        frame_put(picture->frame, column, line, middle < line ? L'↑' : L'↓',
                  (struct pen){(uint8_t)colour, picture->frame->cells[line][column].paper});
}

static void for_each_ghost(const struct picture *picture,
                           void (*draw)(const struct picture *, struct box, int colour))
{
    for (int i = 0; i < picture->view->ghost_count; i++) {
        const struct ghost *ghost = &picture->view->ghosts[i];
        if (ghost_is_beside(ghost, &picture->flyer->progress))
            draw(picture, ghost_box(picture, (const struct flyer *)ghost->progress), ghost->colour);
    }
}

void flyer_draw(const void *state, const struct view *view, struct frame *frame)
{
    struct picture picture = lay_out(state, view, frame);
    struct area area = picture.cave.canvas.area;
    if (!view->smooth)
        frame->scroll = (struct scroll){area.row, area.rows, picture.scene->depth};
    for_each_ghost(&picture, draw_ghost);
    draw_cave(&picture);
    for_each_ghost(&picture, mark_edge);
    draw_contents(&picture);
    if (view->overlay)
        draw_overlay(&picture);
    draw_effects(&picture);
    if (!flyer_shows_wreck(picture.flyer))
        draw_flight(&picture);
    draw_bars(&picture);
    draw_panels(&picture);
}
