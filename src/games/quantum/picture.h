/* The picture of Quantum Loop: a score line, then the field inside a border. */
#ifndef GAMES_QUANTUM_PICTURE_H
#define GAMES_QUANTUM_PICTURE_H

#include "framebuffer/dots.h"
#include "games/quantum/quantum.h"

enum {
    FIELD_FIRST_COLUMN = 1,
    FIELD_FIRST_ROW = 2,
    FINE_PER_DOT = UNITS_PER_COLUMN * FINE / DOTS_ACROSS,
    INTERLUDE_TICKS = 70, /* for which a death or a cleared level is left on show */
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

static inline struct vector dot_of(struct vector at)
{
    return vector_scaled(at, 1, FINE_PER_DOT);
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
void quantum_draw_bursts(const struct scene *scene);
void quantum_draw_boxes(const struct scene *scene);

/* hud.c */
void quantum_draw_hud(const struct scene *scene);
void quantum_draw_briefing(const struct scene *scene);

#endif
