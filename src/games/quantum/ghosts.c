/* Draws the probes of other games, in strokes and letters that no particle has. */
#include "games/quantum/picture.h"
#include "games/standings.h"

static void draw_ghost_trail(const struct scene *scene, const struct trail *trail, int colour)
{
    for (int i = 0; i < trail->count; i++) {
        struct edge edge = trail_edge(trail, i);
        struct vector from = dot_of(scene, edge.from);
        /* Without Unicode a faint line is dotted, as a bond is just before it turns deadly. */
        if (scene->field.glyphs == GLYPHS_UNICODE)
            dots_line(&scene->field, from, dot_of(scene, edge.to), STROKE_FAINT, colour);
        else
            dots_text(&scene->field, from, ",", colour);
    }
}

/* A letter, inside the outline of a probe where the picture has room for one. */
static void draw_ghost_probe(const struct scene *scene, struct vector place, int colour)
{
    enum { RADIUS = 14 * FINE };
    struct vector at = dot_of(scene, place);
    if (scene->field.glyphs == GLYPHS_UNICODE && scene->field.frame->scale >= LARGE_SCALE) {
        int radius = dots_in(scene, RADIUS);
        for (int angle = 0; angle < FULL_TURN; angle += QUARTER_TURN)
            dots_line(&scene->field, vector_plus(at, vector_toward(angle, radius)),
                      vector_plus(at, vector_toward(angle + QUARTER_TURN, radius)), STROKE_FAINT,
                      colour);
    }
    dots_text(&scene->field, at, "&", colour);
}

void quantum_draw_ghosts(const struct scene *scene)
{
    for (int i = 0; i < scene->view->ghost_count; i++) {
        const struct ghost *ghost = &scene->view->ghosts[i];
        const struct quantum *game = (const struct quantum *)ghost->progress;
        if (!ghost_is_beside(ghost, &scene->game->progress))
            continue;
        if (!scene->view->lean)
            draw_ghost_trail(scene, &game->trail, ghost->colour);
        draw_ghost_probe(scene, game->probe.at, ghost->colour);
    }
}
