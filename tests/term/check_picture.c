/* What a terminal shows: the picture's size and place, whole frames, and letters of any width. */
#include "support/pty_games.h"

#include "base/rng.h"
#include "framebuffer/letters.h"
#include "term/presenter.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define HOLD "\033[?2026h"
#define SHOW "\033[?2026l"

static const struct look look = {.glyphs = GLYPHS_UNICODE, .colour = true};
static struct frame frame;
static struct emulator emulator;
static int master;

static void open_window(int columns, int rows)
{
    master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    int slave = open(ptsname(master), O_RDWR | O_NOCTTY);
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    ck_assert(ioctl(slave, TIOCSWINSZ, &size) == 0 && dup2(slave, STDOUT_FILENO) >= 0);
    emulator_open(&emulator, (struct pose){.columns = columns, .rows = rows});
    ck_assert(presenter_open("xterm-256color", true, stdout));
    presenter_fit_frame(&frame, presenter_window_scale());
}

/* A NUL follows the paint, to show when all of it has come through. */
static void paint(void)
{
    presenter_paint(&frame, &look, INT32_MAX);
    ck_assert(write(STDOUT_FILENO, "", 1) == 1);
    struct text sent = {0};
    for (char byte; read(master, &byte, 1) == 1 && byte;)
        text_add_char(&sent, byte);
    emulator_feed(&emulator, text_string(&sent), sent.length);
    text_free(&sent);
}

static void assert_row_is_shown(int row)
{
    for (int column = 0; column < frame.columns; column++) {
        int glyph = frame.cells[row][column].glyph;
        if (glyph == GLYPH_RIGHT_HALF)
            continue;
        wchar_t wanted[SPELLING_SIZE];
        letter_spell(glyph, wanted);
        VTermScreenCell cell = emulator_cell(&emulator, column, row);
        ck_assert_int_eq(cell.chars[0] ? cell.chars[0] : ' ', wanted[0]);
        if (column < frame.columns - 1) /* where libvterm drops the marks */
            ck_assert_int_eq(cell.chars[0] ? cell.chars[1] : 0, wanted[1]);
    }
}

START_TEST(letters_of_any_width_may_be_drawn_over_each_other)
{
    static const char *const words[] = {"山田", "太郎さん", "e\u0301a\u0308", "x", " ", "█"};
    struct rng rng = {1};
    open_window(STANDARD_COLUMNS, STANDARD_ROWS);
    for (int round = 0; round < 500; round++) {
        if (round % 3 == 0)
            frame_clear(&frame);
        for (int word = 0; word < 4; word++)
            frame_text(&frame, rng_below(&rng, 16) + (_i ? STANDARD_COLUMNS - 16 : -1), 1,
                       ink(rng_below(&rng, 2) ? RED : WHITE),
                       words[rng_below(&rng, COUNT_OF(words))]);
        paint();
        assert_row_is_shown(1);
    }
}
END_TEST

START_TEST(the_pointer_finds_the_cell_under_it_at_every_scale)
{
    enum { COLUMNS = 237, ROWS = 61, COLUMN = 70, ROW = 20 };
    open_window(COLUMNS, ROWS);
    for (int scale = presenter_window_scale(); scale >= STANDARD_SCALE; scale--) {
        presenter_fit_frame(&frame, scale);
        frame_put(&frame, COLUMN, ROW, '@', ink(WHITE));
        paint();
        const char *screen = emulator_screen(&emulator);
        ck_assert_ptr_eq(strchr(screen, '@'), strrchr(screen, '@'));
        int place = (int)(strchr(screen, '@') - screen);
        int column = place % (COLUMNS + 1);
        int row = place / (COLUMNS + 1);
        presenter_locate(&column, &row);
        ck_assert(column == COLUMN && row == ROW);
    }
}
END_TEST

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

START_TEST(frames_are_synchronized_only_where_the_terminal_says_that_it_can)
{
    struct pty *pty = pty_start_as((struct pose){.synchronized = _i}, long_flight());
    await_flight(launch(pty));
    pty_quit(pty);
    ck_assert_int_eq(count_of(pty_output(pty), HOLD) > 0, _i);
    ck_assert_int_eq(count_of(pty_output(pty), HOLD), count_of(pty_output(pty), SHOW));
}
END_TEST

START_TEST(the_economy_picture_keeps_to_the_middle_of_a_large_window)
{
    enum { COLUMNS = 160, ROWS = 48 };
    struct pty *pty = pty_start_as((struct pose){.columns = COLUMNS, .rows = ROWS},
                                   "overscan bricks --picture economy");
    pty_await(pty, "SCORE");
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            if (emulator_cell(&pty->emulator, column, row).chars[0] > ' ')
                ck_assert(row >= 12 && row < 36 && column >= 40 && column < 120);
    pty_quit(pty);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("picture");
    tcase_add_loop_test(tests, letters_of_any_width_may_be_drawn_over_each_other, 0, 2);
    tcase_add_test(tests, the_pointer_finds_the_cell_under_it_at_every_scale);
    tcase_add_loop_test(tests, frames_are_synchronized_only_where_the_terminal_says_that_it_can, 0,
                        2);
    tcase_add_test(tests, the_economy_picture_keeps_to_the_middle_of_a_large_window);
    return suite_run();
}
