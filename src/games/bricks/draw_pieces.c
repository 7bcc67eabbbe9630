/* Draws the things that move: capsules, the paddle and the ball. */
#include "games/bricks/picture.h"

#include <stdio.h>

enum { LABEL_COLUMNS = 4 };

/* Points are cut to four columns: +200, +5K, +10K. */
static void label_points(char *label, size_t size, int points)
{
    enum { THOUSAND = 1000, MOST_THOUSANDS = 99 };
    if (points < THOUSAND)
        snprintf(label, size, "+%-3d", points);
    else
        snprintf(label, size, "+%dK ", min_int(points / THOUSAND, MOST_THOUSANDS));
}

/* A good capsule has round ends, and a bad one has spikes. */
static void draw_pill(struct spectrum *face, const struct capsule_look *look, struct area area,
                      int middle)
{
    enum { LEAST_HEIGHT = 10 };
    int height = max_int(2 * face->canvas.frame->scale, LEAST_HEIGHT);
    struct span down = span_from(middle - height / 2, height);
    struct span across = span_from(area.column * EIGHTHS, area.columns * EIGHTHS);
    struct canvas canvas = {face->canvas.frame, picture_court(face), face->canvas.glyphs};
    int row = area.row;
    blocks_fill(&canvas, (struct box){across, down}, look->colour);
    if (look->is_bad) {
        frame_put(canvas.frame, area.column - 1, row, L'◀', ink(look->colour));
        frame_put(canvas.frame, area.column + area.columns, row, L'▶', ink(look->colour));
    } else {
        blocks_fill(&canvas,
                    (struct box){{across.first - EIGHTHS, across.last + EIGHTHS},
                                 {down.first + height / 6, down.last - height / 6}},
                    look->colour);
    }
}

void picture_capsule(const struct bricks *game, const struct view *view, struct spectrum *face,
                     const struct capsule *capsule)
{
    const struct capsule_look *look = &capsule_looks[capsule->bonus.kind];
    struct frame *frame = face->canvas.frame;
    char points[NAME_SIZE];
    if (!look->label)
        label_points(points, sizeof points, capsule->bonus.worth * setting(game, SET_BONUS_POINTS));
    struct vector middle = spectrum_eighths(face, (capsule->x + CELL_WIDTH / 2) / SUBPIXELS,
                                            (capsule->y + CELL_HEIGHT / 2) / SUBPIXELS);
    int columns = max_int(frame->scale / 2 * 2 - 2, LABEL_COLUMNS);
    struct area line = {middle.x / EIGHTHS - columns / 2, middle.y / EIGHTHS, columns, 1};
    if (view->smooth)
        draw_pill(face, look, line, middle.y);
    /* Without colour, a bad one is hollow. */
    struct pen pen = look->is_bad && !view->colour ? ink(WHITE) : (struct pen){BLACK, look->colour};
    frame_fill(frame, line, ' ', pen);
    frame_clipped(frame, middle.x / EIGHTHS - LABEL_COLUMNS / 2, line.row, LABEL_COLUMNS, pen,
                  look->label ? look->label : points);
}

static int nearest_quarter(int eighths)
{
    return (eighths + QUARTER / 2) / QUARTER * QUARTER;
}

/* The height of the ball and of the paddle: six pixels, since four leave no room for a curve. */
static int piece_height(const struct spectrum *face)
{
    int scale = face->canvas.frame->scale;
    return scale == STANDARD_SCALE ? QUARTER : nearest_quarter(3 * scale / 2);
}

void picture_paddle(struct spectrum *face, const struct view *view, struct span pixels, int colour,
                    int end_colour)
{
    static const struct sprite left_end[] = {{{"#"}},
                                             {{".#####", "######", ".#####"}},
                                             {{"..######", "########", "########", "..######"}},
                                             {{0}}};
    static const struct sprite right_end[] = {{{"#"}},
                                              {{"#####.", "######", "#####."}},
                                              {{"######..", "########", "########", "######.."}},
                                              {{0}}};
    int width = pixels.last + 1 - pixels.first;
    if (!picture_is_fine(view)) {
        /* From an even pixel, so that it keeps its length as it moves. */
        spectrum_plot(
            face,
            (struct box){span_from(pixels.first & ~1, width), span_from(PADDLE_TOP, PADDLE_HEIGHT)},
            (struct brush){.ink = colour, .ascii = '='});
        return;
    }
    struct vector corner = spectrum_eighths(face, pixels.first, PADDLE_TOP);
    struct span down = span_from(nearest_quarter(corner.y), piece_height(face));
    int length = nearest_quarter(width * face->canvas.frame->scale / 2);
    struct span across = span_from(nearest_quarter(corner.x), length);
    int end = min_int(2 * piece_height(face), nearest_quarter(length / 4));
    /* A gap at each joint keeps the two colours out of each other's cells. */
    blocks_fill(&face->canvas,
                (struct box){{across.first + end + QUARTER, across.last - end - QUARTER}, down},
                colour);
    blocks_sprite(&face->canvas, (struct box){span_from(across.first, end), down}, left_end,
                  (struct sprite_colours){.main = end_colour});
    blocks_sprite(&face->canvas, (struct box){span_from(across.last + 1 - end, end), down},
                  right_end, (struct sprite_colours){.main = end_colour});
}

void picture_ball(struct spectrum *face, const struct view *view, struct vector pixel,
                  struct brush brush)
{
    static const struct sprite balls[] = {
        {{"#"}},
        {{".####.", "######", ".####."}},
        {{"..####..", "########", "########", "..####.."}},
        {{"..######..", ".########.", "##########", ".########.", "..######.."}},
        {{0}}};
    int height = piece_height(face);
    if (!picture_is_fine(view) || height == QUARTER) {
        spectrum_sprite(face, pixel.x, pixel.y, brush);
        return;
    }
    /* It is drawn larger than it is, but must not sink into the paddle or the sides. */
    struct area inside = picture_court(face);
    struct vector foot = spectrum_eighths(face, pixel.x + BALL_SIZE / 2, pixel.y + BALL_SIZE);
    int left = clamp_int(foot.x - height, inside.column * EIGHTHS,
                         (inside.column + inside.columns) * EIGHTHS - 2 * height);
    int top = max_int(foot.y - height, inside.row * EIGHTHS);
    blocks_sprite(&face->canvas, (struct box){span_from(left, 2 * height), span_from(top, height)},
                  balls, (struct sprite_colours){.main = brush.ink});
}
