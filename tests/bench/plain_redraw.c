/*
 * plain_redraw SCRIPT [naive]
 *
 * Writes a script's frames as a plain ncurses program would: a colour pair for each ink and paper,
 * no default colours, every cell erased and drawn again for each frame.
 *
 * Those frames still have two savings of ours: there are only 30 to 36 a second, and the cave has a
 * depth gauge by which ncurses finds its scroll. `naive` draws at every tick, without the gauge.
 */
#include "match/runner.h"
#include "term/offscreen.h"

#include <curses.h>

enum { SHADES = 2 * BRIGHT, GAUGE_COLUMNS = 7 };

static short colour_of(int shade)
{
    static const short hues[] = {COLOR_BLACK, COLOR_BLUE, COLOR_RED,    COLOR_MAGENTA,
                                 COLOR_GREEN, COLOR_CYAN, COLOR_YELLOW, COLOR_WHITE};
    return (short)(hues[shade % BRIGHT] + (shade & BRIGHT));
}

static short pair_of(int shade, int paper)
{
    return (short)(1 + shade % SHADES * SHADES + paper % SHADES);
}

static void redraw(const struct match *match, bool naive)
{
    struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    match_draw(match, (struct view){.glyphs = GLYPHS_UNICODE, .colour = true}, &frame);
    if (naive)
        frame_fill(&frame,
                   (struct area){0, frame.scroll.first_row, GAUGE_COLUMNS, frame.scroll.rows}, ' ',
                   ink(WHITE));
    erase();
    for (int row = 0; row < STANDARD_ROWS; row++) {
        for (int column = 0; column < STANDARD_COLUMNS; column++) {
            struct cell cell = frame.cells[row][column];
            cchar_t dressed;
            setcchar(&dressed, (wchar_t[]){(wchar_t)cell.glyph, L'\0'}, A_NORMAL,
                     pair_of(cell.ink, cell.paper), NULL);
            mvadd_wch(row, column, &dressed);
        }
    }
    refresh();
}

int main(int argc, char **argv)
{
    static const struct choices no_choices;
    text_use_utf8();
    use_env(FALSE);
    struct runner *runner = runner_open(argc > 1 ? argv[1] : NULL, &no_choices);
    if (runner_next(runner, 1) != STEP_BEGIN || !newterm(OFFSCREEN_TERMINAL, stdout, stdin))
        return OUTCOME_ERROR;
    curs_set(0);
    start_color();
    for (int shade = 0; shade < SHADES; shade++)
        for (int paper = 0; paper < SHADES; paper++)
            init_pair(pair_of(shade, paper), colour_of(shade), colour_of(paper));

    const struct setup *setup = &runner->match.setup;
    struct scheduler scheduler;
    bool naive = argc > 2;
    nanos clock = 0;
    scheduler_start(&scheduler, setup_tick_period(setup), setup->game->frames_per_second, clock);
    enum step step;
    while ((step = runner_next(runner, 1)) == STEP_CONTROLS) {
        clock += scheduler.period;
        if (naive || scheduler_take_frame(&scheduler, clock))
            redraw(&runner->match, naive);
    }
    endwin();
    runner_close(runner);
    return (int)runner_outcome(step);
}
