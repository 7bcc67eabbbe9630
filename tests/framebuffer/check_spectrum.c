/* The Spectrum face of the framebuffer. */
#include "support/support.h"

#include "framebuffer/spectrum.h"

static struct frame frame;
static struct spectrum face;

static const struct brush white = {.ink = WHITE};

static void open_face(enum glyphs glyphs)
{
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    spectrum_open(&face, &frame, glyphs);
}

static struct cell half(int index, int row)
{
    return frame.cells[row][SPECTRUM_BORDER_COLUMNS + index];
}

static void plot(int x, int y, struct brush brush)
{
    spectrum_plot(&face, (struct box){{x, x}, {y, y}}, brush);
}

static int cells_in_use(void)
{
    int count = 0;
    for (int row = 0; row < STANDARD_ROWS; row++)
        for (int column = 0; column < STANDARD_COLUMNS; column++)
            count += frame.cells[row][column].glyph != ' ';
    return count;
}

START_TEST(the_corner_pixels_land_in_the_corner_quarters)
{
    open_face(GLYPHS_UNICODE);
    plot(0, 0, white);
    plot(255, 191, white);
    ck_assert_int_eq(frame.cells[0][8].glyph, L'▘');
    ck_assert_int_eq(frame.cells[23][71].glyph, L'▗');
    ck_assert_int_eq(cells_in_use(), 2);
}
END_TEST

START_TEST(nothing_is_drawn_in_the_border)
{
    open_face(GLYPHS_UNICODE);
    plot(-1, 0, white);
    plot(256, 0, white);
    plot(0, 192, white);
    spectrum_sprite(&face, 300, 1, white);
    spectrum_graphic(&face, 32, 0, white, &(struct graphic){{255, 255, 255, 255}});
    spectrum_print(&face, 31, 5, ink(WHITE), "AB");
    spectrum_tile(&face, (struct area){70, 6, 4, 1}, 'a', ink(WHITE));
    spectrum_tile(&face, (struct area){8, 24, 4, 1}, 'a', ink(WHITE));
    spectrum_spark(&face, (struct vector){256, 9}, WHITE, false);
    ck_assert_int_eq(cells_in_use(), 3);
}
END_TEST

START_TEST(plotting_over_twice_leaves_what_was_there)
{
    struct brush over = {.ink = WHITE, .over = true};
    open_face(GLYPHS_UNICODE);
    spectrum_plot(&face, (struct box){{0, 3}, {0, 7}}, white);
    plot(0, 0, over);
    ck_assert_int_eq(half(0, 0).glyph, L'▟');
    plot(0, 0, over);
    ck_assert_int_eq(half(0, 0).glyph, L'█');
}
END_TEST

START_TEST(a_cell_has_one_ink_and_its_neighbour_another)
{
    open_face(GLYPHS_UNICODE);
    plot(0, 0, (struct brush){.ink = RED});
    plot(8, 0, (struct brush){.ink = RED});
    plot(7, 7, (struct brush){.ink = GREEN});
    ck_assert_int_eq(half(0, 0).ink, GREEN);
    ck_assert_int_eq(half(2, 0).ink, RED);
}
END_TEST

START_TEST(a_graphic_shows_the_quarters_that_are_at_least_half_set)
{
    open_face(GLYPHS_UNICODE);
    spectrum_graphic(&face, 1, 0, white, &(struct graphic){{0xf0, 0xb0, 0, 0, 0, 0, 0x03, 0x03}});
    ck_assert_int_eq(half(2, 0).glyph, L'▝');
    ck_assert_int_eq(half(3, 0).glyph, L'▗');
}
END_TEST

START_TEST(print_gives_each_character_a_whole_cell)
{
    open_face(GLYPHS_UNICODE);
    spectrum_print(&face, 2, 1, (struct pen){YELLOW, BLUE}, "Hi");
    ck_assert(half(4, 1).glyph == 'H' && half(5, 1).glyph == ' ' && half(6, 1).glyph == 'i');
    ck_assert_int_eq(half(7, 1).paper, BLUE);
}
END_TEST

