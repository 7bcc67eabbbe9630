/* The lesson's rules against traces and screens of its BASIC listing in an emulated Spectrum. */
#include "support/support.h"

#include "framebuffer/spectrum.h"
#include "games/bricks/lesson.h"

#define LESSON "game bricks\nrules lesson\n"

static const char *const traces[] = {"both-top-corners",
                                     "long-rally",
                                     "move-to-both-stops-before-serve",
                                     "moving-on-the-deciding-pass",
                                     "nearest-misses-on-both-edges",
                                     "one-pixel-catches-on-both-edges",
                                     "retry-in-flight-and-after-a-miss",
                                     "walls-and-ceiling"};

static const struct {
    const char *name, *script;
} screens[] = {{"screen-ready", LESSON}, {"screen-miss", LESSON "1 fire\n56 left\n"}};

static const char *read_oracle(const char *name, const char *extension)
{
    return read_file(format(TEST_DATA "brick-lesson/%s.%s", name, extension));
}

static const char *next_line(const char *text)
{
    return strchr(text, '\n') + 1;
}

static const char *key_of(const char *row)
{
    const char *key = strchr(row, '\t') + 1;
    return format("%.*s", (int)strcspn(key, "\t"), key);
}

static const char *row_from_report(const char *report, const char *key)
{
    static const char *const names[] = {"p", "x", "y", "dx", "dy", "served", "steps", "missed"};
    const char *row = format("%s\t%s", report_text(report, "ticks"), key);
    for (int i = 0; i < COUNT_OF(names); i++)
        row = format("%s\t%s", row, report_text(report, format("state.%s", names[i])));
    return row;
}

START_TEST(a_trace_matches_row_for_row)
{
    const char *rows = next_line(read_oracle(traces[_i], "tsv"));
    struct text script = {0};
    text_add(&script, LESSON);
    for (const char *row = rows; *row; row = next_line(row))
        text_addf(&script, "1 %s\n", key_of(row));
    struct result result = shell(text_string(&script), "overscan run --trace");
    text_free(&script);
    ck_assert_int_eq(result.status, 0);

    const char *report = result.out;
    for (const char *row = rows; *row; row = next_line(row), report = next_line(report)) {
        const char *expected = format("%.*s", (int)strcspn(row, "\n"), row);
        const char *actual = row_from_report(report, key_of(row));
        ck_assert_str_eq(actual, expected);
        ck_assert_str_eq(report_text(report, "status"),
                         report_int(report, "state.served") ? "playing" : "ready");
    }
    ck_assert_str_eq(report, "");
}
END_TEST

/* In the oracle, # is any cell that is not a character. */
START_TEST(the_screen_command_matches_cell_for_cell)
{
    const char *expected = read_oracle(screens[_i].name, "txt");
    const char *actual = run_script(format("%sscreen\n", screens[_i].script));
    for (int row = 0; row < SPECTRUM_ROWS; row++) {
        for (int column = 0; column < SPECTRUM_COLUMNS; column++) {
            const char *cell = &actual[SPECTRUM_BORDER_COLUMNS + 2 * column];
            char want = expected[column];
            bool matches = want == '#' ? cell[0] != ' ' || cell[1] != ' '
                                       : cell[0] == want && cell[1] == (want == '_' ? '_' : ' ');
            ck_assert_msg(matches, "cell %d,%d is '%.2s', not '%c'", column, row, cell, want);
        }
        expected = next_line(expected);
        actual = next_line(actual);
    }
}
END_TEST

enum { BITMAP_WIDTH = 256, BITMAP_HEIGHT = 192, BITMAP_HEADER_LINES = 2 };

/* For each terminal cell of the face, the quarters in which the bitmap has any ink. */
static void read_bitmap(const char *name, int quarters[SPECTRUM_ROWS][2 * SPECTRUM_COLUMNS])
{
    const char *at = read_oracle(name, "pbm");
    for (int line = 0; line < BITMAP_HEADER_LINES; line++)
        at = next_line(at);
    for (int pixel = 0; pixel < BITMAP_WIDTH * BITMAP_HEIGHT; pixel++) {
        int x = pixel % BITMAP_WIDTH;
        int y = pixel / BITMAP_WIDTH;
        at += strspn(at, " \n");
        if (*at++ == '1')
            quarters[y / 8][x / 4] |= UPPER_LEFT << (x / 2 % 2 + 2 * (y / 4 % 2));
    }
}

