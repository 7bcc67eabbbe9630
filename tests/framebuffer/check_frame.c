/* The framebuffer, and the glyphs that poorer terminals get. */
#include "framebuffer/letters.h"
#include "support/support.h"

static struct frame frame;

static const char *ascii_row(int row)
{
    struct text picture = {0};
    frame_write_ascii(&frame, &picture);
    const char *line = format("%.80s", from_line(text_string(&picture), row + 1));
    text_free(&picture);
    return line;
}

START_TEST(clearing_leaves_plain_spaces_and_no_scroll)
{
    memset(&frame, 0xff, sizeof frame);
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    for (int i = 0; i < STANDARD_ROWS * STANDARD_COLUMNS; i++) {
        struct cell cell = frame.cells[i / STANDARD_COLUMNS][i % STANDARD_COLUMNS];
        ck_assert(cell.glyph == ' ' && cell.ink == WHITE && cell.paper == BLACK);
    }
    ck_assert_int_eq(frame.scroll.rows, 0);
}
END_TEST

START_TEST(drawing_is_clipped_at_every_edge)
{
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    frame_fill(&frame, (struct area){-5, -5, 7, 6}, 'a', ink(RED));
    frame_fill(&frame, (struct area){78, 23, 50, 50}, 'b', ink(RED));
    frame_text(&frame, 77, 5, ink(RED), "right");
    frame_text(&frame, -2, 7, ink(RED), "left");
    ck_assert_str_eq(ascii_row(0), format("%-80s", "aa"));
    ck_assert_str_eq(ascii_row(23), format("%80s", "bb"));
    ck_assert_str_eq(ascii_row(5), format("%80s", "rig"));
    ck_assert_str_eq(ascii_row(6), format("%80s", ""));
    ck_assert_str_eq(ascii_row(7), format("%-80s", "ft"));
    ck_assert_int_eq(frame.scroll.first_row, 0);
}
END_TEST

START_TEST(spaces_are_equal_whatever_their_ink)
{
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    frame_put(&frame, 0, 0, ' ', (struct pen){RED, BLUE});
    frame_put(&frame, 1, 0, ' ', (struct pen){GREEN, BLUE});
    ck_assert_mem_eq(&frame.cells[0][0], &frame.cells[0][1], sizeof(struct cell));
}
END_TEST

START_TEST(a_letter_keeps_its_width_and_its_marks)
{
    static const char text[] = "é漢e\xcc\x81\033\xff𠮷!";
    static const wchar_t *const shown[] = {L"é", L"漢", NULL, L"e\u0301", L"?",
                                           L"?", L"𠮷", NULL, L"!"};
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    ck_assert_int_eq(frame_text(&frame, 0, 0, ink(WHITE), text), COUNT_OF(shown));
    ck_assert_int_eq(frame_text_columns(text), COUNT_OF(shown));
    for (int i = 0; i < COUNT_OF(shown); i++) {
        wchar_t spelling[SPELLING_SIZE];
        letter_spell(frame.cells[0][i].glyph, spelling);
        ck_assert(shown[i] ? wcscmp(spelling, shown[i]) == 0 : spelling[0] == GLYPH_RIGHT_HALF);
    }
    ck_assert_int_eq(frame_clipped(&frame, 0, 1, 2, ink(WHITE), text), 1);
    ck_assert_uint_eq(frame_text_fitting(text, 4), strlen("é漢e\xcc\x81"));
}
END_TEST

START_TEST(the_picture_keeps_its_shape_and_spans_most_of_any_window)
{
    for (int columns = STANDARD_COLUMNS; columns <= 480; columns += 7) {
        for (int rows = STANDARD_ROWS; rows <= 135; rows++) {
            frame_fit(&frame, columns, rows);
            ck_assert(frame.columns <= columns && frame.rows <= rows);
            ck_assert(frame.columns * STANDARD_ROWS == frame.rows * STANDARD_COLUMNS);
            ck_assert(5 * frame.columns >= 4 * columns || 5 * frame.rows >= 4 * rows);
        }
    }
    frame_fit(&frame, 200, LEAST_ROWS);
    ck_assert(frame.columns == STANDARD_COLUMNS && frame.rows == LEAST_ROWS);
}
END_TEST

