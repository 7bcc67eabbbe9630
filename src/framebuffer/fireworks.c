#include "framebuffer/fireworks.h"

#include "base/rng.h"
#include "collision/vector.h"

enum { ROCKETS = 6, BURST_TICKS = 45, SPARKS = 20, RINGS = 2 };

static void draw_spark(const struct canvas *canvas, struct vector eighths, int colour, bool fades)
{
    const struct area *area = &canvas->area;
    if (eighths.x < 0 || eighths.x >= area->columns * EIGHTHS || eighths.y < 0 ||
        eighths.y >= area->rows * EIGHTHS)
        return;
    int column = area->column + eighths.x / EIGHTHS;
    int row = area->row + eighths.y / EIGHTHS;
    struct cell under = canvas->frame->cells[row][column];
    int block = eighths.y % EIGHTHS < QUARTER ? L'▀' : L'▄';
    if (under.glyph == ' ' && under.paper == BLACK)
        frame_put(canvas->frame, column, row,
                  fades                              ? L'·'
                  : canvas->glyphs == GLYPHS_UNICODE ? block
                                                     : '*',
                  ink(colour));
}

/* Sparks fly out fast, slow down and sink. */
static void draw_burst(const struct canvas *canvas, struct vector centre, int colour, int age)
{
    int size = canvas->area.rows * EIGHTHS / 4;
    int radius = size * age * (2 * BURST_TICKS - age) / (BURST_TICKS * BURST_TICKS);
    centre.y += size * age * age / (2 * BURST_TICKS * BURST_TICKS);
    for (int ring = 1; ring <= RINGS; ring++) {
        int sparks = SPARKS * ring / RINGS;
        for (int i = 0; i < sparks; i++) {
            struct vector away = vector_toward(i * FULL_TURN / sparks, radius * ring / RINGS);
            draw_spark(canvas, vector_plus(centre, (struct vector){2 * away.x, away.y}), colour,
                       age > BURST_TICKS * (ring + 1) / (RINGS + 2));
        }
    }
}

void fireworks_draw(const struct canvas *canvas, uint64_t seed, int age_ticks)
{
    static const int colours[ROCKETS] = {YELLOW, CYAN, MAGENTA, GREEN, RED, YELLOW};
    static const int eighths_across[ROCKETS] = {2, 6, 4, 1, 7, 4};
    struct rng rng = {seed};
    for (int i = 0; i < ROCKETS; i++) {
        int age = age_ticks - i * (FIREWORKS_TICKS - BURST_TICKS) / (ROCKETS - 1);
        struct vector centre = {canvas->area.columns * eighths_across[i],
                                canvas->area.rows * rng_between(&rng, 2, 5)};
        if (age > 0 && age < BURST_TICKS)
            draw_burst(canvas, centre, BRIGHT | colours[i], age);
    }
}
