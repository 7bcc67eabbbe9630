#include "framebuffer/spectrum.h"

enum {
    WIDTH = SPECTRUM_COLUMNS * SPECTRUM_CELL_PIXELS,
    HEIGHT = SPECTRUM_ROWS * SPECTRUM_CELL_PIXELS,
    /* Any scale has as many quarters as its number in this many pixels. */
    PIXELS_ACROSS = 8,
    PIXELS_DOWN = 16,
};

void spectrum_open(struct spectrum *face, struct frame *frame, enum glyphs glyphs)
{
    int border = frame_scaled(frame, SPECTRUM_BORDER_COLUMNS);
    face->canvas =
        (struct canvas){frame, {border, 0, frame->columns - 2 * border, frame->rows}, glyphs};
    face->top_row = 0;
    memset(face->quarters, 0, (size_t)frame->rows * (size_t)frame->columns);
}

void spectrum_border(struct spectrum *face, int colour)
{
    struct frame *frame = face->canvas.frame;
    for (int row = 0; row < frame->rows; row++) {
        for (int column = 0; column < face->canvas.area.column; column++) {
            frame->cells[row][column].paper = (uint8_t)colour;
            frame->cells[row][frame->columns - 1 - column].paper = (uint8_t)colour;
        }
    }
}

static bool is_on_face(const struct spectrum *face, int column, int row)
{
    const struct area *area = &face->canvas.area;
    return column >= area->column && column < area->column + area->columns && row >= 0 &&
           row < area->rows;
}

static uint8_t *quarters_at(struct spectrum *face, int column, int row)
{
    return &face->quarters[row * face->canvas.frame->columns + column];
}

void spectrum_tile(struct spectrum *face, struct area area, int glyph, struct pen pen)
{
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int column = area.column; column < area.column + area.columns; column++) {
            if (is_on_face(face, column, row)) {
                *quarters_at(face, column, row) = 0;
                frame_put(face->canvas.frame, column, row, glyph, pen);
            }
        }
    }
}

/* Along one axis, the quarters that a run of pixels touches. */
static struct span quarters_touched(struct span pixels, int scale, int per)
{
    return (struct span){pixels.first * scale / per, ((pixels.last + 1) * scale - 1) / per};
}

/* The terminal cells that stand for one of the Spectrum's. */
static struct area area_of_cell(const struct spectrum *face, int column, int row)
{
    enum { SIZE = SPECTRUM_CELL_PIXELS };
    struct vector first = spectrum_cell(face, column * SIZE, row * SIZE);
    struct vector next = spectrum_cell(face, (column + 1) * SIZE, (row + 1) * SIZE);
    return (struct area){first.x, first.y, next.x - first.x, next.y - first.y};
}

/* The rest of the Spectrum's cell keeps its shape but takes the same colours. */
static void put_clashing(struct spectrum *face, int column, int row, int glyph, int colour)
{
    struct frame *frame = face->canvas.frame;
    struct area cell =
        area_of_cell(face, (2 * (column - face->canvas.area.column) + 1) / frame->scale,
                     (4 * (row - face->top_row) + 3) / frame->scale);
    spectrum_tile(face, (struct area){column, row, 1, 1}, glyph, ink(colour));
    for (int y = cell.row; y < cell.row + cell.rows; y++)
        for (int x = cell.column; x < cell.column + cell.columns; x++)
            if (is_on_face(face, x, y))
                frame_put(frame, x, y, frame->cells[y][x].glyph, ink(colour));
}

static void plot_quarter(struct spectrum *face, int across, int down, struct brush brush)
{
    int column = face->canvas.area.column + across / 2;
    int row = face->top_row + down / 2;
    if (!is_on_face(face, column, row))
        return;
    int bit = UPPER_LEFT << (across % 2 + 2 * (down % 2));
    int before = *quarters_at(face, column, row);
    int quarters = brush.over ? before ^ bit : before | bit;
    bool stands_in = quarters && brush.ascii && face->canvas.glyphs == GLYPHS_ASCII;
    put_clashing(face, column, row, stands_in ? brush.ascii : glyph_of_quarters(quarters),
                 brush.ink);
    *quarters_at(face, column, row) = (uint8_t)quarters;
}

static void plot_quarters(struct spectrum *face, struct box quarters, struct brush brush)
{
    for (int down = quarters.y.first; down <= quarters.y.last; down++)
        for (int across = quarters.x.first; across <= quarters.x.last; across++)
            plot_quarter(face, across, down, brush);
}

void spectrum_print(struct spectrum *face, int column, int row, struct pen pen, const char *text)
{
    for (; *text; text++) {
        struct area cell = area_of_cell(face, column++, row);
        spectrum_tile(face, cell, ' ', pen);
        spectrum_tile(face, (struct area){cell.column, cell.row, 1, 1}, *text, pen);
    }
}

