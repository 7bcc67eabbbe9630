/* Celebrates a cleared level and a loop round several nuclei. */
#include "framebuffer/fireworks.h"
#include "framebuffer/font.h"
#include "games/quantum/picture.h"

#include <stdio.h>

/* How many nuclei multiplied the last loop's points, if that was a moment ago. */
static int recent_multiplier(const struct scene *scene)
{
    const struct events *events = &scene->game->events;
    if (events->loop_catch == 0 || scene_age(scene, events->loop_tick) >= INTERLUDE_TICKS)
        return 0;
    return events->bursts[(events->burst_count - 1) % PARTICLES_LIMIT].multiplier;
}

/* A banner keeps clear of the loop that earned it. */
static int banner_row(const struct scene *scene)
{
    const struct box *loop = &scene->game->events.loop.outer;
    bool loop_is_high = loop->y.first + loop->y.last < FIELD_HEIGHT;
    return scene->field.area.row + scene->field.area.rows * (loop_is_high ? 4 : 1) / 5;
}

static void draw_banner(const struct scene *scene, int colour, const char *text)
{
    struct canvas canvas = scene_canvas(scene);
    int size = frame_scaled(canvas.frame, 1);
    struct vector pixel = {size * EIGHTHS, size * QUARTER};
    if (canvas.glyphs != GLYPHS_UNICODE)
        pixel.y = (size + 1) / 2 * EIGHTHS;
    int top = banner_row(scene) - FONT_LINES * pixel.y / EIGHTHS / 2;
    font_centred(&canvas, top * EIGHTHS, pixel, colour, text);
}

/* A ring runs out from the loop. */
static void draw_shock_wave(const struct scene *scene)
{
    enum { WAVE_TICKS = 36, STEP_TICKS = 2, SPEED = 7 * FINE, DOTS = 48 };
    const struct events *events = &scene->game->events;
    const struct box *loop = &events->loop.outer;
    int age = scene_age(scene, events->loop_tick) / STEP_TICKS * STEP_TICKS;
    struct vector centre = {(loop->x.first + loop->x.last) / 2, (loop->y.first + loop->y.last) / 2};
    if (age < WAVE_TICKS)
        dots_ring(&scene->field, dot_of(scene, centre),
                  dots_in(scene, loop->x.last - centre.x + age * SPEED),
                  frame_scaled(scene->field.frame, DOTS), BRIGHT | YELLOW);
}

void quantum_draw_cheers(const struct scene *scene)
{
    static const char *const names[] = {"DOUBLE!", "TRIPLE!"};
    const struct view *view = scene->view;
    bool cleared = scene_just(scene, ENDED_IN_CLEAR);
    if (!view->smooth) {
        if (cleared && scene->game->progress.status == STATUS_READY)
            frame_centred(scene->field.frame, banner_row(scene), ink(YELLOW),
                          "L E V E L   C L E A R");
        return;
    }
    int multiplier = recent_multiplier(scene);
    if (multiplier > 1 && view->lavish && !view->calm)
        draw_shock_wave(scene);
    if (cleared) {
        draw_banner(scene, BRIGHT | CYAN, "LEVEL CLEAR");
    } else if (multiplier > 1) {
        char many[32];
        snprintf(many, sizeof many, "%d IN ONE!", multiplier);
        draw_banner(scene, BRIGHT | CYAN,
                    multiplier - 2 < COUNT_OF(names) ? names[multiplier - 2] : many);
    }
}

/* They are over before the next level's shield is. */
void quantum_draw_fireworks(const struct scene *scene)
{
    if (!scene->view->lavish || scene->view->calm || !scene_just(scene, ENDED_IN_CLEAR))
        return;
    struct canvas canvas = scene_canvas(scene);
    int64_t tick = scene->game->events.ending_tick;
    fireworks_draw(&canvas, (uint64_t)tick,
                   scene_age(scene, tick) * FIREWORKS_TICKS / INTERLUDE_TICKS);
}
