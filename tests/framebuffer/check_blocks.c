#include "framebuffer/fireworks.h"
#include "framebuffer/font.h"
#include "support/support.h"

static struct canvas canvas;

static void blank(void)
{
    canvas = canvas_of(standard_frame(), GLYPHS_UNICODE);
}

static void assert_cell(int column, int row, int glyph, int ink, int paper)
{
    struct cell cell = canvas.frame->cells[row][column];
    ck_assert_msg(cell.glyph == glyph && cell.ink == ink && cell.paper == paper,
                  "%d,%d is U+%04X in %d on %d", column, row, cell.glyph, cell.ink, cell.paper);
}

static int count_used(void)
{
    int used = 0;
    for (int row = 0; row < STANDARD_ROWS; row++)
        for (int column = 0; column < STANDARD_COLUMNS; column++)
            used += canvas.frame->cells[row][column].glyph != ' ' ||
                    canvas.frame->cells[row][column].paper;
    return used;
}

START_TEST(an_edge_is_placed_to_an_eighth)
{
    blocks_fill(&canvas, (struct box){{0, 7}, {5, 18}}, RED);
    assert_cell(0, 0, L'▃', RED, BLACK);
    assert_cell(0, 1, ' ', WHITE, RED);
    assert_cell(0, 2, L'▅', BLACK, RED);
    blocks_fill(&canvas, (struct box){{22, 26}, {0, 7}}, RED);
    assert_cell(2, 0, L'▊', BLACK, RED);
    assert_cell(3, 0, L'▍', RED, BLACK);
}
END_TEST

START_TEST(shapes_join_in_a_cell_and_black_erases)
{
    blocks_fill(&canvas, (struct box){{0, 7}, {0, 3}}, RED);
    blocks_fill(&canvas, (struct box){{0, 3}, {4, 7}}, RED);
    assert_cell(0, 0, L'▛', RED, BLACK);
    blocks_fill(&canvas, (struct box){{4, 7}, {4, 7}}, GREEN);
    assert_cell(0, 0, L'▗', GREEN, RED);
    blocks_fill(&canvas, (struct box){{0, 7}, {4, 7}}, BLACK);
    assert_cell(0, 0, L'▀', RED, BLACK);
}
END_TEST

START_TEST(without_unicode_a_cell_is_whole_or_empty)
{
    canvas.glyphs = GLYPHS_ASCII;
    blocks_fill(&canvas, (struct box){{5, 19}, {0, 7}}, RED);
    assert_cell(0, 0, ' ', WHITE, BLACK);
    assert_cell(2, 0, ' ', WHITE, RED);
}
END_TEST

static const struct sprite arrows[] = {{{"#.", "##"}}, {{"+##+", "+##+"}}, {{0}}};

START_TEST(a_sprite_takes_the_drawing_that_fits)
{
    blocks_sprite(&canvas, (struct box){{0, 7}, {0, 7}}, arrows,
                  (struct sprite_colours){RED, GREEN});
    assert_cell(0, 0, L'▙', RED, BLACK);
    blocks_sprite(&canvas, (struct box){{0, 31}, {8, 15}}, arrows,
                  (struct sprite_colours){RED, GREEN});
    assert_cell(0, 1, ' ', WHITE, GREEN);
    assert_cell(1, 1, ' ', WHITE, RED);
    assert_cell(3, 1, ' ', WHITE, GREEN);
}
END_TEST

START_TEST(nothing_is_drawn_outside_the_area)
{
    struct box everywhere = {{-900, 900}, {-900, 900}};
    canvas.area = (struct area){3, 4, 5, 2};
    blocks_fill(&canvas, everywhere, RED);
    blocks_sprite(&canvas, everywhere, arrows, (struct sprite_colours){RED, GREEN});
    font_centred(&canvas, 0, (struct vector){40, 40}, RED, "WIDER THAN THAT");
    for (int age = 0; age < FIREWORKS_TICKS; age++)
        fireworks_draw(&canvas, 1, age);
    ck_assert_int_eq(count_used(), 10);
}
END_TEST

START_TEST(large_letters_are_as_wide_as_they_say)
{
    font_draw(&canvas, (struct vector){0, 0}, (struct vector){EIGHTHS, QUARTER}, RED, "M1");
    ck_assert_int_eq(font_width("M1", EIGHTHS), 9 * EIGHTHS);
    assert_cell(8, 2, L'▀', RED, BLACK);
    assert_cell(9, 2, ' ', WHITE, BLACK);
}
END_TEST

START_TEST(fireworks_end)
{
    fireworks_draw(&canvas, 1, FIREWORKS_TICKS);
    ck_assert_int_eq(count_used(), 0);
    fireworks_draw(&canvas, 1, FIREWORKS_TICKS / 2);
    ck_assert_int_gt(count_used(), 40);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("blocks");
    tcase_add_checked_fixture(tests, blank, NULL);
    tcase_add_test(tests, an_edge_is_placed_to_an_eighth);
    tcase_add_test(tests, shapes_join_in_a_cell_and_black_erases);
    tcase_add_test(tests, without_unicode_a_cell_is_whole_or_empty);
    tcase_add_test(tests, a_sprite_takes_the_drawing_that_fits);
    tcase_add_test(tests, nothing_is_drawn_outside_the_area);
    tcase_add_test(tests, large_letters_are_as_wide_as_they_say);
    tcase_add_test(tests, fireworks_end);
    return suite_run();
}
