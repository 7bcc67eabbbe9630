/* The figures are from `overscan cast` of 20 piloted seconds of each first and last level. */
#include "term/ncurses_tricks.h"

#include "framebuffer/letters.h"

enum { MOVE_BYTES = 6, COLOUR_BYTES = 6, SCROLL_BYTES = 28, ERASED_RUN = 8, SHORT_GAP = 5 };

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

static struct cell as_sent(struct cell cell, const struct look *look)
{
    if (look->lean && cell.paper == BLACK)
        cell.ink = WHITE;
    return cell;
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
    for (int column = 0, next = -1; column < change->columns; column++) {
        if (same(change->cells[column], change->before[column]))
            continue;
        struct cell cell = as_sent(change->cells[column], look);
        repeats = column == next && same(cell, last) && cell.glyph == ' ' ? repeats + 1 : 0;
        bytes += column == next ? 0 : MOVE_BYTES;
        bytes += look->colour && cell.ink != last.ink ? COLOUR_BYTES : 0;
        bytes += cell.paper != last.paper ? COLOUR_BYTES : 0;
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
        if (glyph_is_block(change->before[beside].glyph) && is_blank(change->cells[beside]))
            return true;
    return false;
}

/* ncurses crosses a short gap by writing its spaces again. Inking those too saves up to 7%. */
static bool is_in_short_gap(const struct row_change *change, int column, int last_changed)
{
    for (; column <= min_int(last_changed + SHORT_GAP + 1, change->columns - 1); column++) {
        if (!same(change->cells[column], change->before[column]))
            return true;
        if (!is_blank(change->cells[column]))
            return false;
    }
    return false;
}

/* A space looks the same in any ink, so it takes its neighbour's. That saves up to 13%. */
void tricks_put_row(int row, int left, const struct row_change *change, const struct look *look)
{
    static const chtype speck = '?';
    bool wipes = !look->lean && look->glyphs != GLYPHS_ASCII;
    struct cell last = {' ', WHITE, BLACK};
    for (int column = change->columns - 1; column >= 0;
         column--) /* to the first ink that is sent */
        if (change->cells[column].glyph != ' ' &&
            !same(change->cells[column], change->before[column]))
            last.ink = as_sent(change->cells[column], look).ink;
    for (int column = 0, last_changed = -change->columns; column < change->columns; column++) {
        if (!same(change->cells[column], change->before[column]))
            last_changed = column;
        else if (wipes && has_speck(change, column))
            mvwaddchnstr(curscr, row, left + column, &speck, 1);
        else if (!is_in_short_gap(change, column, last_changed))
            continue;
        struct cell cell = as_sent(change->cells[column], look);
        if (cell.glyph == GLYPH_RIGHT_HALF && look->glyphs != GLYPHS_ASCII)
            continue;
        if (cell.glyph == ' ' && cell.paper == last.paper)
            cell.ink = last.ink;
        last = cell;
        cchar_t dressed = palette_dress(cell, look);
        mvadd_wchnstr(row, left + column, &dressed, 1);
    }
}
