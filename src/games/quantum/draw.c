/* Draws the field: the trail, the particles and the probe. */
#include "games/quantum/picture.h"

enum { BOND_WARNING_TICKS = 45, SHIELD_WARNING_TICKS = 30 };

/* It is white while it is new, which costs no colour codes, and dotted just before it fades. */
static void draw_trail(const struct scene *scene)
{
    enum { HOT_EDGES = 3, FADING_PERIODS = 8 };
    const struct trail *trail = &scene->game->trail;
    bool lean = scene->view->lean;
    for (int i = 0; i < trail->count; i++) {
        struct edge edge = trail_edge(trail, i);
        bool fading = !lean && trail_periods_left(trail, i) < FADING_PERIODS;
        bool hot = lean || i >= trail->count - HOT_EDGES;
        int colour = hot ? WHITE : CYAN;
        dots_line(&scene->field, dot_of(edge.from), dot_of(edge.to),
                  fading ? STROKE_DOTTED : STROKE_SOLID, colour);
    }
}

/*
 * Every redrawn particle costs bytes, so the more there are, the more ticks each one is left where
 * it was. The probe is never held back.
 */
static int ticks_between_redraws(const struct quantum *game)
{
    enum { BOND_LOAD = 4, SHAPE_LOAD = 3, LOAD_PER_TICK = 3, MOST = 12 };
    int load = 0;
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        if (particle->kind == KIND_NUCLEUS && vector_is_zero(particle->velocity))
            continue;
        load += quantum_is_deadly(particle->kind) ? SHAPE_LOAD : quantum_is_present(particle);
        load += quantum_is_bonded(particle) ? BOND_LOAD : 0;
    }
    return min_int(load / LOAD_PER_TICK + 1, MOST);
}

static struct vector shown_at(const struct scene *scene, const struct particle *particle,
                              int redraw_ticks)
{
    const struct quantum *game = scene->game;
    if (game->progress.status != STATUS_PLAYING)
        return dot_of(quantum_forecast(game, particle, 0));
    /* Small ones move a whole cell at a time, so they can wait longer. */
    int ticks = quantum_is_deadly(particle->kind) ? redraw_ticks : 2 * redraw_ticks;
    /* Its place half-way through the wait is never far from the truth. */
    int ahead = ticks / 2 - (int)(game->clock % ticks);
    return dot_of(quantum_forecast(game, particle, ahead));
}

static void draw_bond(const struct scene *scene, struct vector from, struct vector to)
{
    bool live = quantum_bonds_live(scene->game, 0);
    if (live || quantum_bonds_live(scene->game, BOND_WARNING_TICKS)) {
        dots_line(&scene->field, from, to, live ? STROKE_SOLID : STROKE_DOTTED,
                  quantum_looks[KIND_NUCLEUS].colour);
        return;
    }
    enum { BEADS = 3 };
    for (int i = 1; i <= BEADS; i++)
        dots_plot(&scene->field,
                  vector_plus(from, vector_scaled(vector_minus(to, from), i, BEADS + 1)), WHITE);
}

/* Bonds go underneath, and what is deadly goes on top. */
static void draw_particles(const struct scene *scene)
{
    const struct quantum *game = scene->game;
    int redraw_ticks = ticks_between_redraws(game);
    struct vector places[PARTICLES_LIMIT] = {0};
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        if (!quantum_is_present(particle))
            continue;
        places[i] = shown_at(scene, particle, redraw_ticks);
        if (quantum_is_bonded(particle))
            draw_bond(scene, places[particle->partner], places[i]);
    }
    for (int deadly = false; deadly <= true; deadly++) {
        for (int i = 0; i < game->particle_count; i++) {
            const struct particle *particle = &game->particles[i];
            if (quantum_is_present(particle) && quantum_is_deadly(particle->kind) == deadly)
                dots_shape(&scene->field, places[i], quantum_shape_of(game, particle),
                           quantum_looks[particle->kind].colour);
        }
    }
}

static void draw_probe(const struct scene *scene)
{
    enum { SHIELD_RADIUS = 4, SHIELD_DOTS = 12, FAILING_SHIELD_DOTS = 4 };
    const struct quantum *game = scene->game;
    const struct look *look = &quantum_looks[KIND_GONE];
    struct vector at = dot_of(game->probe.at);
    bool fine = scene->field.glyphs == GLYPHS_UNICODE;
    if (game->shield_ticks > 0 && fine)
        dots_ring(&scene->field, at, SHIELD_RADIUS,
                  game->shield_ticks > SHIELD_WARNING_TICKS ? SHIELD_DOTS : FAILING_SHIELD_DOTS,
                  look->colour);
    if (game->shield_ticks > 0 && !fine)
        dots_text(&scene->field, at, "{@}", look->colour);
    else
        dots_shape(&scene->field, at, &look->shape, look->colour);
}

void quantum_draw(const void *state, const struct view *view, struct frame *frame)
{
    const struct quantum *game = state;
    struct area field = {FIELD_FIRST_COLUMN, FIELD_FIRST_ROW, FIELD_COLUMNS, FIELD_ROWS};
    struct scene scene = {game, view, {frame, field, view->lean ? GLYPHS_ASCII : view->glyphs}};
    bool ready = game->progress.status == STATUS_READY;
    /* The next level is laid out already, but the last loop has its moment first. */
    bool between_levels = ready && scene_just(&scene, ENDED_IN_CLEAR);
    bool dying = game->progress.status != STATUS_PLAYING && scene_just(&scene, ENDED_IN_DEATH);

    quantum_draw_hud(&scene);
    if (view->overlay)
        quantum_draw_boxes(&scene);
    quantum_draw_closed_loop(&scene);
    if (!between_levels)
        draw_trail(&scene);
    /* In play, no effect may hide a danger or the probe. */
    if (!dying)
        quantum_draw_bursts(&scene);

    if (!between_levels)
        draw_particles(&scene);
    if (!between_levels && game->progress.status != STATUS_OVER)
        draw_probe(&scene);

    if (dying)
        quantum_draw_bursts(&scene);
    else if (ready && !between_levels)
        quantum_draw_briefing(&scene);
}

/* The middle of the cell. */
struct controls quantum_aim_at(const struct frame *frame, int column, int row)
{
    (void)frame;
    column = clamp_int(column - FIELD_FIRST_COLUMN, -1, FIELD_COLUMNS);
    row = clamp_int(row - FIELD_FIRST_ROW, -1, FIELD_ROWS);
    return (struct controls){HELD_AIM, (int16_t)(column * UNITS_PER_COLUMN + UNITS_PER_COLUMN / 2),
                             (int16_t)(row * UNITS_PER_ROW + UNITS_PER_ROW / 2)};
}
