#include "framebuffer/dots.h"

enum { QUARTER_DOTS = DOTS_DOWN / 2 };

/* NULL outside the area. As unsigned, a negative place is a very large one. */
static inline struct cell *cell_at(const struct dots *dots, struct vector at)
{
    unsigned column = (unsigned)at.x / DOTS_ACROSS;
    unsigned row = (unsigned)at.y / DOTS_DOWN;
    if (column >= (unsigned)dots->area.columns || row >= (unsigned)dots->area.rows)
        return NULL;
    return &dots->frame
                ->cells[(unsigned)dots->area.row + row][(unsigned)dots->area.column + column];
}

static inline void put_glyph(const struct dots *dots, struct vector at, int glyph, int colour)
{
    struct cell *cell = cell_at(dots, at);
    if (cell)
        *cell = (struct cell){(uint16_t)glyph, (uint8_t)colour, BLACK};
}

static inline int quarter_of(struct vector at)
{
    return (at.y & QUARTER_DOTS ? LOWER_LEFT : UPPER_LEFT) << (at.x & 1);
}

/* The reverse of glyph_of_quarters, and 0 for any other glyph. */
static inline int quarters_in(int glyph)
{
    static const uint8_t quarters[] = {[L'▘' - L'▀'] = 1,  [L'▝' - L'▀'] = 2,  [0] = 3,
                                       [L'▖' - L'▀'] = 4,  [L'▌' - L'▀'] = 5,  [L'▞' - L'▀'] = 6,
                                       [L'▛' - L'▀'] = 7,  [L'▗' - L'▀'] = 8,  [L'▚' - L'▀'] = 9,
                                       [L'▐' - L'▀'] = 10, [L'▜' - L'▀'] = 11, [L'▄' - L'▀'] = 12,
                                       [L'▙' - L'▀'] = 13, [L'▟' - L'▀'] = 14, [L'█' - L'▀'] = 15};
    return glyph_is_block(glyph) ? quarters[glyph - L'▀'] : 0;
}

static inline void put_dot(const struct dots *dots, struct vector at, int colour)
{
    struct cell *cell = cell_at(dots, at);
    if (cell)
        put_glyph(dots, at, glyph_of_quarters(quarters_in(cell->glyph) | quarter_of(at)), colour);
}

static void put_braille(const struct dots *dots, struct vector at, int colour)
{
    struct cell *cell = cell_at(dots, at);
    if (!cell)
        return;
    int others = glyph_is_braille(cell->glyph) ? cell->glyph : GLYPH_BRAILLE;
    put_glyph(dots, at, others | glyph_braille_bit(at.x % DOTS_ACROSS, at.y % DOTS_DOWN), colour);
}

void dots_plot(const struct dots *dots, struct vector at, int colour)
{
    if (dots->glyphs == GLYPHS_UNICODE)
        put_dot(dots, at, colour);
    else
        put_glyph(dots, at, at.y % DOTS_DOWN < DOTS_DOWN / 2 ? '\'' : '.', colour);
}

static int letter_for_slope(struct vector along)
{
    if (abs(along.x) >= 2 * abs(along.y))
        return '-';
    if (abs(along.y) >= 2 * abs(along.x))
        return '|';
    return (along.x > 0) == (along.y > 0) ? '\\' : '/';
}

void dots_line(const struct dots *dots, struct vector from, struct vector to, enum stroke stroke,
               int colour)
{
    struct vector along = vector_minus(to, from);
    struct vector size = {abs(along.x), abs(along.y)};
    int letter = dots->glyphs != GLYPHS_UNICODE ? letter_for_slope(along) : 0;
    int steps = max_int(size.x, size.y);
    if (letter && stroke == STROKE_FAINT)
        stroke = STROKE_DOTTED;
    int spacing = stroke != STROKE_DOTTED ? 1 : letter ? 3 : 2 * QUARTER_DOTS;
    int until_dot = 0;
    /* Bresenham's method. */
    for (int error = size.x - size.y; steps >= 0; steps--) {
        if (until_dot-- == 0) {
            until_dot = spacing - 1;
            if (stroke == STROKE_FAINT)
                put_braille(dots, from, colour);
            else if (letter && stroke != STROKE_DOTTED)
                put_glyph(dots, from, letter, colour);
            else
                dots_plot(dots, from, colour);
            /* A quarter is two dots high already. */
            if (stroke == STROKE_THICK && !letter)
                put_dot(dots, (struct vector){from.x - 1, from.y}, colour);
        }
        int doubled = 2 * error;
        if (doubled >= -size.y) {
            error -= size.y;
            from.x += sign_of(along.x);
        }
        if (doubled <= size.x) {
            error += size.x;
            from.y += sign_of(along.y);
        }
    }
}

