/* Draws what has just happened: the closed loop, its boxes, and the bursts of what it caught. */
#include "games/quantum/picture.h"

#include <stdio.h>

enum {
    FLASH_TICKS = 10,
    LOOP_TICKS = 30,
    BOXES_TICKS = 90,
    SPARK_TICKS = 32,
    SPARK_STEP_TICKS = 4,
    LABEL_TICKS = INTERLUDE_TICKS,
    SPARKING_BURSTS_LIMIT = 6,
};

static struct box box_in_dots(const struct scene *scene, struct box box)
{
    struct vector first = dot_of(scene, (struct vector){box.x.first, box.y.first});
    struct vector last = dot_of(scene, (struct vector){box.x.last, box.y.last});
    return (struct box){{first.x, last.x}, {first.y, last.y}};
}

/*
 * The rules' own test picks the cells, so the arcade's boxes show as what they are. A space changes
 * only the paper, so it goes behind what is there.
 */
static void fill_loop(const struct scene *scene, int glyph, int colour)
{
    struct loop loop = scene->game->events.loop;
    struct account unspent = {0};
    struct area field = scene->field.area;
    struct box box = box_in_dots(scene, loop.outer);
    for (int row = box.y.first / DOTS_DOWN; row <= box.y.last / DOTS_DOWN; row++) {
        for (int column = box.x.first / DOTS_ACROSS; column <= box.x.last / DOTS_ACROSS; column++) {
            struct cell *cell = &scene->field.frame->cells[field.row + row][field.column + column];
            struct vector at = place_of(field, column, row);
            if (!loop_judge(&loop, scene->game->method, at, &unspent).inside)
                continue;
            if (glyph != ' ')
                *cell = (struct cell){(uint16_t)glyph, (uint8_t)colour, BLACK};
            else if (cell->paper == BLACK)
                cell->paper = (uint8_t)colour;
        }
    }
}

static bool loops_glow(const struct view *view)
{
    return view->lavish && view->colour && !view->lean && !view->calm && !view->overlay;
}

/* Its tints are neither pale nor dark, so that the probe shows against them in any theme. */
void quantum_draw_glow(const struct scene *scene)
{
    static const int fading[] = {TINT(0, 1, 5), TINT(0, 1, 3)};
    const struct events *events = &scene->game->events;
    int stage = scene_age(scene, events->loop_tick) / FLASH_TICKS;
    if (loops_glow(scene->view) && events->loop_catch > 0 && stage < COUNT_OF(fading))
        fill_loop(scene, ' ', fading[stage]);
}

void quantum_draw_closed_loop(const struct scene *scene)
{
    const struct events *events = &scene->game->events;
    const struct loop *loop = &events->loop;
    const struct view *view = scene->view;
    int age = scene_age(scene, events->loop_tick);
    if (loop->vertex_count == 0 || view->lean || age >= (view->overlay ? BOXES_TICKS : LOOP_TICKS))
        return;
    bool caught = events->loop_catch > 0;
    bool solid = view->overlay || age < (caught ? 2 * FLASH_TICKS : FLASH_TICKS);
    int colour = caught ? BRIGHT | YELLOW : WHITE;
    if (view->calm)
        colour = CYAN;
    else if (caught && age < FLASH_TICKS && !view->overlay && !loops_glow(view))
        fill_loop(scene, ':', colour);
    for (int i = 0; i < loop->vertex_count; i++)
        dots_line(&scene->field, dot_of(scene, loop->vertices[i]),
                  dot_of(scene, loop_vertex_after(loop, i)),
                  solid ? scene_beam(scene) : STROKE_DOTTED, colour);
}

/* Those of the loop that has just closed, or else of the trail as if it closed now. */
void quantum_draw_boxes(const struct scene *scene)
{
    const struct events *events = &scene->game->events;
    struct account unspent = {0};
    struct loop loop = events->loop;
    if (loop.vertex_count == 0 || scene_age(scene, events->loop_tick) >= BOXES_TICKS)
        trail_as_loop(&scene->game->trail, &loop, &unspent);
    loop_fit_inner_box(&loop, &unspent);
    for (int i = 0; i < loop.segment_count; i++)
        dots_box(&scene->field, box_in_dots(scene, loop.segments[i]), BORDER_LIGHT, MAGENTA);
    if (!box_is_empty(loop.inner))
        dots_box(&scene->field, box_in_dots(scene, loop.inner), BORDER_HEAVY, GREEN);
    dots_box(&scene->field, box_in_dots(scene, loop.outer), BORDER_DOUBLE, BRIGHT | BLUE);
}

