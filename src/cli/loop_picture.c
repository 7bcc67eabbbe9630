#include "cli/loop_picture.h"

#include "framebuffer/dots.h"

char loop_picture_letter(int point)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ*";
    return letters[min_int(point, COUNT_OF(letters) - 2)];
}

/* Fits the loop and its points to the frame, with one scale for both axes. */
struct lens {
    struct vector origin;
    int dots, units;
};

static struct lens lens_for(const struct loop *loop, const struct vector *points, int point_count)
{
    enum { ACROSS = (STANDARD_COLUMNS - 3) * DOTS_ACROSS, DOWN = (STANDARD_ROWS - 3) * DOTS_DOWN };
    struct account unspent = {0};
    struct box all = loop->outer;
    for (int i = 0; i < point_count; i++)
        all = box_grown(all, points[i], &unspent);
    struct vector origin = {all.x.first, all.y.first};
    int width = max_int(1, all.x.last - all.x.first);
    int height = max_int(1, all.y.last - all.y.first);
    return width * DOWN > height * ACROSS ? (struct lens){origin, ACROSS, width}
                                          : (struct lens){origin, DOWN, height};
}

/* A cell is left clear all round, so that the outer box need not hide the loop. */
static struct vector through(struct lens lens, struct vector point)
{
    struct vector dot = vector_scaled(vector_minus(point, lens.origin), lens.dots, lens.units);
    return vector_plus(dot, (struct vector){DOTS_ACROSS, DOTS_DOWN});
}

static struct box box_through(struct lens lens, struct box box)
{
    return box_between(through(lens, (struct vector){box.x.first, box.y.first}),
                       through(lens, (struct vector){box.x.last, box.y.last}));
}

static void draw_loop(struct frame *frame, const struct loop *loop, const struct vector *points,
                      int point_count)
{
    struct dots dots = {frame, {0, 0, STANDARD_COLUMNS, STANDARD_ROWS}, GLYPHS_ASCII};
    struct lens lens = lens_for(loop, points, point_count);
    struct box outer = box_through(lens, loop->outer);
    outer.x = (struct span){outer.x.first - DOTS_ACROSS, outer.x.last + DOTS_ACROSS};
    outer.y = (struct span){outer.y.first - DOTS_DOWN, outer.y.last + DOTS_DOWN};
    dots_box(&dots, outer, BORDER_DOUBLE, WHITE);
    for (int i = 0; i < loop->segment_count; i++)
        dots_box(&dots, box_through(lens, loop->segments[i]), BORDER_LIGHT, WHITE);
    if (!box_is_empty(loop->inner))
        dots_box(&dots, box_through(lens, loop->inner), BORDER_HEAVY, WHITE);
    for (int i = 0; i < loop->vertex_count; i++)
        dots_line(&dots, through(lens, loop->vertices[i]),
                  through(lens, loop_vertex_after(loop, i)), STROKE_SOLID, WHITE);

    for (int i = point_count - 1; i >= 0; i--)
        dots_text(&dots, through(lens, points[i]), (char[]){loop_picture_letter(i), '\0'}, WHITE);
}

void loop_picture_add(struct text *out, const struct loop *loop, const struct vector *points,
                      int point_count)
{
    struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    draw_loop(&frame, loop, points, point_count);
    size_t end = out->length;
    for (int row = 0; row < STANDARD_ROWS; row++) {
        int columns = STANDARD_COLUMNS;
        while (columns > 0 && frame.cells[row][columns - 1].glyph == ' ')
            columns--;
        for (int column = 0; column < columns; column++)
            text_add_char(out, (char)frame.cells[row][column].glyph);
        text_add_char(out, '\n');
        end = columns > 0 ? out->length : end;
    }
    out->length = end;
}
