/* The figures are from `overscan cast` of 20 piloted seconds of each first and last level. */
#include "term/ncurses_tricks.h"

#include "framebuffer/letters.h"

enum {
    MOVE_BYTES = 6,
    SHADE_BYTES = 6,
    TINT_BYTES = 11,
    SCROLL_BYTES = 28,
    ERASED_RUN = 8,
    SHORT_GAP = 5
};

void tricks_prepare(void)
{
    /* On exit this would undo the user's own palette. tigetstr gives the string that is used. */
    char *reset_palette = tigetstr("oc");
    if (reset_palette)
        *reset_palette = '\0';

    /* Until it has been through this, ncurses writes at every cursor move: 4 times the writes. */
    refresh();
    endwin();
}

/* ncurses finds a scroll by itself, but without this hint the cave takes 15 to 41% more bytes. */
int tricks_scroll(int first_row, int rows, int distance)
{
    setscrreg(first_row, first_row + rows - 1);
    scrollok(stdscr, TRUE);
    scrl(distance);
    scrollok(stdscr, FALSE);
    return SCROLL_BYTES;
}

static bool same(struct cell a, struct cell b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* The first changed column from this one on, or the row's end. Most of a row keeps still. */
static int next_change(const struct row_change *change, int column)
{
    enum { STRIDE = 4 };
    while (column + STRIDE <= change->columns &&
           memcmp(change->cells + column, change->before + column, STRIDE * sizeof(struct cell)) ==
               0)
        column += STRIDE;
    while (column < change->columns && same(change->cells[column], change->before[column]))
        column++;
    return column;
}

static struct cell as_sent(struct cell cell, const struct look *look)
{
    if (look->lean && cell.paper == BLACK)
        cell.ink = WHITE;
    return cell;
}

static int colour_bytes(int colour, int last, int plain)
{
    return colour >= FIRST_TINT ? TINT_BYTES : colour != plain || last != plain ? SHADE_BYTES : 0;
}

/* When either colour of a pair changes, ncurses sends both. */
static int pen_bytes(struct cell cell, struct cell last, const struct look *look)
{
    if (!look->colour)
        return (cell.paper == BLACK) != (last.paper == BLACK) ? SHADE_BYTES : 0;
    if (cell.ink == last.ink && cell.paper == last.paper)
        return 0;
    return colour_bytes(cell.ink, last.ink, WHITE) + colour_bytes(cell.paper, last.paper, BLACK);
}

/*
 * Pacing needs the size before it is sent, and ncurses never tells it. This is within a tenth.
 * Moves make up to 52% of it, inks 28% and papers 7%; long runs of spaces would add 8%.
 */
int tricks_row_bytes(const struct row_change *change, const struct look *look)
{
    int bytes = 0;
    int repeats = 0;
    struct cell last = {' ', WHITE, BLACK};
    for (int column = next_change(change, 0), next = -1; column < change->columns;
         column = next_change(change, next)) {
        struct cell cell = as_sent(change->cells[column], look);
        if (cell.glyph == ' ' && cell.paper == last.paper)
            cell.ink = last.ink;
        repeats = column == next && same(cell, last) && cell.glyph == ' ' ? repeats + 1 : 0;
        bytes += column == next ? 0 : MOVE_BYTES;
        bytes += pen_bytes(cell, last, look);
        bytes += repeats > ERASED_RUN                                ? 0
                 : cell.glyph < 0x80 || look->glyphs == GLYPHS_ASCII ? 1
                                                                     : 3;
        last = cell;
        next = column + 1;
    }
    return bytes;
}

static bool is_blank(struct cell cell)
{
    return cell.glyph == ' ' && cell.paper == BLACK;
}

/*
 * Fonts let a block spill a pixel into the next cells, and xterm leaves it there when the block
 * goes. Wiping such specks takes up to 9% of Brick Bash's bytes, and 1% of the others'.
 */
static bool has_speck(const struct row_change *change, int column)
{
    if (!is_blank(change->cells[column]) || !is_blank(change->before[column]))
        return false;
    for (int beside = max_int(column - 1, 0); beside <= min_int(column + 1, change->columns - 1);
         beside++)
        if (glyph_is_block(change->before[beside].glyph) &&
            !same(change->before[beside], change->cells[beside]))
            return true;
    return false;
}

/* ncurses crosses a short gap by writing its spaces again. Inking those too saves up to 7%. */
static bool is_short_gap(const struct row_change *change, int first, int end)
{
    if (first == 0 || end == change->columns || end - first > SHORT_GAP)
        return false;
    while (first < end && is_blank(change->cells[first]))
        first++;
    return first == end;
}

static int first_ink_sent(const struct row_change *change, const struct look *look)
{
    int column = next_change(change, 0);
    while (column < change->columns && change->cells[column].glyph == ' ')
        column = next_change(change, column + 1);
    return column < change->columns ? as_sent(change->cells[column], look).ink : WHITE;
}

/* A space looks the same in any ink, so it takes its neighbour's. That saves up to 13%. */
static void put_cell(int row, int column, struct cell cell, struct cell *last,
                     const struct look *look)
{
    cell = as_sent(cell, look);
    if (cell.glyph == GLYPH_RIGHT_HALF && look->glyphs != GLYPHS_ASCII)
        return;
    if (cell.glyph == ' ' && cell.paper == last->paper)
        cell.ink = last->ink;
    *last = cell;
    mvadd_wchnstr(row, column, palette_dress(cell, look), 1);
}

void tricks_put_row(int row, int left, const struct row_change *change, const struct look *look)
{
    static const chtype speck = '?';
    bool wipes = !look->lean && look->glyphs != GLYPHS_ASCII;
    struct cell last = {' ', (uint8_t)first_ink_sent(change, look), BLACK};
    for (int first = 0, end; first < change->columns; first = end + 1) {
        end = next_change(change, first); /* of the cells that keep still */
        bool is_crossed = is_short_gap(change, first, end);
        for (int column = first; column < end; column++) {
            if (!is_crossed && column > first)
                column = end - 1; /* only the two ends can have a speck */
            bool is_wiped = wipes && has_speck(change, column);
            if (is_wiped)
                mvwaddchnstr(curscr, row, left + column, &speck, 1);
            if (is_wiped || is_crossed)
                put_cell(row, left + column, change->cells[column], &last, look);
        }
        if (end < change->columns)
            put_cell(row, left + end, change->cells[end], &last, look);
    }
}