void dots_ring(const struct dots *dots, struct vector centre, int radius, int count, int colour)
{
    for (int i = 0; i < count; i++) {
        /* Twice the size, less once the size, rounds to the nearest dot. */
        struct vector twice = vector_toward(i * FULL_TURN / count, 2 * radius);
        struct vector offset = vector_minus(twice, vector_scaled(twice, 1, 2));
        dots_plot(dots, vector_plus(centre, offset), colour);
    }
}

/* The middle of one of a shape's `count` rows or columns, in the shape's own measure. */
static inline int middle_of(int index, int count)
{
    return (2 * index + 1 - count) * SHAPE_RADIUS / count;
}

static void fill_with_letter(const struct dots *dots, struct vector centre, int diameter,
                             const struct shape *shape, int colour)
{
    int columns = diameter / DOTS_ACROSS | 1;
    int rows = (diameter + DOTS_DOWN / 2) / DOTS_DOWN;
    struct vector corner = {centre.x - columns / 2 * DOTS_ACROSS,
                            centre.y - (rows - 1) * DOTS_DOWN / 2};
    for (int row = 0; rows > 1 && row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (shape->covers(middle_of(column, columns), middle_of(row, rows)))
                put_glyph(
                    dots,
                    vector_plus(corner, (struct vector){column * DOTS_ACROSS, row * DOTS_DOWN}),
                    shape->letters[strlen(shape->letters) / 2], colour);
}

void dots_shape(const struct dots *dots, struct vector centre, int diameter,
                const struct shape *shape, int colour)
{
    if (dots->glyphs != GLYPHS_UNICODE) {
        fill_with_letter(dots, centre, diameter, shape, colour);
        dots_text(dots, centre, shape->letters, colour);
        return;
    }
    int rows = (diameter + 1) / QUARTER_DOTS;
    for (int row = 0; row < rows; row++) {
        struct vector at = {centre.x - diameter / 2, centre.y + 1 - rows + row * QUARTER_DOTS};
        int y = middle_of(row, rows);
        for (int column = 0; column < diameter; column++, at.x++) {
            struct cell *cell = cell_at(dots, at);
            if (!cell || !shape->covers(middle_of(column, diameter), y))
                continue;
            /* What lies under it would take its ink and spoil its outline. */
            if (cell->ink != colour)
                cell->glyph = ' ';
            put_dot(dots, at, colour);
        }
    }
}

void dots_text(const struct dots *dots, struct vector centre, const char *text, int colour)
{
    const struct area *area = &dots->area;
    int columns = min_int(frame_text_columns(text), area->columns);
    int column = clamp_int(centre.x / DOTS_ACROSS - columns / 2, 0, area->columns - columns);
    int row = clamp_int(centre.y / DOTS_DOWN, 0, area->rows - 1);
    frame_clipped(dots->frame, area->column + column, area->row + row, columns, ink(colour), text);
}

void dots_box(const struct dots *dots, struct box box, enum border border, int colour)
{
    enum { FIRST_CORNER, ACROSS = 4, DOWN };
    static const wchar_t *const pieces[][2] = {
        [BORDER_LIGHT] = {L"┌┐└┘─│", L"++++.:"},
        [BORDER_HEAVY] = {L"┏┓┗┛━┃", L"++++~!"},
        [BORDER_DOUBLE] = {L"╔╗╚╝═║", L"####=#"},
    };
    const wchar_t *piece = pieces[border][dots->glyphs != GLYPHS_UNICODE];
    for (int x = box.x.first; x < box.x.last; x += DOTS_ACROSS) {
        put_glyph(dots, (struct vector){x, box.y.first}, (int)piece[ACROSS], colour);
        put_glyph(dots, (struct vector){x, box.y.last}, (int)piece[ACROSS], colour);
    }
    for (int y = box.y.first; y < box.y.last; y += DOTS_DOWN) {
        put_glyph(dots, (struct vector){box.x.first, y}, (int)piece[DOWN], colour);
        put_glyph(dots, (struct vector){box.x.last, y}, (int)piece[DOWN], colour);
    }
    for (int corner = FIRST_CORNER; corner < ACROSS; corner++) {
        struct vector at = {corner % 2 ? box.x.last : box.x.first,
                            corner / 2 ? box.y.last : box.y.first};
        put_glyph(dots, at, (int)piece[corner], colour);
    }
}
