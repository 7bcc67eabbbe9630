/* What is shown over the cave: the panels of a ready game, and the banner of a cleared cave. */
#include "framebuffer/fireworks.h"
#include "framebuffer/font.h"
#include "games/flyer/picture.h"

/* It stands low, so that the rows just ahead of the ship stay in view. Returns its first row. */
static int draw_box(struct frame *frame, int columns, int rows)
{
    int top = frame->rows - 2 - rows;
    struct area inside = {(frame->columns - columns) / 2 + 1, top + 1, columns - 2, rows - 2};
    frame_border(frame, inside, ink(LABEL));
    frame_fill(frame, inside, ' ', ink(WHITE));
    return top;
}

/* Names only what this cave holds. */
static void draw_legend(const struct picture *picture, int row)
{
    static const char *const names[] = {[OBJECT_TANK] = "fuel",
                                        [OBJECT_GEM] = "gem",
                                        [OBJECT_MINE] = "mine",
                                        [OBJECT_DRONE] = "drone",
                                        [OBJECT_CHECKPOINT] = "checkpoint"};
    enum { SPACING = 2 };
    int width = playfield_clocks(picture->frame, CLOCKS_PER_TILE);
    int height = playfield_rows(picture->frame, 1);
    struct span down = span_from(row * EIGHTHS + (EIGHTHS - height) / 2, height);
    int before_name = (width + EIGHTHS - 1) / EIGHTHS + 1;
    int holds = picture->flyer->holds;
    int columns = -SPACING;
    for (int kind = 0; kind < COUNT_OF(names); kind++)
        columns += holds & 1 << kind ? (int)strlen(names[kind]) + before_name + SPACING : 0;
    int column = (picture->frame->columns - columns) / 2;
    for (int kind = 0; kind < COUNT_OF(names); kind++) {
        if (!(holds & 1 << kind))
            continue;
        draw_object(picture, (struct box){span_from(column * EIGHTHS, width), down},
                    (enum object)kind);
        column += before_name;
        column = frame_text(picture->frame, column, row, ink(WHITE), names[kind]) + SPACING;
    }
}

static void draw_keys(const struct picture *picture, int row)
{
    const struct key_names *keys = picture->view->keys;
    struct frame *frame = picture->frame;
    if (!keys) {
        frame_centred(frame, row + 1, ink(YELLOW | BRIGHT), "READY");
        return;
    }
    frame_centred(frame, row, ink(WHITE), "%s %s steer   %s dive   %s shoot", keys->left,
                  keys->right, keys->down, keys->fire);
    frame_centred(frame, row + 1, ink(WHITE), "%s auto   %s scanner   %s pause   %s quit",
                  keys->autopilot, keys->overlay, keys->pause, keys->quit);
    frame_centred(frame, row + 3, ink(YELLOW | BRIGHT), " %s to launch ", keys->fire);
}

static void draw_ready_panel(const struct picture *picture)
{
    enum { COLUMNS = 58, ROWS = 9, LOGO_ROWS = 4 };
    const struct progress *progress = &picture->flyer->progress;
    struct frame *frame = picture->frame;
    bool has_logo = picture->cave.is_fine && frame->scale >= LARGE_SCALE;
    /* The legend's objects reach so many rows above and below their names. */
    int reach = picture->view->smooth ? (playfield_rows(frame, 1) + QUARTER) / (2 * EIGHTHS) : 0;
    reach = max_int(reach, picture->cave.is_fine);
    int columns = COLUMNS + (frame_scaled(frame, COLUMNS) - COLUMNS) / 4 * 2;
    int row = draw_box(frame, columns, ROWS + 2 * reach + (has_logo ? LOGO_ROWS : 0));
    if (picture->flyer->news == NEWS_CLEARED && progress->level_number > 1)
        frame_centred(frame, row, ink(GREEN | BRIGHT), " C A V E   C L E A R E D ! ");
    else if (!has_logo)
        frame_centred(frame, row, ink(YELLOW | BRIGHT), " A U T O   F L I G H T ");
    row += 2;
    if (has_logo) {
        font_centred(&picture->cave.canvas, row * EIGHTHS, (struct vector){EIGHTHS, QUARTER},
                     YELLOW | BRIGHT, "AUTO FLIGHT");
        row += LOGO_ROWS;
    }
    int title_columns = min_int(frame_text_columns(progress->level->title), columns - 4);
    frame_clipped(frame, (frame->columns - title_columns) / 2, row, title_columns,
                  ink(WHITE | BRIGHT), progress->level->title);
    draw_legend(picture, row + 1 + reach);
    draw_keys(picture, row + 3 + 2 * reach);
}

/* After a crash the player needs to see the cave, not the keys again. */
static void draw_relaunch(const struct picture *picture)
{
    enum { COLUMNS = 30, ROWS = 3 };
    const struct key_names *keys = picture->view->keys;
    frame_centred(picture->frame, draw_box(picture->frame, COLUMNS, ROWS) + 1, ink(YELLOW | BRIGHT),
                  keys ? "%s to launch again" : "%s", keys ? keys->fire : "READY");
}

/* An author has come to see these rows. */
static void draw_launch_midway(const struct picture *picture)
{
    enum { COLUMNS = 40, ROWS = 3 };
    const struct key_names *keys = picture->view->keys;
    frame_centred(picture->frame, draw_box(picture->frame, COLUMNS, ROWS) + 1, ink(YELLOW | BRIGHT),
                  "%s%s from row %d", keys ? keys->fire : "READY", keys ? " to launch" : "",
                  picture->scene->depth + 1);
}

static void draw_banner(const struct picture *picture, const char *text)
{
    enum { ROWS_DOWN = 5 };
    const struct canvas *canvas = &picture->cave.canvas;
    int size = picture->frame->scale / STANDARD_SCALE;
    struct vector pixel = {size * EIGHTHS, size * (picture->cave.is_fine ? QUARTER : EIGHTHS)};
    int top = canvas->area.row + frame_scaled(picture->frame, ROWS_DOWN);
    int columns = font_width(text, pixel.x) / EIGHTHS + 4;
    int rows = (FONT_LINES * pixel.y + EIGHTHS - 1) / EIGHTHS + 2;
    frame_fill(picture->frame,
               (struct area){(canvas->area.columns - columns) / 2, top - 1, columns, rows}, ' ',
               ink(WHITE));
    font_centred(canvas, top * EIGHTHS, pixel, YELLOW | BRIGHT, text);
}

/* Nothing may hide the next cave from a player who is already flying it. */
static void celebrate(const struct picture *picture)
{
    const struct flyer *flyer = picture->flyer;
    const struct view *view = picture->view;
    int age = picture_age(picture, flyer->news_tick);
    if (!view->smooth || flyer->news != NEWS_CLEARED || age >= FIREWORKS_TICKS ||
        (flyer->progress.status == STATUS_PLAYING && !view->pilot))
        return;
    if (view->lavish && !view->calm)
        fireworks_draw(&picture->cave.canvas, (uint64_t)flyer->news_tick, age);
    draw_banner(picture, "CAVE CLEARED!");
}

void draw_panels(const struct picture *picture)
{
    const struct flyer *flyer = picture->flyer;
    celebrate(picture);
    /* A pilot launches on the next tick, and a panel for one frame would only flicker. */
    if (flyer->progress.status != STATUS_READY || flyer_shows_wreck(flyer) || picture->view->pilot)
        return;
    if (flyer->wreck_tick)
        draw_relaunch(picture);
    else if (flyer->scene.depth)
        draw_launch_midway(picture);
    else
        draw_ready_panel(picture);
}
