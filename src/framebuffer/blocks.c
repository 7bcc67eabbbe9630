#include "framebuffer/blocks.h"

/* The 8x8 parts of a cell: a byte to a line from the top, and in it a bit to each from the left. */
typedef uint64_t parts;

#define ALL_PARTS UINT64_MAX
#define EACH_LINE 0x0101010101010101U
#define TOP_LEFT 0x0f0f0f0fU

enum { BLOCK_COUNT = L'▟' - L'▀' + 1, MEMORY_BITS = 8 };

#define LOWER(lines) (ALL_PARTS << EIGHTHS * (EIGHTHS - (lines)))
#define LEFT(columns) (EACH_LINE * ((1U << (columns)) - 1))
#define QUARTERS(upper_left, upper_right, lower_left, lower_right) \
    ((parts)TOP_LEFT *                                             \
     ((upper_left) | (upper_right) << 4 | (parts)(lower_left) << 32 | (parts)(lower_right) << 36))

/* In Unicode's order. Shades have none, nor have the two thin bars, which many fonts lack. */
/* clang-format off */
static const parts shapes[BLOCK_COUNT] = {
    QUARTERS(1, 1, 0, 0), LOWER(1), LOWER(2), LOWER(3), LOWER(4), LOWER(5), LOWER(6), LOWER(7),
    ALL_PARTS, LEFT(7), LEFT(6), LEFT(5), LEFT(4), LEFT(3), LEFT(2), LEFT(1),
    QUARTERS(0, 1, 0, 1), 0, 0, 0, 0, 0, QUARTERS(0, 0, 1, 0), QUARTERS(0, 0, 0, 1),
    QUARTERS(1, 0, 0, 0), QUARTERS(1, 0, 1, 1), QUARTERS(1, 0, 0, 1), QUARTERS(1, 1, 1, 0),
    QUARTERS(1, 1, 0, 1), QUARTERS(0, 1, 0, 0), QUARTERS(0, 1, 1, 0), QUARTERS(0, 1, 1, 1),
};
/* clang-format on */

struct fit {
    parts wanted;
    uint16_t glyph;
    bool is_inverse;
};

static struct fit find_fit(parts wanted)
{
    struct fit best = {wanted, ' ', false};
    int least = __builtin_popcountll(wanted);
    for (int inverse = false; inverse <= true; inverse++) {
        for (int i = 0; i < BLOCK_COUNT; i++) {
            int wrong = __builtin_popcountll(shapes[i] ^ (inverse ? ~wanted : wanted));
            if (shapes[i] && wrong < least) {
                least = wrong;
                best = (struct fit){wanted, (uint16_t)(L'▀' + i), inverse};
            }
        }
    }
    return best;
}

/* A picture asks for the same few shapes again and again. */
static struct fit nearest_fit(parts wanted)
{
    static struct fit remembered[1 << MEMORY_BITS];
    struct fit *fit = &remembered[wanted * 0x9e3779b97f4a7c15U >> (64 - MEMORY_BITS)];
    if (fit->wanted != wanted)
        *fit = find_fit(wanted);
    return *fit;
}

/* A space is the cheapest glyph, but only ink can be the terminal's own white. */
static struct cell solid(int colour)
{
    return colour == WHITE ? (struct cell){L'█', WHITE, BLACK}
                           : (struct cell){' ', WHITE, (uint8_t)colour};
}

/* Of a cell's two colours, the one that has less left is lost. */
static struct cell painted_over(struct cell cell, parts covered, int colour)
{
    parts inked = glyph_is_block(cell.glyph) ? shapes[cell.glyph - L'▀'] : 0;
    parts kept_ink = cell.ink == colour ? 0 : inked & ~covered;
    parts kept_paper = cell.paper == colour ? 0 : ~inked & ~covered;
    if (!kept_ink && !kept_paper)
        return solid(colour);
    bool keeps_ink = kept_ink && __builtin_popcountll(kept_ink) > __builtin_popcountll(kept_paper);
    int other = keeps_ink ? cell.ink : cell.paper;
    parts wanted = ~(kept_ink | kept_paper);
    /* The terminal's own background is cheapest as paper. */
    struct fit fit = nearest_fit(colour == BLACK ? ~wanted : wanted);
    int front = colour == BLACK ? other : colour;
    int back = colour == BLACK ? BLACK : other;
    if (fit.glyph == ' ' || fit.glyph == L'█')
        return solid(fit.glyph == ' ' ? back : front);
    return fit.is_inverse ? (struct cell){fit.glyph, (uint8_t)back, (uint8_t)front}
                          : (struct cell){fit.glyph, (uint8_t)front, (uint8_t)back};
}

