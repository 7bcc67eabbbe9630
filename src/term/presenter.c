#include "term/presenter.h"

#include "term/palette.h"
#include "term/terminfo.h"

/* Typical sizes of what ncurses sends. */
enum { MOVE_BYTES = 6, COLOUR_BYTES = 6, SCROLL_BYTES = 28, ERASED_RUN = 8 };

static SCREEN *screen;
static struct frame shown;
static bool faded[FRAME_ROWS][FRAME_COLUMNS]; /* painted without its ink colour */
static int waited[FRAME_ROWS];                /* paints that have passed the row over */
static bool forgotten;

static int left_margin(void)
{
    return (COLS - FRAME_COLUMNS) / 2;
}

static int top_margin(void)
{
    return (LINES - FRAME_ROWS) / 2;
}

bool presenter_open(const char *type, bool needs_colour, FILE *out)
{
    use_env(FALSE); /* LINES and COLUMNS are often stale */
    use_tioctl(TRUE);
    type = terminfo_choose(type, needs_colour, fileno(out));
    screen = type ? newterm(type, out, stdin) : NULL;
    if (!screen)
        return false;
    terminfo_trim();
    raw();
    noecho();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    if (has_colors()) {
        start_color();
        use_default_colors();
    }
    /* Until it has been through this once, ncurses makes a write of every cursor move. */
    refresh();
    endwin();
    presenter_return();
    return true;
}

void presenter_leave(void)
{
    curs_set(1);
    endwin();
}

void presenter_return(void)
{
    erase();
    refresh();
    curs_set(0);
    presenter_forget();
}

void presenter_close(void)
{
    presenter_leave();
    delscreen(screen);
}

bool presenter_has_colour(void)
{
    return has_colors();
}

void presenter_resize(int columns, int rows)
{
    resize_term(rows, columns);
    presenter_forget();
}

bool presenter_fits(void)
{
    return COLS >= FRAME_COLUMNS && LINES >= FRAME_ROWS;
}

void presenter_locate(int *column, int *row)
{
    *column = clamp_int(*column - left_margin(), 0, FRAME_COLUMNS - 1);
    *row = clamp_int(*row - top_margin(), 0, FRAME_ROWS - 1);
}

void presenter_forget(void)
{
    frame_clear(&shown);
    memset(faded, 0, sizeof faded);
    palette_reset();
    erase();
    clearok(curscr, TRUE);
    forgotten = true;
}

void presenter_restore_colours(void)
{
    for (int row = 0; row < FRAME_ROWS; row++)
        for (int column = 0; column < FRAME_COLUMNS; column++)
            if (faded[row][column])
                shown.cells[row][column].glyph = 0;
}

static struct painted ask_for_room(void)
{
    if (!forgotten)
        return (struct painted){0, true};
    forgotten = false;
    mvprintw(max_int(LINES / 2 - 1, 0), max_int((COLS - 36) / 2, 0),
             "Needs %dx%d; this window is %dx%d.", FRAME_COLUMNS, FRAME_ROWS, COLS, LINES);
    refresh();
    return (struct painted){FRAME_COLUMNS, true};
}

/* ncurses finds the scroll again for itself, from the lines that it has seen before. */
static int follow_scroll(struct scroll wanted)
{
    struct scroll was = shown.scroll;
    int64_t distance = wanted.position - was.position;
    shown.scroll = wanted;
    idlok(stdscr, wanted.rows > 0);
    if (wanted.first_row != was.first_row || wanted.rows != was.rows || distance <= 0 ||
        distance > wanted.rows / 2)
        return 0;
    int first = wanted.first_row;
    int kept = wanted.rows - (int)distance;
    memmove(shown.cells[first], shown.cells[first + distance],
            (size_t)kept * sizeof shown.cells[0]);
    memmove(faded[first], faded[first + distance], (size_t)kept * sizeof faded[0]);
    frame_fill(&shown, (struct area){0, first + kept, FRAME_COLUMNS, (int)distance}, ' ',
               ink(WHITE));

    setscrreg(top_margin() + first, top_margin() + first + wanted.rows - 1);
    scrollok(stdscr, TRUE);
    scrl((int)distance);
    scrollok(stdscr, FALSE);
    return SCROLL_BYTES;
}

