#include "term/presenter.h"

#include "framebuffer/letters.h"
#include "term/ncurses_tricks.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>
#undef columns /* a macro of term.h */

enum { CLEAR_BYTES = 6 };

static SCREEN *screen;
static struct frame shown;
static int waited[MOST_ROWS]; /* paints that have passed the row over */
static bool forgotten, has_colour;

static int left_margin(void)
{
    return (COLS - shown.columns) / 2;
}

static int top_margin(void)
{
    return (LINES - shown.rows) / 2;
}

static size_t row_size(void)
{
    return (size_t)shown.columns * sizeof(struct cell);
}

/* The decoder and the queries speak ANSI, which an older kind of terminal would print. */
static bool is_ansi(void)
{
    return clear_screen && cursor_address && strncmp(cursor_address, "\033[", 2) == 0;
}

/* A server often lacks the entry of a newer terminal, and those all imitate xterm. */
static const char *usable_type(const char *type, bool needs_colour, int fd)
{
    const char *const candidates[] = {type, "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        int found = 0;
        if (!candidates[i] || setupterm((NCURSES_CONST char *)candidates[i], fd, &found) != OK)
            continue;
        bool is_usable = is_ansi();
        bool coloured = max_colors > 0;
        del_curterm(cur_term);
        if (!is_usable)
            return NULL;
        if (coloured || !needs_colour || i > 0)
            return candidates[i];
    }
    return NULL;
}

/*
 * ncurses trusts these variables over the window. As inherited they are often stale, and a window
 * can claim a size that would take all the memory there is. Returns false if there is no window.
 */
static bool tell_size(int fd, struct winsize *size)
{
    enum { WIDEST = 1000, TALLEST = 500 };
    unsetenv("LINES");
    unsetenv("COLUMNS");
    if (ioctl(fd, TIOCGWINSZ, size) != 0 || !size->ws_col || !size->ws_row)
        return false;
    char number[8];
    size->ws_row = (unsigned short)min_int(size->ws_row, TALLEST);
    size->ws_col = (unsigned short)min_int(size->ws_col, WIDEST);
    snprintf(number, sizeof number, "%d", size->ws_row);
    setenv("LINES", number, 1);
    snprintf(number, sizeof number, "%d", size->ws_col);
    setenv("COLUMNS", number, 1);
    return true;
}

bool presenter_open(const char *type, bool needs_colour, FILE *out)
{
    tell_size(fileno(out), &(struct winsize){0});
    type = usable_type(type, needs_colour, fileno(out));
    screen = type ? newterm((NCURSES_CONST char *)type, out, stdin) : NULL;
    if (!screen)
        return false;
    raw();
    noecho();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    has_colour = has_colors() && start_color() == OK && use_default_colors() == OK;
    frame_fit(&shown, STANDARD_COLUMNS, STANDARD_ROWS);
    tricks_prepare();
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
    return has_colour;
}

void presenter_fit_window(void)
{
    struct winsize size;
    if (tell_size(fileno(stdout), &size))
        resize_term(size.ws_row, size.ws_col);
    presenter_forget();
}

int presenter_window_scale(void)
{
    int scale =
        min_int(COLS * STANDARD_SCALE / STANDARD_COLUMNS, LINES * STANDARD_SCALE / STANDARD_ROWS);
    return clamp_int(scale, STANDARD_SCALE, MOST_SCALE);
}

static void follow_size(const struct frame *frame)
{
    if (frame->columns == shown.columns && frame->rows == shown.rows)
        return;
    frame_fit(&shown, frame->columns, frame->rows);
    presenter_forget();
}

void presenter_fit_frame(struct frame *frame, int scale)
{
    frame_fit(frame, scale * STANDARD_COLUMNS / STANDARD_SCALE, LINES);
    follow_size(frame);
}

bool presenter_fits(void)
{
    return COLS >= STANDARD_COLUMNS && LINES >= LEAST_ROWS;
}

void presenter_locate(int *column, int *row)
{
    *column = clamp_int(*column - left_margin(), 0, shown.columns - 1);
    *row = clamp_int(*row - top_margin(), 0, shown.rows - 1);
}

void presenter_forget(void)
{
    frame_clear(&shown);
    memset(waited, 0, sizeof waited);
    setscrreg(0, LINES - 1);
    palette_reset();
    erase();
    clearok(curscr, TRUE);
    forgotten = true;
}

void presenter_restore_colours(const struct look *look)
{
    for (int row = 0; row < shown.rows; row++) {
        for (int column = 0; column < shown.columns; column++) {
            struct cell *cell = &shown.cells[row][column];
            cchar_t wanted = *palette_dress(*cell, look);
            cchar_t painted = wanted;
            mvin_wch(top_margin() + row, left_margin() + column, &painted);
            if (cell->glyph != ' ' && memcmp(&painted, &wanted, sizeof wanted) != 0)
                cell->glyph = 0;
        }
    }
}

