/* Draws the court's sides and the bricks. */
#include "games/bricks/picture.h"

#include <wchar.h>

enum { LAYING_TICKS = 2 /* for each row */ };

struct area picture_court(const struct spectrum *face)
{
    struct vector first = spectrum_cell(face, COURT_LEFT, BRICK_HEIGHT);
    return (struct area){first.x, first.y, spectrum_cell(face, COURT_RIGHT + 1, 0).x - first.x,
                         face->canvas.frame->rows - first.y};
}

static void draw_sides(struct spectrum *face)
{
    struct frame *frame = face->canvas.frame;
    struct area inside = picture_court(face);
    int thickness = frame_scaled(frame, 1);
    int left = inside.column - thickness;
    struct pen pen = ink(BRIGHT | BLUE);
    frame_fill(frame, (struct area){left, inside.row - 1, inside.columns + 2 * thickness, 1},
               thickness > 1 ? L'█' : L'▄', pen);
    frame_fill(frame, (struct area){left, inside.row, thickness, inside.rows}, L'█', pen);
    frame_fill(frame,
               (struct area){inside.column + inside.columns, inside.row, thickness, inside.rows},
               L'█', pen);
}

/* Of a look's glyphs, the first and last go to the ends, and the rest stay in the middle. */
static void draw_marking(struct spectrum *face, struct area line, const wchar_t *glyphs,
                         struct pen pen)
{
    int count = (int)wcslen(glyphs);
    int spare = line.columns - count;
    spare -= count % 2 && spare % 2;
    int inset = (spare + 1) / 4;
    spectrum_tile(face, line, ' ', pen);
    for (int i = 0; i < count; i++) {
        bool is_end = i == 0 || i == count - 1;
        int shift = !is_end ? spare / 2 : i == 0 ? inset : spare - inset;
        int columns = is_end ? 1 : 1 + (count % 2 == 0 && spare % 2);
        spectrum_tile(face, (struct area){line.column + i + shift, line.row, columns, 1}, glyphs[i],
                      pen);
    }
}

/* All the columns of a brick are alike, so one is painted and the rest are copies. */
static void draw_tones(struct spectrum *face, struct area area, struct span down, bool is_lit,
                       const struct brick_look *look)
{
    struct frame *frame = face->canvas.frame;
    struct span across = span_from(area.column * EIGHTHS, EIGHTHS);
    int height = down.last + 1 - down.first;
    /* A cell holds one edge. Low bricks have room for one tone, so they make a chequer. */
    bool has_two_tones = height >= 2 * EIGHTHS;
    int middle = has_two_tones ? down.first + height / 2 : is_lit ? down.last + 1 : down.first;
    int mortar = height % EIGHTHS == 0 ? height / EIGHTHS : 0;
    /* The marking of the brick above may have taken the whole of a cell that they share. */
    struct cell shared = frame->cells[down.first / EIGHTHS][area.column];
    if (!glyph_is_block(shared.glyph) && shared.paper != BLACK) {
        down.first = (down.first + EIGHTHS - 1) / EIGHTHS * EIGHTHS;
        middle = max_int(middle, down.first);
    }
    blocks_fill(&face->canvas, (struct box){across, {down.first + mortar, middle - 1}}, look->lit);
    blocks_fill(&face->canvas, (struct box){across, {middle, down.last}}, look->shaded);
    for (int y = down.first / EIGHTHS; y <= down.last / EIGHTHS; y++)
        for (int x = 1; x < area.columns; x++)
            frame->cells[y][area.column + x] = frame->cells[y][area.column];
}

void picture_brick(struct spectrum *face, const struct view *view, struct place place,
                   const struct brick_look *look)
{
    enum { FULL_GLYPHS = 4 };
    int scale = face->canvas.frame->scale;
    struct vector corner =
        spectrum_eighths(face, place.column * BRICK_WIDTH, place.row * BRICK_HEIGHT);
    struct span down = span_from(corner.y, 2 * scale);
    int top = (down.first + QUARTER) / EIGHTHS;
    bool is_full = look->glyphs[FULL_GLYPHS - 1];
    bool is_marked = look->glyphs[0] != look->glyphs[1];
    bool has_tones = picture_is_fine(view) && view->colour && scale > STANDARD_SCALE && look->lit;
    struct area area = {corner.x / EIGHTHS, top, is_full && !has_tones ? scale : scale - 1,
                        (down.last + 1 + QUARTER) / EIGHTHS - top};
    struct area line = {area.column, top + area.rows / 2, area.columns, 1};
    struct pen pen = look->pen;
    if (has_tones) {
        bool is_lit = (place.row + place.column) % 2;
        draw_tones(face, area, down, is_lit, look);
        line.row = (down.first + scale) / EIGHTHS;
        const struct cell *under = &face->canvas.frame->cells[line.row][line.column];
        pen.paper = under->glyph == ' ' ? under->paper : is_lit ? look->lit : look->shaded;
        if (is_full && !is_marked)
            spectrum_tile(face, area, L'░', (struct pen){pen.ink, look->shaded});
    } else if (is_marked) {
        spectrum_tile(face, area, ' ', pen);
    } else {
        /* Only the first row of a plain brick leaves a line of mortar. */
        spectrum_tile(face, area, look->glyphs[0], pen);
        if (look->glyphs[0] == L'▇' && area.rows > 1)
            spectrum_tile(face, (struct area){area.column, top + 1, area.columns, area.rows - 1},
                          L'█', pen);
    }
    if (is_marked)
        draw_marking(face, line, look->glyphs, pen);
}

/* A wall that follows a cleared one is laid a row at a time. */
static int rows_laid(const struct bricks *game, const struct view *view)
{
    int rows = view_age(view, &game->progress, game->notice.tick) / LAYING_TICKS;
    if (game->notice.kind != NOTICE_CLEARED || progress_finished(&game->progress) || view->calm)
        return WALL_ROWS;
    return min_int(rows, WALL_ROWS);
}

void picture_wall(const struct bricks *game, const struct view *view, struct spectrum *face)
{
    const struct wall *wall = &game->wall;
    int rows = min_int(rows_laid(game, view), wall->first_clear_row - 1);
    draw_sides(face);
    for (struct place place = {.row = 1}; place.row <= rows; place.row++)
        for (place.column = 1; place.column <= WALL_COLUMNS; place.column++)
            if (grid_has(&wall->solid, place))
                picture_brick(face, view, place,
                              &brick_looks[(uint8_t)wall->bricks[place.row][place.column]]);
}