static void paint(const struct canvas *canvas, struct cell *cell, parts covered, int colour)
{
    if (covered != ALL_PARTS && canvas->glyphs == GLYPHS_UNICODE)
        *cell = painted_over(*cell, covered, colour);
    else if (covered == ALL_PARTS || __builtin_popcountll(covered) >= EIGHTHS * QUARTER)
        *cell = solid(colour);
}

static struct box clipped(const struct canvas *canvas, struct box box)
{
    const struct area *area = &canvas->area;
    return (struct box){{max_int(box.x.first, area->column * EIGHTHS),
                         min_int(box.x.last, (area->column + area->columns) * EIGHTHS - 1)},
                        {max_int(box.y.first, area->row * EIGHTHS),
                         min_int(box.y.last, (area->row + area->rows) * EIGHTHS - 1)}};
}

static struct span within_cell(struct span span, int cell)
{
    return (struct span){max_int(span.first - cell * EIGHTHS, 0),
                         min_int(span.last - cell * EIGHTHS, EIGHTHS - 1)};
}

void blocks_fill(const struct canvas *canvas, struct box eighths, int colour)
{
    struct box box = clipped(canvas, eighths);
    if (box.x.first > box.x.last || box.y.first > box.y.last)
        return;
    for (int row = box.y.first / EIGHTHS; row <= box.y.last / EIGHTHS; row++) {
        struct span down = within_cell(box.y, row);
        parts lines =
            LOWER(EIGHTHS - down.first) & ALL_PARTS >> EIGHTHS * (EIGHTHS - 1 - down.last);
        for (int column = box.x.first / EIGHTHS; column <= box.x.last / EIGHTHS; column++) {
            struct span across = within_cell(box.x, column);
            paint(canvas, &canvas->frame->cells[row][column],
                  lines & LEFT(across.last + 1) & ~LEFT(across.first), colour);
        }
    }
}

static int sprite_rows(const struct sprite *sprite)
{
    int rows = 0;
    while (sprite->rows[rows])
        rows++;
    return rows;
}

static struct span in_quarters(struct span eighths)
{
    enum { FAR_OFF = 1 << 20 }; /* so that places off the frame round the same way */
    int first = (eighths.first + FAR_OFF + QUARTER / 2) / QUARTER - FAR_OFF / QUARTER;
    return span_from(first, max_int((eighths.last + 1 - eighths.first + QUARTER / 2) / QUARTER, 1));
}

/* Which of a drawing's rows or columns shows at this place. Both halves round toward the edge. */
static int stretched(struct span span, int at, int count)
{
    int size = span.last + 1 - span.first;
    int from_edge = min_int(at - span.first, span.last - at);
    int index = (2 * from_edge + 1) * count / (2 * size);
    return from_edge == at - span.first ? index : count - 1 - index;
}

void blocks_sprite(const struct canvas *canvas, struct box eighths, const struct sprite *drawings,
                   struct sprite_colours colours)
{
    struct span across = in_quarters(eighths.x);
    struct span down = in_quarters(eighths.y);
    const struct sprite *sprite = drawings;
    while (sprite[1].rows[0] && (int)strlen(sprite[1].rows[0]) <= across.last + 1 - across.first &&
           sprite_rows(sprite + 1) <= down.last + 1 - down.first)
        sprite++;
    int columns = (int)strlen(sprite->rows[0]);
    int rows = sprite_rows(sprite);
    struct box box =
        clipped(canvas, (struct box){{across.first * QUARTER, (across.last + 1) * QUARTER - 1},
                                     {down.first * QUARTER, (down.last + 1) * QUARTER - 1}});
    for (int y = box.y.first / QUARTER; y * QUARTER <= box.y.last; y++) {
        const char *marks = sprite->rows[stretched(down, y, rows)];
        for (int x = box.x.first / QUARTER; x * QUARTER <= box.x.last; x++) {
            char mark = marks[stretched(across, x, columns)];
            if (mark == '#' || mark == '+')
                paint(canvas, &canvas->frame->cells[y / 2][x / 2],
                      (parts)TOP_LEFT << (x % 2 * QUARTER + y % 2 * QUARTER * EIGHTHS),
                      mark == '#' ? colours.main : colours.trim);
        }
    }
}
