/*
 * The parts of the picture. The cave scrolls between a bar above it and a row below.
 *
 * The rules test the ship against two rows for as long as a row takes to pass. So a cave that steps
 * by whole rows has a ship two rows long. In the fine picture the cave glides, and the same rule
 * makes the ship one row long: those are its wings, and only a thin nose and tail reach further.
 */
#ifndef GAMES_FLYER_PICTURE_H
#define GAMES_FLYER_PICTURE_H

#include "collision/vector.h"
#include "framebuffer/playfield.h"
#include "games/flyer/flyer.h"

enum { LABEL = CYAN };
enum { LARGE_SCALE = 6, LARGE_BAR_ROWS = 3 }; /* from which the score is in large lettering */

struct picture {
    const struct flyer *flyer;
    const struct scene *scene; /* the wreck's, while that is shown */
    const struct view *view;
    struct frame *frame;
    struct playfield cave; /* its rows count as scene_row's do */
    int ship_top;          /* in eighths */
};

/* How many ticks ago an event was. One that never happened is long past. */
static inline int picture_age(const struct picture *picture, int64_t tick)
{
    return tick ? max_int(view_age(picture->view, &picture->flyer->progress, tick), 0) : INT16_MAX;
}

static inline bool picture_shows_line(const struct picture *picture, int line)
{
    const struct area *area = &picture->cave.canvas.area;
    return line >= area->row && line < area->row + area->rows;
}

/* The first column to the right of the cave. */
static inline int picture_margin(const struct picture *picture)
{
    return playfield_tile(&picture->cave, PLAYFIELD_LAST + 1, 0).x.first / EIGHTHS;
}

/* All boxes are in eighths. */
static inline struct box picture_ship(const struct picture *picture)
{
    return (struct box){
        playfield_box(&picture->cave, span_from(picture->scene->x, SHIP_CLOCKS), span_from(0, 1)).x,
        span_from(picture->ship_top, playfield_rows(picture->frame, SHIP_ROWS))};
}

int object_colour(enum object kind);
void draw_object(const struct picture *picture, struct box tile, enum object kind);
void draw_ship(const struct picture *picture, struct box box, bool dives, int colour);
void draw_ghost(const struct picture *picture, struct box box, int colour);
void draw_exhaust(const struct picture *picture, struct box box, bool dives);
void draw_shot(const struct picture *picture, struct box box);

void draw_cave(const struct picture *picture);
void draw_contents(const struct picture *picture);
void draw_overlay(const struct picture *picture);
void draw_effects(const struct picture *picture);
void draw_bars(const struct picture *picture);
void draw_panels(const struct picture *picture);

#endif