static bool same(struct cell a, struct cell b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool is_blank(struct cell cell)
{
    return cell.glyph == ' ' && cell.paper == BLACK;
}

static struct cell as_sent(struct cell cell, const struct look *look)
{
    if (look->lean && cell.paper == BLACK)
        cell.ink = WHITE;
    return cell;
}

static int row_bytes(const struct cell *cells, const struct cell *before, const struct look *look)
{
    int bytes = 0;
    int repeats = 0;
    struct cell last = {' ', WHITE, BLACK};
    for (int column = 0, next = -1; column < FRAME_COLUMNS; column++) {
        if (same(cells[column], before[column]))
            continue;
        struct cell cell = as_sent(cells[column], look);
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

/* A space looks the same in any ink, so one that erases can keep its neighbour's and save a change.
 */
static uint8_t first_changed_ink(const struct cell *cells, const struct cell *before,
                                 const struct look *look)
{
    for (int column = 0; column < FRAME_COLUMNS; column++)
        if (cells[column].glyph != ' ' && !same(cells[column], before[column]))
            return as_sent(cells[column], look).ink;
    return WHITE;
}

/* Fonts let a block spill a pixel into the next cells, and xterm leaves it there when the block
 * goes. */
static bool has_speck(const struct cell *cells, const struct cell *before, int column)
{
    if (!is_blank(cells[column]) || !is_blank(before[column]))
        return false;
    for (int beside = max_int(column - 1, 0); beside <= min_int(column + 1, FRAME_COLUMNS - 1);
         beside++)
        if (glyph_is_block(before[beside].glyph) && is_blank(cells[beside]))
            return true;
    return false;
}

/* ncurses crosses a short gap between changes by writing its spaces again, in their own ink. */
static bool is_in_short_gap(const struct cell *cells, const struct cell *before, int column,
                            int last_changed)
{
    enum { SHORT_GAP = 5 };
    for (; column <= min_int(last_changed + SHORT_GAP + 1, FRAME_COLUMNS - 1); column++) {
        if (!same(cells[column], before[column]))
            return true;
        if (!is_blank(cells[column]))
            return false;
    }
    return false;
}

static void paint_row(int row, const struct cell *cells, const struct look *look)
{
    static const chtype speck = '?';
    const struct cell *before = shown.cells[row];
    int screen_row = top_margin() + row;
    int first_column = left_margin();
    bool wipes = !look->lean && look->glyphs != GLYPHS_ASCII;
    struct cell last = {' ', first_changed_ink(cells, before, look), BLACK};
    for (int column = 0, last_changed = -FRAME_COLUMNS; column < FRAME_COLUMNS; column++) {
        if (!same(cells[column], before[column]))
            last_changed = column;
        else if (wipes && has_speck(cells, before, column))
            mvwaddchnstr(curscr, screen_row, first_column + column, &speck, 1);
        else if (!is_in_short_gap(cells, before, column, last_changed))
            continue;
        struct cell cell = as_sent(cells[column], look);
        faded[row][column] = !same(cell, cells[column]);
        if (cell.glyph == ' ' && cell.paper == last.paper)
            cell.ink = last.ink % FLASH;
        last = cell;
        cchar_t dressed = palette_dress(cell, look);
        mvadd_wchnstr(screen_row, first_column + column, &dressed, 1);
    }
    memcpy(shown.cells[row], cells, sizeof shown.cells[row]);
    waited[row] = 0;
}

/* Small changes are the moving things, so they go first; but no row waits for ever. */
static int most_urgent(const int bytes[FRAME_ROWS])
{
    int best = -1;
    for (int row = 0; row < FRAME_ROWS; row++)
        if (bytes[row] &&
            (best < 0 || bytes[row] * (waited[best] + 1) < bytes[best] * (waited[row] + 1)))
            best = row;
    return best;
}

struct painted presenter_paint(const struct frame *frame, const struct look *look, int allowance)
{
    if (!presenter_fits())
        return ask_for_room();
    struct painted painted = {follow_scroll(frame->scroll) + (forgotten ? MOVE_BYTES : 0), true};
    int bytes[FRAME_ROWS] = {0};
    for (int row = 0; row < FRAME_ROWS; row++)
        if (memcmp(frame->cells[row], shown.cells[row], sizeof shown.cells[row]) != 0)
            bytes[row] = row_bytes(frame->cells[row], shown.cells[row], look);

    for (int row; (row = most_urgent(bytes)) >= 0; bytes[row] = 0) {
        if (painted.bytes < allowance) {
            painted.bytes += bytes[row];
            paint_row(row, frame->cells[row], look);
        } else {
            painted.complete = false;
            waited[row]++;
        }
    }
    if (painted.bytes)
        refresh();
    forgotten = false;
    return painted;
}
