/* The picture of Quantum Loop: a score line, then the field inside a border. */
#ifndef GAMES_QUANTUM_PICTURE_H
#define GAMES_QUANTUM_PICTURE_H

#include "framebuffer/blocks.h"
#include "framebuffer/dots.h"
#include "games/quantum/quantum.h"

enum {
    INTERLUDE_TICKS = 70, /* for which a death or a cleared level is left on show */
    LARGE_SCALE = 6,      /* from which lines are thick and the score is in large lettering */
};

struct scene {
    const struct quantum *game;
    const struct view *view;
    struct dots field;
};

struct look {
    struct shape shape;
    int colour;
};

/* That of KIND_GONE is the probe's. */
extern const struct look quantum_looks[KIND_COUNT];
const struct shape *quantum_shape_of(const struct quantum *game, const struct particle *particle);

/* The field is stretched over the cells that it is given, which have nearly its shape. */
static inline struct vector dot_of(const struct scene *scene, struct vector at)
{
    const struct area *area = &scene->field.area;
    return (struct vector){at.x * area->columns * DOTS_ACROSS / FIELD_WIDTH,
                           at.y * area->rows * DOTS_DOWN / FIELD_HEIGHT};
}

/* The place in the field at the middle of one of its cells. */
static inline struct vector place_of(struct area field, int column, int row)
{
    return (struct vector){(2 * column + 1) * FIELD_WIDTH / (2 * field.columns),
                           (2 * row + 1) * FIELD_HEIGHT / (2 * field.rows)};
}

static inline int dots_in(const struct scene *scene, int length)
{
    return dot_of(scene, (struct vector){length, 0}).x;
}

/* In a small picture, a thick line would hide too much. */
static inline enum stroke scene_beam(const struct scene *scene)
{
    return scene->field.frame->scale >= LARGE_SCALE ? STROKE_THICK : STROKE_SOLID;
}

static inline struct canvas scene_canvas(const struct scene *scene)
{
    return (struct canvas){scene->field.frame, scene->field.area, scene->field.glyphs};
}

static inline struct vector rows_below(struct vector dot, int rows)
{
    return (struct vector){dot.x, dot.y + rows * DOTS_DOWN};
}

static inline int scene_age(const struct scene *scene, int64_t tick)
{
    return view_age(scene->view, &scene->game->progress, tick);
}

static inline bool scene_just(const struct scene *scene, enum ending ending)
{
    const struct events *events = &scene->game->events;
    return events->ending == ending && scene_age(scene, events->ending_tick) < INTERLUDE_TICKS;
}

/* draw.c */
void quantum_draw(const void *state, const struct view *view, struct frame *frame);
struct controls quantum_aim_at(const struct frame *frame, int column, int row);

/* effects.c */
void quantum_draw_closed_loop(const struct scene *scene);
void quantum_draw_glow(const struct scene *scene);
void quantum_draw_bursts(const struct scene *scene);
void quantum_draw_boxes(const struct scene *scene);

/* cheers.c */
void quantum_draw_cheers(const struct scene *scene);
void quantum_draw_fireworks(const struct scene *scene);

/* ghosts.c */
void quantum_draw_ghosts(const struct scene *scene);

/* hud.c */
struct area quantum_field_area(const struct frame *frame);
void quantum_draw_hud(const struct scene *scene);
void quantum_draw_briefing(const struct scene *scene);

#endif