/* Sparks fly out fast and slow down. */
static void draw_sparks(const struct scene *scene, const struct burst *burst, int age)
{
    enum { SMALL = 4, LARGE = 12, DEATH = 28, LEAST_PERCENT = 50 };
    int size = burst->kind == KIND_GONE ? DEATH : quantum_is_deadly(burst->kind) ? LARGE : SMALL;
    size = frame_scaled(scene->field.frame, size);
    int step_ticks = scene->view->lavish ? 2 : SPARK_STEP_TICKS;
    int left = SPARK_TICKS - (age / step_ticks + 1) * step_ticks;
    int radius = 2 + size - size * left * left / (SPARK_TICKS * SPARK_TICKS);
    for (int i = 0; i < size; i++) {
        uint64_t scatter = rng_scramble((uint64_t)burst->at.x * FULL_TURN + (uint64_t)i);
        int percent = LEAST_PERCENT + (int)(scatter % (100 - LEAST_PERCENT));
        struct vector offset = vector_toward(i * FULL_TURN / size, radius * percent / 100 + 1);
        dots_plot(&scene->field, vector_plus(dot_of(scene, burst->at), offset),
                  quantum_looks[burst->kind].colour);
    }
}

/* The places of the labels that have been drawn. */
struct labels {
    struct vector places[PARTICLES_LIMIT];
    int count;
};

static bool covers_a_label(const struct labels *labels, struct vector at, int rows)
{
    enum { WIDEST = 12 * DOTS_ACROSS };
    for (int i = 0; i < labels->count; i++) {
        struct vector other = labels->places[i];
        if (abs(other.x - at.x) < WIDEST && abs(other.y / DOTS_DOWN - at.y / DOTS_DOWN) < rows)
            return true;
    }
    return false;
}

/* A label that would cover another moves toward the middle of the field. */
static struct vector place_label(const struct scene *scene, struct labels *labels, struct vector at,
                                 int rows)
{
    int step = at.y < scene->field.area.rows * DOTS_DOWN / 2 ? rows : -rows;
    while (covers_a_label(labels, at, rows))
        at = rows_below(at, step);
    labels->places[labels->count++] = at;
    return at;
}

static void draw_label(const struct scene *scene, const struct burst *burst, struct labels *labels)
{
    struct vector at = dot_of(scene, burst->at);
    if (burst->kind == KIND_GONE)
        dots_text(&scene->field, rows_below(at, at.y < 2 * DOTS_DOWN ? 2 : -2), "HIT!",
                  BRIGHT | RED);
    if (!burst->stage)
        return;
    at = place_label(scene, labels, at, scene->view->overlay ? 2 : 1);
    char label[32];
    if (burst->multiplier > 1)
        snprintf(label, sizeof label, "+%d x%d", burst->points, burst->multiplier);
    else
        snprintf(label, sizeof label, "+%d", burst->points);
    if (burst->points > 0)
        dots_text(&scene->field, at, label, WHITE);
    else
        dots_text(&scene->field, at, "gone", quantum_looks[burst->kind].colour);
    if (scene->view->overlay)
        dots_text(&scene->field, rows_below(at, 1), burst->stage, GREEN);
}

void quantum_draw_bursts(const struct scene *scene)
{
    const struct events *events = &scene->game->events;
    int lasts = scene->view->overlay ? BOXES_TICKS : LABEL_TICKS;
    const struct burst *recent[PARTICLES_LIMIT];
    int count = 0;
    for (; count < PARTICLES_LIMIT && count < events->burst_count; count++) {
        recent[count] = &events->bursts[(events->burst_count - 1 - count) % PARTICLES_LIMIT];
        int age = scene_age(scene, recent[count]->tick);
        if (age >= lasts)
            break;
        if (age < SPARK_TICKS && count < SPARKING_BURSTS_LIMIT && !scene->view->lean)
            draw_sparks(scene, recent[count], age);
    }
    struct labels labels = {0};
    while (count-- > 0)
        draw_label(scene, recent[count], &labels);
}