/* Along one axis, the pixels of a graphic that lie in a quarter. */
static struct span pixels_within(int quarter, int corner, int scale, int per)
{
    struct span pixels = quarters_touched((struct span){quarter, quarter}, per, scale);
    return (struct span){max_int(pixels.first - corner, 0),
                         min_int(pixels.last - corner, SPECTRUM_CELL_PIXELS - 1)};
}

static bool is_half_set(const struct graphic *graphic, struct span across, struct span down)
{
    int lead = 0;
    for (int y = down.first; y <= down.last; y++)
        for (int x = across.first; x <= across.last; x++)
            lead += graphic->lines[y] << x & 0x80 ? 1 : -1;
    return lead >= 0;
}

void spectrum_graphic(struct spectrum *face, int column, int row, struct brush brush,
                      const struct graphic *graphic)
{
    enum { SIZE = SPECTRUM_CELL_PIXELS };
    int scale = face->canvas.frame->scale;
    struct span columns = quarters_touched(span_from(column * SIZE, SIZE), scale, PIXELS_ACROSS);
    struct span rows = quarters_touched(span_from(row * SIZE, SIZE), scale, PIXELS_DOWN);
    spectrum_tile(face, area_of_cell(face, column, row), ' ', ink(brush.ink));
    for (int down = rows.first; down <= rows.last; down++)
        for (int across = columns.first; across <= columns.last; across++)
            if (is_half_set(graphic, pixels_within(across, column * SIZE, scale, PIXELS_ACROSS),
                            pixels_within(down, row * SIZE, scale, PIXELS_DOWN)))
                plot_quarter(face, across, down, brush);
}

void spectrum_plot(struct spectrum *face, struct box pixels, struct brush brush)
{
    int scale = face->canvas.frame->scale;
    struct box shown = {{max_int(pixels.x.first, 0), min_int(pixels.x.last, WIDTH - 1)},
                        {max_int(pixels.y.first, 0), min_int(pixels.y.last, HEIGHT - 1)}};
    if (!box_is_empty(shown))
        plot_quarters(face,
                      (struct box){quarters_touched(shown.x, scale, PIXELS_ACROSS),
                                   quarters_touched(shown.y, scale, PIXELS_DOWN)},
                      brush);
}

/* The quarter nearest to a pixel, among those that are multiples of `step`. */
static int nearest_quarter(int pixel, int scale, int per, int step)
{
    return (pixel * scale + per * step / 2) / (per * step) * step;
}

void spectrum_sprite(struct spectrum *face, int x, int y, struct brush brush)
{
    enum { MID_CELL_FIRST = 1, MID_CELL_LAST = 2 };
    int scale = face->canvas.frame->scale;
    bool is_fine = face->canvas.glyphs == GLYPHS_UNICODE;
    int height = nearest_quarter(SPECTRUM_SPRITE_PIXELS, scale, PIXELS_DOWN, 1);
    int left = nearest_quarter(x, scale, PIXELS_ACROSS, is_fine ? 1 : 2);
    int top = nearest_quarter(y, scale, PIXELS_DOWN, is_fine || height == 1 ? 1 : 2);
    int line = y % SPECTRUM_CELL_PIXELS;
    struct vector cell = {face->canvas.area.column + left / 2, spectrum_cell(face, x, y).y};
    /* One glyph stands half way down its cell, which gives a steep path an extra step. */
    if (is_fine && scale == STANDARD_SCALE && left % 2 == 0 && line >= MID_CELL_FIRST &&
        line <= MID_CELL_LAST)
        put_clashing(face, cell.x, cell.y, L'■', brush.ink);
    else
        plot_quarters(face, (struct box){span_from(left, 2 * height), span_from(top, height)},
                      brush);
}

void spectrum_spark(struct spectrum *face, struct vector pixel, int colour, bool is_faint)
{
    struct vector at = spectrum_eighths(face, pixel.x, pixel.y);
    int column = at.x / EIGHTHS;
    int row = at.y / EIGHTHS;
    if (at.y < 0 || !is_on_face(face, column, row))
        return;
    struct frame *frame = face->canvas.frame;
    struct cell under = frame->cells[row][column];
    int solid = face->canvas.glyphs == GLYPHS_UNICODE ? L'■' : ':';
    if (under.glyph == ' ' && under.paper == BLACK)
        frame_put(frame, column, row, is_faint ? L'•' : solid, ink(colour));
}

int spectrum_pixel_x(const struct frame *frame, int column)
{
    int from_edge = column - frame_scaled(frame, SPECTRUM_BORDER_COLUMNS);
    return (2 * from_edge + 1) * PIXELS_ACROSS / frame->scale;
}
