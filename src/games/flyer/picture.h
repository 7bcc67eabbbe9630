/* The parts of the picture. The cave scrolls between one fixed row above it and one below. */
#ifndef GAMES_FLYER_PICTURE_H
#define GAMES_FLYER_PICTURE_H

#include "framebuffer/playfield.h"
#include "games/flyer/flyer.h"

enum { CAVE_TOP = 1, TOP_BAR = 0, BOTTOM_BAR = CAVE_TOP + VISIBLE_ROWS };

struct picture {
    const struct flyer *flyer;
    const struct scene *scene; /* the wreck's, while that is shown */
    const struct view *view;
    struct frame *frame;
};

/* How many ticks ago an event was. One that never happened is long past. */
static inline int picture_age(const struct picture *picture, int64_t tick)
{
    return tick ? max_int(view_age(picture->view, &picture->flyer->progress, tick), 0) : INT16_MAX;
}

/* Two cells wide. */
void draw_object(const struct picture *picture, int column, int row, enum object kind);

void draw_overlay(const struct picture *picture);
void draw_effects(const struct picture *picture);
void draw_hud(const struct picture *picture);

#endif
