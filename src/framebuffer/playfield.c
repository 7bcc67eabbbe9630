#include "framebuffer/playfield.h"

static int floor_of(int length, int unit)
{
    return (length < 0 ? length - unit + 1 : length) / unit;
}

/* Boxes that meet get cells that meet. */
static struct span cells_of(struct span eighths)
{
    return (struct span){floor_of(eighths.first, EIGHTHS), floor_of(eighths.last + 1, EIGHTHS) - 1};
}

static void put(const struct playfield *face, int column, int line, int glyph, struct pen pen)
{
    const struct area *area = &face->canvas.area;
    if (line >= area->row && line < area->row + area->rows)
        frame_put(face->canvas.frame, column, line, glyph, pen);
}

struct box playfield_box(const struct playfield *face, struct span clocks, struct span rows)
{
    const struct frame *frame = face->canvas.frame;
    return (struct box){
        {playfield_clocks(frame, clocks.first), playfield_clocks(frame, clocks.last + 1) - 1},
        {face->top + playfield_rows(frame, rows.first),
         face->top + playfield_rows(frame, rows.last + 1) - 1}};
}

struct box playfield_tile(const struct playfield *face, int column, int row)
{
    return playfield_box(face, span_from(column * CLOCKS_PER_TILE, CLOCKS_PER_TILE),
                         span_from(row, 1));
}

int playfield_row_at(const struct playfield *face, int line)
{
    return floor_of((line + 1) * EIGHTHS - 1 - face->top, playfield_rows(face->canvas.frame, 1));
}

int playfield_line_of(struct box eighths)
{
    return floor_of(eighths.y.first + eighths.y.last, 2 * EIGHTHS);
}

/* The whole cells of a run are all alike, so one is painted and the rest are copied. */
static void fill_run(const struct playfield *face, struct box run, int colour)
{
    struct span cells = cells_of(run.x);
    int left = cells.first * EIGHTHS;
    int right = (cells.last + 1) * EIGHTHS;
    if (face->is_fine && run.x.first > left) {
        blocks_fill(&face->canvas, (struct box){{run.x.first, left + EIGHTHS - 1}, run.y}, colour);
        cells.first++;
    }
    if (face->is_fine && run.x.last >= right)
        blocks_fill(&face->canvas, (struct box){{right, run.x.last}, run.y}, colour);
    blocks_fill(&face->canvas, (struct box){span_from(cells.first * EIGHTHS, EIGHTHS), run.y},
                colour);
    struct cell *line = face->canvas.frame->cells[run.y.first / EIGHTHS];
    struct cell painted = line[cells.first];
    for (int column = cells.first + 1; column <= cells.last; column++)
        line[column] = painted;
}

static void fill_runs(const struct playfield *face, tiles set, struct span down, int colour)
{
    int width = playfield_clocks(face->canvas.frame, CLOCKS_PER_TILE);
    while (set) {
        int first = tiles_first(set);
        int count = tiles_first(~(set >> first));
        fill_run(face, (struct box){span_from(first * width, count * width), down}, colour);
        set &= ~tiles_between(first, first + count - 1);
    }
}

void playfield_walls(const struct playfield *face, int line, tiles above, tiles own, int colour)
{
    struct span whole = span_from(line * EIGHTHS, EIGHTHS);
    int edge = playfield_tile(face, 0, playfield_row_at(face, line)).y.first;
    if (!face->is_fine || edge <= whole.first)
        above = own;
    fill_runs(face, above & own, whole, colour);
    fill_runs(face, above & ~own, (struct span){whole.first, edge - 1}, colour);
    fill_runs(face, own & ~above, (struct span){edge, whole.last}, colour);
}

void playfield_fill(const struct playfield *face, int row, tiles set, int glyph, struct pen pen)
{
    for (; set; set &= set - 1) {
        struct box tile = playfield_tile(face, tiles_first(set), row);
        struct span across = cells_of(tile.x);
        for (int column = across.first; column <= across.last; column++)
            put(face, column, playfield_line_of(tile), glyph, pen);
    }
}

/* Which of so many letters or lines shows in a cell. Both halves round alike, to keep symmetry. */
static int stretched(struct span cells, int at, int count)
{
    int from_edge = min_int(at - cells.first, cells.last - at);
    int index = (2 * from_edge + 1) * count / (2 * (cells.last + 1 - cells.first));
    return from_edge == at - cells.first ? index : count - 1 - index;
}

void playfield_letters(const struct playfield *face, struct box eighths,
                       const wchar_t *const *lines, struct pen pen)
{
    struct span across = cells_of(eighths.x);
    struct span down = cells_of(eighths.y);
    int count = 0;
    while (lines[count])
        count++;
    for (int line = down.first; line <= down.last; line++) {
        const wchar_t *letters = lines[stretched(down, line, count)];
        for (int column = across.first; letters && column <= across.last; column++) {
            wchar_t letter = letters[stretched(across, column, (int)wcslen(letters))];
            if (letter != ' ')
                put(face, column, line, (int)letter, pen);
        }
    }
}
