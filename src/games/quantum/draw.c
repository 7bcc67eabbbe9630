/* Draws the field: the trail, the particles and the probe. */
#include "games/quantum/picture.h"

enum { SHIELD_WARNING_TICKS = 30 };

/* White costs no colour codes, so the newest edges are white in every picture. */
static int trail_colour(const struct scene *scene, int edge)
{
    enum { HOT_EDGES = 3 };
    static const int cooling[] = {TINT(2, 1, 4), TINT(2, 1, 5), TINT(1, 2, 5), TINT(0, 3, 5),
                                  TINT(0, 4, 5), TINT(0, 5, 5), TINT(3, 5, 5)};
    const struct trail *trail = &scene->game->trail;
    if (scene->view->lean || edge >= trail->count - HOT_EDGES)
        return WHITE;
    if (!scene->view->smooth)
        return CYAN;
    return cooling[max_int(trail_periods_left(trail, edge), 0) * COUNT_OF(cooling) /
                   TRAIL_ENTRIES_LIMIT];
}

/* It breaks up just before it fades. */
static enum stroke trail_stroke(const struct scene *scene, int edge)
{
    enum { FADING_PERIODS = 8 };
    int left = trail_periods_left(&scene->game->trail, edge);
    if (scene->view->lean || left >= FADING_PERIODS)
        return scene_beam(scene);
    return left < FADING_PERIODS / 2 ? STROKE_FAINT : STROKE_DOTTED;
}

static void draw_trail(const struct scene *scene)
{
    const struct trail *trail = &scene->game->trail;
    for (int i = 0; i < trail->count; i++) {
        struct edge edge = trail_edge(trail, i);
        dots_line(&scene->field, dot_of(scene, edge.from), dot_of(scene, edge.to),
                  trail_stroke(scene, i), trail_colour(scene, i));
    }
}

/*
 * Every redrawn particle costs bytes, so in the economy picture the more there are, the more ticks
 * each one is left where it was. The probe is never held back.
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
    if (scene->view->smooth || game->progress.status != STATUS_PLAYING)
        return dot_of(scene, quantum_forecast(game, particle, 0));
    /* Small ones move a whole cell at a time, so they can wait longer. */
    int ticks = quantum_is_deadly(particle->kind) ? redraw_ticks : 2 * redraw_ticks;
    /* Its place half-way through the wait is never far from the truth. */
    int ahead = ticks / 2 - (int)(game->clock % ticks);
    return dot_of(scene, quantum_forecast(game, particle, ahead));
}

static void draw_bond(const struct scene *scene, struct vector from, struct vector to)
{
    bool live = quantum_bonds_live(scene->game, 0);
    if (live || quantum_bonds_live(scene->game, BOND_WARNING_TICKS)) {
        dots_line(&scene->field, from, to, live ? scene_beam(scene) : STROKE_DOTTED,
                  quantum_looks[KIND_NUCLEUS].colour);
        return;
    }
    int beads = frame_scaled(scene->field.frame, 3);
    for (int i = 1; i <= beads; i++)
        dots_plot(&scene->field,
                  vector_plus(from, vector_scaled(vector_minus(to, from), i, beads + 1)), WHITE);
}

/* A deadly particle covers just the places where the probe's centre may not go. */
static int diameter_of(const struct scene *scene, enum kind kind)
{
    enum { ELECTRON = 10 * FINE, PROBE_OR_PHOTON = 16 * FINE };
    bool small = kind == KIND_ELECTRON || kind == KIND_PHOTON;
    if (scene->field.glyphs != GLYPHS_UNICODE && (small || !scene->view->smooth))
        return 0; /* its letters alone */
    if (quantum_is_deadly(kind))
        return max_int(dots_in(scene, 2 * quantum_reach(scene->game, kind)), 1);
    return dots_in(scene, kind == KIND_ELECTRON ? ELECTRON : PROBE_OR_PHOTON);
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
                dots_shape(&scene->field, places[i], diameter_of(scene, particle->kind),
                           quantum_shape_of(game, particle), quantum_looks[particle->kind].colour);
        }
    }
}

static void draw_probe(const struct scene *scene, struct vector place, int colour)
{
    dots_shape(&scene->field, dot_of(scene, place), diameter_of(scene, KIND_GONE),
               &quantum_looks[KIND_GONE].shape, colour);
}

static void draw_shield(const struct scene *scene)
{
    enum { RADIUS = 20 * FINE, DOTS = 8, FAILING_DOTS = 4 };
    const struct quantum *game = scene->game;
    struct vector at = dot_of(scene, game->probe.at);
    int count = game->shield_ticks > SHIELD_WARNING_TICKS ? DOTS : FAILING_DOTS;
    if (scene->field.glyphs == GLYPHS_UNICODE)
        dots_ring(&scene->field, at, dots_in(scene, RADIUS),
                  frame_scaled(scene->field.frame, count), WHITE);
    else
        dots_text(&scene->field, at, "{@}", WHITE);
}

void quantum_draw(const void *state, const struct view *view, struct frame *frame)
{
    const struct quantum *game = state;
    struct area field = quantum_field_area(frame);
    struct scene scene = {game, view, {frame, field, view->lean ? GLYPHS_ASCII : view->glyphs}};
    bool ready = game->progress.status == STATUS_READY;
    /* The next level is laid out already, but the last loop has its moment first. */
    bool between_levels = ready && scene_just(&scene, ENDED_IN_CLEAR);
    bool dying = game->progress.status != STATUS_PLAYING && scene_just(&scene, ENDED_IN_DEATH);

    quantum_draw_hud(&scene);
    if (!between_levels)
        quantum_draw_ghosts(&scene);
    quantum_draw_cheers(&scene);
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
    if (!between_levels && game->progress.status != STATUS_OVER) {
        draw_probe(&scene, game->probe.at, quantum_looks[KIND_GONE].colour);
        if (game->shield_ticks > 0)
            draw_shield(&scene);
    }
    quantum_draw_fireworks(&scene);
    quantum_draw_glow(&scene);

    if (dying)
        quantum_draw_bursts(&scene);
    else if (ready && !between_levels)
        quantum_draw_briefing(&scene);
}

/* The middle of the cell. */
struct controls quantum_aim_at(const struct frame *frame, int column, int row)
{
    struct area field = quantum_field_area(frame);
    struct vector at = place_of(field, clamp_int(column - field.column, -1, field.columns),
                                clamp_int(row - field.row, -1, field.rows));
    return (struct controls){HELD_AIM, (int16_t)((at.x + FINE / 2 * sign_of(at.x)) / FINE),
                             (int16_t)((at.y + FINE / 2 * sign_of(at.y)) / FINE)};
}