static struct painted ask_for_room(void)
{
    if (!forgotten)
        return (struct painted){0, true};
    forgotten = false;
    mvprintw(max_int(LINES / 2 - 1, 0), max_int((COLS - 36) / 2, 0),
             "Needs %dx%d; this window is %dx%d.", STANDARD_COLUMNS, LEAST_ROWS, COLS, LINES);
    refresh();
    return (struct painted){STANDARD_COLUMNS, true};
}

static int follow_scroll(struct scroll wanted)
{
    struct scroll was = shown.scroll;
    int64_t distance = wanted.position - was.position;
    shown.scroll = wanted;
    bool scrolls = wanted.first_row == was.first_row && wanted.rows == was.rows && distance > 0 &&
                   distance <= wanted.rows / 2;
    idlok(stdscr, scrolls); /* with it ncurses hashes every changed line, in search of a scroll */
    if (!scrolls)
        return 0;
    int first = wanted.first_row;
    int kept = wanted.rows - (int)distance;
    for (int row = first; row < first + kept; row++)
        memcpy(shown.cells[row], shown.cells[row + distance], row_size());
    frame_fill(&shown, (struct area){0, first + kept, shown.columns, (int)distance}, ' ',
               ink(WHITE));
    return tricks_scroll(top_margin() + first, wanted.rows, (int)distance);
}

/* Small changes are the moving things, so they go first; but no row waits for ever. */
static int least_urgent(const int bytes[MOST_ROWS])
{
    int least = -1;
    for (int row = 0; row < shown.rows; row++)
        if (bytes[row] &&
            (least < 0 || bytes[row] * (waited[least] + 1) >= bytes[least] * (waited[row] + 1)))
            least = row;
    return least;
}

/* Half of a wide letter, whose other half has been drawn over, becomes a space. */
static void mend_wide_letters(struct cell *cells, int columns)
{
    for (int column = 0; column < columns; column++) {
        bool is_wide = letter_is_wide(cells[column].glyph);
        if (is_wide && column + 1 < columns && cells[column + 1].glyph == GLYPH_RIGHT_HALF)
            column++;
        else if (is_wide || cells[column].glyph == GLYPH_RIGHT_HALF)
            cells[column] = (struct cell){' ', WHITE, cells[column].paper};
    }
}

/*
 * Returns the bytes that it adds. ncurses has no way to put them in its own write. Nothing comes
 * between the two marks that could end or stop the program, as signals are only noted.
 */
static int send_changes(const struct look *look)
{
    static const char hold[] = "\033[?2026h";
    static const char show[] = "\033[?2026l";
    bool is_held = look->synchronized && look->smooth;
    wnoutrefresh(stdscr);
    ssize_t added = is_held ? write(STDOUT_FILENO, hold, strlen(hold)) : 0;
    doupdate();
    added += is_held ? write(STDOUT_FILENO, show, strlen(show)) : 0;
    return max_int((int)added, 0);
}

struct painted presenter_paint(struct frame *frame, const struct look *look, int allowance)
{
    if (!presenter_fits())
        return ask_for_room();
    follow_size(frame);
    struct painted painted = {follow_scroll(frame->scroll) + (forgotten ? CLEAR_BYTES : 0), true};
    int bytes[MOST_ROWS] = {0};
    struct row_change changes[MOST_ROWS];
    for (int row = 0; row < shown.rows; row++) {
        changes[row] = (struct row_change){frame->cells[row], shown.cells[row], shown.columns};
        if (memcmp(frame->cells[row], shown.cells[row], row_size()) == 0)
            continue;
        if (frame->has_wide_letters)
            mend_wide_letters(frame->cells[row], frame->columns);
        bytes[row] = tricks_row_bytes(&changes[row], look);
        painted.bytes += bytes[row];
    }

    for (int row; painted.bytes > allowance && (row = least_urgent(bytes)) >= 0 &&
                  painted.bytes - bytes[row] >= allowance;
         bytes[row] = 0) {
        painted.bytes -= bytes[row];
        painted.complete = false;
        waited[row]++;
    }
    for (int row = 0; row < shown.rows; row++) {
        if (!bytes[row])
            continue;
        tricks_put_row(top_margin() + row, left_margin(), &changes[row], look);
        memcpy(shown.cells[row], frame->cells[row], row_size());
        waited[row] = 0;
    }
    if (painted.bytes)
        painted.bytes += send_changes(look);
    forgotten = false;
    return painted;
}
