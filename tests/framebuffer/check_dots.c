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

static bool has_dot(int x, int y)
{
    int glyph = glyph_at(x / DOTS_ACROSS, y / DOTS_DOWN);
    return glyph > GLYPH_BRAILLE && (glyph & glyph_braille_bit(x % DOTS_ACROSS, y % DOTS_DOWN));
}

static int count_dots(void)
{
    int count = 0;
    for (int row = 0; row < STANDARD_ROWS; row++)
        for (int column = 0; column < STANDARD_COLUMNS; column++)
            if (frame.cells[row][column].glyph > GLYPH_BRAILLE)
                count += __builtin_popcount(frame.cells[row][column].glyph - GLYPH_BRAILLE);
    return count;
}

START_TEST(dots_in_one_cell_join_and_take_the_newest_ink)
{
    struct dots dots = blank(GLYPHS_UNICODE);
    dots_plot(&dots, (struct vector){0, 0}, RED);
    dots_plot(&dots, (struct vector){1, 3}, GREEN);
    ck_assert_int_eq(glyph_at(0, 0), L'⢁');
    ck_assert_int_eq(frame.cells[1][2].ink, GREEN);
}
END_TEST

START_TEST(a_line_has_both_ends_and_one_dot_to_a_step)
{
    struct vector from = {9, 5};
    for (int i = 0; i < 20 * 12; i++) {
        struct dots dots = blank(GLYPHS_UNICODE);
        struct vector to = {i % 20, i / 20};
        dots_line(&dots, from, to, STROKE_SOLID, WHITE);
        ck_assert(has_dot(from.x, from.y) && has_dot(to.x, to.y));
        ck_assert_int_eq(count_dots(), 1 + max_int(abs(to.x - from.x), abs(to.y - from.y)));
    }
}
END_TEST

START_TEST(a_dotted_line_has_every_third_dot)
{
    struct dots dots = blank(GLYPHS_UNICODE);
    dots_line(&dots, (struct vector){0, 0}, (struct vector){10, 0}, STROKE_DOTTED, WHITE);
    ck_assert(has_dot(0, 0) && has_dot(9, 0));
    ck_assert_int_eq(count_dots(), 4);
}
END_TEST

START_TEST(nothing_is_drawn_outside_the_area)
{
    struct dots dots = blank(GLYPHS_UNICODE);
    dots_line(&dots, (struct vector){-30, 2}, (struct vector){200, 2}, STROKE_SOLID, WHITE);
    dots_line(&dots, (struct vector){3, -30}, (struct vector){3, 200}, STROKE_SOLID, WHITE);
    ck_assert_int_eq(count_dots(), 20 + 12 - 1);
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

START_TEST(a_shape_is_dots_in_unicode_and_letters_otherwise)
{
    static const struct shape tee = {"<T>", {"###", ".#.", ".#."}};
    struct dots dots = blank(GLYPHS_UNICODE);
    dots_shape(&dots, (struct vector){9, 5}, &tee, WHITE);
    ck_assert(has_dot(8, 4) && has_dot(10, 4) && has_dot(9, 6));
    ck_assert_int_eq(count_dots(), 5);
    dots = blank(GLYPHS_BLOCKS);
    dots_shape(&dots, (struct vector){9, 5}, &tee, WHITE);
    ck_assert_int_eq(glyph_at(4, 1), 'T');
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
    tcase_add_test(tests, a_line_has_both_ends_and_one_dot_to_a_step);
    tcase_add_test(tests, a_dotted_line_has_every_third_dot);
    tcase_add_test(tests, nothing_is_drawn_outside_the_area);
    tcase_add_loop_test(tests, an_ascii_line_shows_its_slope, 0, 4);
    tcase_add_test(tests, a_ring_is_the_same_on_all_sides);
    tcase_add_test(tests, a_shape_is_dots_in_unicode_and_letters_otherwise);
    tcase_add_test(tests, text_at_an_edge_is_moved_in_whole);
    tcase_add_test(tests, a_box_takes_the_cells_that_its_sides_are_in);
    return suite_run();
}