START_TEST(the_border_takes_its_colour_and_keeps_its_text)
{
    open_face(GLYPHS_UNICODE);
    frame_text(&frame, 7, 3, ink(WHITE), "ab");
    spectrum_border(&face, RED);
    ck_assert(frame.cells[3][7].glyph == 'a' && frame.cells[3][7].paper == RED);
    ck_assert(frame.cells[3][8].paper == BLACK && frame.cells[3][71].paper == BLACK);
    ck_assert_int_eq(frame.cells[23][72].paper, RED);
}
END_TEST

START_TEST(a_sprite_is_half_a_terminal_cell_wherever_it_is)
{
    for (int place = 0; place < 64; place++) {
        open_face(GLYPHS_UNICODE);
        spectrum_sprite(&face, place % 8, place / 8, white);
        int quarters =
            half(0, 0).glyph == L'■' || half(1, 0).glyph == L'■' || half(2, 0).glyph == L'■' ? 2
                                                                                             : 0;
        for (int index = 0; index < 4; index++)
            quarters +=
                __builtin_popcount(face.quarters[8 + index] | face.quarters[80 + 8 + index] << 4);
        ck_assert_int_eq(quarters, 2);
    }
}
END_TEST

START_TEST(in_ascii_a_sprite_is_one_character)
{
    open_face(GLYPHS_ASCII);
    spectrum_sprite(&face, 42, 17, (struct brush){.ink = WHITE, .ascii = 'O'});
    ck_assert_int_eq(half(11, 2).glyph, 'O');
    ck_assert_int_eq(cells_in_use(), 1);
}
END_TEST

static void open_scaled(int scale)
{
    frame_fit(&frame, 20 * scale, 6 * scale);
    spectrum_open(&face, &frame, GLYPHS_UNICODE);
}

START_TEST(a_terminal_column_maps_to_a_pixel_inside_it)
{
    open_scaled(_i);
    for (int column = 2 * _i; column < 18 * _i; column++) {
        int eighths = spectrum_eighths(&face, spectrum_pixel_x(&frame, column), 0).x;
        ck_assert_int_le(abs(eighths + _i / 4 - (column * EIGHTHS + QUARTER)), 1 + _i / 4);
    }
}
END_TEST

START_TEST(at_160x48_a_graphic_shows_each_column_of_pixels_and_clashes_over_its_cell)
{
    open_scaled(8);
    spectrum_graphic(&face, 0, 0, white, &(struct graphic){{0x90, 0x90, 0, 0, 0, 0, 0x01, 0x01}});
    plot(8, 0, white);
    plot(0, 7, (struct brush){.ink = RED});
    ck_assert_int_eq(frame.cells[0][16].glyph, L'▘');
    ck_assert_int_eq(frame.cells[0][17].glyph, L'▝');
    ck_assert_int_eq(frame.cells[1][19].glyph, L'▗');
    ck_assert(frame.cells[0][17].ink == RED && frame.cells[0][20].ink == WHITE);
}
END_TEST

START_TEST(a_spark_hides_nothing)
{
    open_face(GLYPHS_UNICODE);
    plot(0, 0, white);
    spectrum_spark(&face, (struct vector){0, 6}, RED, false);
    spectrum_spark(&face, (struct vector){4, 6}, RED, false);
    ck_assert(half(0, 0).glyph == L'▘' && half(1, 0).glyph == L'■');
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("spectrum");
    tcase_add_test(tests, the_corner_pixels_land_in_the_corner_quarters);
    tcase_add_test(tests, nothing_is_drawn_in_the_border);
    tcase_add_test(tests, plotting_over_twice_leaves_what_was_there);
    tcase_add_test(tests, a_cell_has_one_ink_and_its_neighbour_another);
    tcase_add_test(tests, a_graphic_shows_the_quarters_that_are_at_least_half_set);
    tcase_add_test(tests, print_gives_each_character_a_whole_cell);
    tcase_add_test(tests, the_border_takes_its_colour_and_keeps_its_text);
    tcase_add_test(tests, a_sprite_is_half_a_terminal_cell_wherever_it_is);
    tcase_add_test(tests, in_ascii_a_sprite_is_one_character);
    tcase_add_loop_test(tests, a_terminal_column_maps_to_a_pixel_inside_it, STANDARD_SCALE,
                        MOST_SCALE + 1);
    tcase_add_test(tests,
                   at_160x48_a_graphic_shows_each_column_of_pixels_and_clashes_over_its_cell);
    tcase_add_test(tests, a_spark_hides_nothing);
    return suite_run();
}