START_TEST(text_can_be_cut_short_formatted_and_centred)
{
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    ck_assert_int_eq(frame_clipped(&frame, 1, 0, 3, ink(WHITE), "abcdef"), 4);
    frame_printf(&frame, 4, 0, ink(WHITE), "%03d", 7);
    frame_centred(&frame, 1, ink(WHITE), "%s", "four");
    frame_centred(&frame, 2, ink(WHITE), "<%s", repeated("x", 1000));
    ck_assert_str_eq(ascii_row(0), format("%-80s", " abc007"));
    ck_assert_str_eq(ascii_row(1), format("%42s%38s", "four", ""));
    ck_assert_str_eq(ascii_row(2), format("<%s", repeated("x", 79)));
}
END_TEST

START_TEST(in_ascii_coloured_paper_is_solid)
{
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    frame_text(&frame, 0, 0, (struct pen){WHITE, RED}, " a█");
    ck_assert_str_eq(ascii_row(0), format("%-80s", "#a#"));
}
END_TEST

START_TEST(every_glyph_reduces_to_printable_ascii)
{
    for (int glyph = 0xa0; glyph <= UINT16_MAX; glyph++) {
        int reduced = glyph_reduce(glyph, GLYPHS_ASCII);
        if (reduced < ' ' || reduced > '~' || glyph_reduce(glyph, GLYPHS_UNICODE) != glyph)
            ck_abort_msg("U+%04X becomes %d", (unsigned)glyph, reduced);
    }
    ck_assert_int_eq(glyph_reduce(L'…', GLYPHS_ASCII), '.');
    ck_assert_int_eq(glyph_reduce(L'…', GLYPHS_BLOCKS), '.');
    ck_assert_int_eq(glyph_reduce(L'é', GLYPHS_ASCII), '?');
    ck_assert_int_eq(glyph_reduce(L'é', GLYPHS_BLOCKS), L'é');
}
END_TEST

START_TEST(no_filled_quarter_vanishes_on_a_poorer_terminal)
{
    ck_assert_int_eq(glyph_of_quarters(0), ' ');
    ck_assert_int_eq(glyph_of_quarters(UPPER_LEFT | LOWER_RIGHT), L'▚');
    for (int quarters = 1; quarters < 16; quarters++) {
        ck_assert(wcschr(L"■█", glyph_reduce(glyph_of_quarters(quarters), GLYPHS_BLOCKS)));
        ck_assert_int_ne(glyph_reduce(glyph_of_quarters(quarters), GLYPHS_ASCII), ' ');
    }
}
END_TEST

START_TEST(the_blocks_are_those_that_every_console_font_has)
{
    for (int glyph = L'▀'; glyph <= L'▟'; glyph++) {
        int reduced = glyph_reduce(glyph, GLYPHS_BLOCKS);
        ck_assert_msg(reduced <= '~' || wcschr(L"█░▒■", reduced), "U+%04X", (unsigned)glyph);
    }
}
END_TEST

START_TEST(braille_dots_keep_their_half_of_the_cell)
{
    static const wchar_t *const dots[] = {L"⠁⠈", L"⠂⠐", L"⠄⠠", L"⡀⢀"};
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 2; x++) {
            ck_assert_int_eq(GLYPH_BRAILLE | glyph_braille_bit(x, y), dots[y][x]);
            ck_assert_int_eq(glyph_reduce(dots[y][x], GLYPHS_ASCII), y < 2 ? '\'' : '.');
        }
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("frame");
    tcase_add_test(tests, clearing_leaves_plain_spaces_and_no_scroll);
    tcase_add_test(tests, drawing_is_clipped_at_every_edge);
    tcase_add_test(tests, spaces_are_equal_whatever_their_ink);
    tcase_add_test(tests, a_letter_keeps_its_width_and_its_marks);
    tcase_add_test(tests, the_picture_keeps_its_shape_and_spans_most_of_any_window);
    tcase_add_test(tests, text_can_be_cut_short_formatted_and_centred);
    tcase_add_test(tests, in_ascii_coloured_paper_is_solid);
    tcase_add_test(tests, every_glyph_reduces_to_printable_ascii);
    tcase_add_test(tests, no_filled_quarter_vanishes_on_a_poorer_terminal);
    tcase_add_test(tests, the_blocks_are_those_that_every_console_font_has);
    tcase_add_test(tests, braille_dots_keep_their_half_of_the_cell);
    return suite_run();
}
