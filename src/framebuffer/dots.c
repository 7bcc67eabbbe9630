#include "framebuffer/dots.h"

enum { BRAILLE_DOTS = 0xff };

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

static inline int bit_of(struct vector at)
{
    return glyph_braille_bit(at.x & (DOTS_ACROSS - 1), at.y & (DOTS_DOWN - 1));
}

static inline void put_bits(const struct dots *dots, struct vector at, int bits, int colour)
{
    struct cell *cell = cell_at(dots, at);
    if (!cell)
        return;
    int others = (cell->glyph & ~BRAILLE_DOTS) == GLYPH_BRAILLE ? cell->glyph : GLYPH_BRAILLE;
    *cell = (struct cell){(uint16_t)(others | bits), (uint8_t)colour, BLACK};
}

static inline void put_dot(const struct dots *dots, struct vector at, int colour)
{
    put_bits(dots, at, bit_of(at), colour);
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
    int until_dot = 0;
    /* Bresenham's method. */
    for (int error = size.x - size.y; steps >= 0; steps--) {
        if (until_dot-- == 0) {
            until_dot = (int)stroke - 1;
            if (stroke != STROKE_SOLID)
                dots_plot(dots, from, colour);
            else if (letter)
                put_glyph(dots, from, letter, colour);
            else
                put_dot(dots, from, colour);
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

void dots_shape(const struct dots *dots, struct vector centre, const struct shape *shape,
                int colour)
{
    if (dots->glyphs != GLYPHS_UNICODE || !shape->rows[0]) {
        dots_text(dots, centre, shape->letters, colour);
        return;
    }
    int height = 0;
    while (shape->rows[height])
        height++;
    int left = centre.x - (int)strlen(shape->rows[0]) / 2;
    for (int y = 0; y < height; y++) {
        struct vector at = {left, centre.y - height / 2 + y};
        int bits = 0;
        for (const char *mark = shape->rows[y]; *mark; mark++, at.x++) {
            bits |= *mark == '#' ? bit_of(at) : 0;
            bool cell_ends = (at.x & 1) || !mark[1];
            if (bits && cell_ends) {
                put_bits(dots, at, bits, colour);
                bits = 0;
            }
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