/* The paddle's row is left out: its rounded ends lose their outermost pixels. */
START_TEST(the_walls_and_ball_fill_the_quarters_that_the_bitmap_inks)
{
    enum { FIRST_ROW = 2, PADDLE_ROW = 18, LAST_ROW = 20 };
    int quarters[SPECTRUM_ROWS][2 * SPECTRUM_COLUMNS] = {0};
    struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    read_bitmap(screens[_i].name, quarters);
    match_draw(match_of(screens[_i].script), (struct view){.glyphs = GLYPHS_UNICODE}, &frame);
    for (int row = FIRST_ROW; row <= LAST_ROW; row++)
        for (int half = 0; half < 2 * SPECTRUM_COLUMNS && row != PADDLE_ROW; half++)
            ck_assert_int_eq(frame.cells[row][SPECTRUM_BORDER_COLUMNS + half].glyph,
                             glyph_of_quarters(quarters[row][half]));
}
END_TEST

/* One pass that proposes nx,ny, with the paddle on pixels 112 to 143. */
static const struct lesson *pass_to(int nx, int ny, int dx, int dy)
{
    struct match *match = match_of(LESSON "1 fire\n");
    struct lesson *game = (struct lesson *)match->progress;
    game->x = nx - dx;
    game->y = ny - dy;
    game->dx = dx;
    game->dy = dy;
    hold(match, 1, 0);
    return game;
}

START_TEST(a_ball_two_pixels_left_of_the_paddle_is_missed_and_one_pixel_left_is_caught)
{
    ck_assert(pass_to(112 - 2, 28, 4, -4)->missed);
    ck_assert(!pass_to(112 - 1, 28, 4, -4)->missed);
}
END_TEST

START_TEST(a_ball_at_offset_32_is_missed_and_at_31_is_caught)
{
    ck_assert(pass_to(112 + 32, 28, 4, -4)->missed);
    const struct lesson *caught = pass_to(112 + 31, 28, 4, -4);
    ck_assert(!caught->missed && caught->y == 36 && caught->dy == 4);
}
END_TEST

START_TEST(x_16_touches_the_left_wall_without_bouncing)
{
    const struct lesson *touching = pass_to(16, 100, -4, 4);
    ck_assert(touching->x == 16 && touching->dx == -4);
    const struct lesson *past = pass_to(15, 100, -4, 4);
    ck_assert(past->x == 17 && past->dx == 4);
}
END_TEST

START_TEST(x_238_touches_the_right_wall_without_bouncing)
{
    const struct lesson *touching = pass_to(238, 100, 4, 4);
    ck_assert(touching->x == 238 && touching->dx == 4);
    const struct lesson *past = pass_to(239, 100, 4, 4);
    ck_assert(past->x == 237 && past->dx == -4);
}
END_TEST

START_TEST(y_149_touches_the_ceiling_without_bouncing)
{
    const struct lesson *touching = pass_to(100, 149, 4, 4);
    ck_assert(touching->y == 149 && touching->dy == 4);
    const struct lesson *past = pass_to(100, 150, 4, 4);
    ck_assert(past->y == 148 && past->dy == -4);
}
END_TEST

START_TEST(the_pilot_never_misses)
{
    ck_assert_int_eq(report_int(run_script(LESSON "100000 auto\n"), "state.steps"), 100000);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("bricks lesson");
    tcase_add_loop_test(tests, a_trace_matches_row_for_row, 0, COUNT_OF(traces));
    tcase_add_loop_test(tests, the_screen_command_matches_cell_for_cell, 0, COUNT_OF(screens));
    tcase_add_loop_test(tests, the_walls_and_ball_fill_the_quarters_that_the_bitmap_inks, 0,
                        COUNT_OF(screens));
    tcase_add_test(tests,
                   a_ball_two_pixels_left_of_the_paddle_is_missed_and_one_pixel_left_is_caught);
    tcase_add_test(tests, a_ball_at_offset_32_is_missed_and_at_31_is_caught);
    tcase_add_test(tests, x_16_touches_the_left_wall_without_bouncing);
    tcase_add_test(tests, x_238_touches_the_right_wall_without_bouncing);
    tcase_add_test(tests, y_149_touches_the_ceiling_without_bouncing);
    tcase_add_test(tests, the_pilot_never_misses);
    return suite_run();
}
