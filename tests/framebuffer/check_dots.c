/* Lines and shapes in dots. */
#include "framebuffer/dots.h"
#include "support/support.h"

static struct frame frame;

/* Ten columns and three rows, from column 2 of row 1. */
static struct dots blank(enum glyphs glyphs)
{
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    return (struct dots){&frame, {2, 1, 10, 3}, glyphs};
}

static int glyph_at(int column, int row)
{
    return frame.cells[1 + row][2 + column].glyph;
}

static int quarters_at(int column, int row)
{
    int quarters = 15;
    while (quarters > 0 && glyph_of_quarters(quarters) != frame.cells[row][column].glyph)
        quarters--;
    return quarters;
}

static bool has_dot(int x, int y)
{
    return quarters_at(2 + x / DOTS_ACROSS, 1 + y / DOTS_DOWN) >> (x % 2 + y % DOTS_DOWN / 2 * 2) &
           1;
}

static int count_quarters(void)
{
    int count = 0;
    for (int row = 0; row < STANDARD_ROWS; row++)
        for (int column = 0; column < STANDARD_COLUMNS; column++)
            count += __builtin_popcount((unsigned)quarters_at(column, row));
    return count;
}

START_TEST(dots_in_one_cell_join_and_take_the_newest_ink)
{
    for (int quarters = 0; quarters < 16; quarters++) {
        struct dots dots = blank(GLYPHS_UNICODE);
        frame_put(&frame, 2, 1, glyph_of_quarters(quarters), ink(RED));
        dots_plot(&dots, (struct vector){1, 3}, GREEN);
        ck_assert_int_eq(glyph_at(0, 0), glyph_of_quarters(quarters | LOWER_RIGHT));
        ck_assert_int_eq(frame.cells[1][2].ink, GREEN);
    }
}
END_TEST

START_TEST(a_line_has_both_ends_and_no_gap)
{
    struct vector from = {9, 5};
    for (int i = 0; i < 20 * 12; i++) {
        struct dots dots = blank(GLYPHS_UNICODE);
        struct vector to = {i % 20, i / 20};
        dots_line(&dots, from, to, STROKE_SOLID, WHITE);
        ck_assert(has_dot(from.x, from.y) && has_dot(to.x, to.y));
        ck_assert_int_gt(count_quarters(), max_int(abs(to.x - from.x), abs(to.y / 2 - from.y / 2)));
    }
}
END_TEST

START_TEST(strokes_differ_in_weight)
{
    static const int quarters[] = {[STROKE_DOTTED] = 3, [STROKE_SOLID] = 6, [STROKE_THICK] = 12};
    struct dots dots = blank(GLYPHS_UNICODE);
    dots_line(&dots, (struct vector){4, 0}, (struct vector){4, 11}, _i, WHITE);
    ck_assert_int_eq(count_quarters(), quarters[_i]);
    ck_assert_int_eq(glyph_at(2, 1) == L'⡇', _i == STROKE_FAINT);
}
END_TEST

START_TEST(nothing_is_drawn_outside_the_area)
{
    struct dots dots = blank(GLYPHS_UNICODE);
    dots_line(&dots, (struct vector){-30, 2}, (struct vector){200, 2}, STROKE_SOLID, WHITE);
    dots_line(&dots, (struct vector){3, -30}, (struct vector){3, 200}, STROKE_SOLID, WHITE);
    ck_assert_int_eq(count_quarters(), 20 + 6 - 1);
}
END_TEST

START_TEST(an_ascii_line_shows_its_slope)
{
    static const struct vector ends[] = {{19, 5}, {9, 0}, {14, 10}, {14, 0}};
    struct dots dots = blank(GLYPHS_ASCII);
    dots_line(&dots, (struct vector){9, 5}, ends[_i], STROKE_SOLID, WHITE);
    ck_assert_int_eq(glyph_at(4, 1), "-|\\/"[_i]);
}
END_TEST

START_TEST(a_ring_is_the_same_on_all_sides)
{
    struct dots dots = blank(GLYPHS_UNICODE);
    dots_ring(&dots, (struct vector){9, 5}, 4, 8, WHITE);
    ck_assert(has_dot(13, 5) && has_dot(5, 5) && has_dot(9, 1) && has_dot(9, 9));
    ck_assert(has_dot(12, 8) && has_dot(6, 2) && has_dot(12, 2) && has_dot(6, 8));
}
END_TEST

static bool tee_covers(int x, int y)
{
    return y < -50 || abs(x) < 20;
}

START_TEST(a_shape_is_dots_in_unicode_and_letters_otherwise)
{
    static const struct shape tee = {"<T>", tee_covers};
    struct dots dots = blank(GLYPHS_UNICODE);
    dots_shape(&dots, (struct vector){9, 5}, 5, &tee, WHITE);
    ck_assert(has_dot(7, 3) && has_dot(11, 3) && has_dot(9, 7));
    ck_assert_int_eq(count_quarters(), 7);
    dots = blank(GLYPHS_BLOCKS);
    dots_shape(&dots, (struct vector){9, 5}, 5, &tee, WHITE);
    ck_assert(glyph_at(4, 1) == 'T' && glyph_at(4, 0) == ' ');
    dots_shape(&dots, (struct vector){9, 5}, 11, &tee, WHITE);
    ck_assert(glyph_at(2, 0) == 'T' && glyph_at(3, 1) == '<' && glyph_at(4, 2) == 'T');
}
END_TEST

START_TEST(text_at_an_edge_is_moved_in_whole)
{
    struct dots dots = blank(GLYPHS_UNICODE);
    dots_text(&dots, (struct vector){19, 40}, "300", WHITE);
    ck_assert_int_eq(glyph_at(7, 2), '3');
}
END_TEST

START_TEST(a_box_takes_the_cells_that_its_sides_are_in)
{
    struct dots dots = blank(GLYPHS_UNICODE);
    dots_box(&dots, (struct box){{1, 9}, {0, 11}}, BORDER_DOUBLE, WHITE);
    ck_assert_int_eq(glyph_at(0, 0), L'╔');
    ck_assert_int_eq(glyph_at(3, 0), L'═');
    ck_assert_int_eq(glyph_at(4, 1), L'║');
    ck_assert_int_eq(glyph_at(4, 2), L'╝');
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("dots");
    tcase_add_test(tests, dots_in_one_cell_join_and_take_the_newest_ink);
    tcase_add_test(tests, a_line_has_both_ends_and_no_gap);
    tcase_add_loop_test(tests, strokes_differ_in_weight, STROKE_FAINT, STROKE_THICK + 1);
    tcase_add_test(tests, nothing_is_drawn_outside_the_area);
    tcase_add_loop_test(tests, an_ascii_line_shows_its_slope, 0, 4);
    tcase_add_test(tests, a_ring_is_the_same_on_all_sides);
    tcase_add_test(tests, a_shape_is_dots_in_unicode_and_letters_otherwise);
    tcase_add_test(tests, text_at_an_edge_is_moved_in_whole);
    tcase_add_test(tests, a_box_takes_the_cells_that_its_sides_are_in);
    return suite_run();
}
