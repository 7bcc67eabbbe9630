/* The playfield, its scans, and `overscan explain scan`. */
#include "collision/scan.h"
#include "framebuffer/glyphs.h"
#include "support/support.h"

enum { ALL_ROWS = 1 << 16 };

static struct playfield_row row_numbered(int number)
{
    return (struct playfield_row){(uint8_t)number, (uint8_t)(number >> 8)};
}

START_TEST(tables_agree_with_the_naive_method_on_every_row_column_and_width)
{
    struct account cost = {0};
    int width = _i;
    for (int number = 0; number < ALL_ROWS; number++) {
        struct playfield_row row = row_numbered(number);
        for (int column = 0; column < PLAYFIELD_COLUMNS; column++) {
            struct scan_area area = {column, width, 1};
            if (scan_hits(&row, area, &cost) != scan_hits_naively(&row, area, &cost))
                ck_abort_msg("row %04x, column %d", number, column);
        }
    }
}
END_TEST

START_TEST(merging_rows_first_finds_what_scanning_each_row_finds)
{
    struct rng rng = {1};
    struct account cost = {0};
    int hits = 0;
    for (int trial = 0; trial < 100000; trial++) {
        struct playfield_row rows[SCAN_HEIGHT_LIMIT];
        for (int i = 0; i < COUNT_OF(rows); i++)
            rows[i] = row_numbered(1 << rng_below(&rng, 16));
        struct scan_area area = {trial % PLAYFIELD_COLUMNS, 0, 1 + trial % SCAN_HEIGHT_LIMIT};
        area.width = rng_between(&rng, 1, SCAN_WIDTH_LIMIT);
        bool hit = scan_hits(rows, area, &cost);
        if (hit != scan_hits_naively(rows, area, &cost))
            ck_abort_msg("trial %d", trial);
        hits += hit;
    }
    ck_assert(hits > 10000 && hits < 90000);
}
END_TEST

START_TEST(the_width_1_tables_are_those_that_piledriver_published)
{
    static const uint8_t pf1[PLAYFIELD_COLUMNS] = {
        0, 0, 0, 0, 128, 64, 32, 16, 8, 4, 2, 1, 0,  0,  0,  0,   0, 0, 0, 0,
        0, 0, 0, 0, 0,   0,  0,  0,  1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0,
    };
    static const uint8_t pf2[PLAYFIELD_COLUMNS] = {
        0,   0,  0,  0,  0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128,
        128, 64, 32, 16, 8, 4, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0,  0,  0,  0,
    };
    for (int column = 0; column < PLAYFIELD_COLUMNS; column++) {
        ck_assert_int_eq(scan_masks_1[column].pf1, pf1[column]);
        ck_assert_int_eq(scan_masks_1[column].pf2, pf2[column]);
    }
}
END_TEST

START_TEST(a_rows_tiles_are_the_ones_that_scan_as_solid)
{
    struct account cost = {0};
    for (int number = 0; number < ALL_ROWS; number++) {
        struct playfield_row row = row_numbered(number);
        tiles solid = 0;
        for (int column = 0; column < PLAYFIELD_COLUMNS; column++)
            solid |= scan_tile_naively(row, column, &cost) ? tile_at(column) : 0;
        tiles left = solid & tiles_between(0, PLAYFIELD_COLUMNS / 2 - 1);
        if (playfield_tiles(row) != solid || tiles_on_both_sides(left) != solid ||
            tiles_on_both_sides(solid & ~left) != solid)
            ck_abort_msg("row %04x", number);
    }
}
END_TEST

START_TEST(explain_scan_gives_the_masks_the_result_and_both_costs)
{
    const char *question = "overscan explain scan ....#..............................#.... 35";
    struct result result = shell("", question);
    ck_assert_int_eq(result.status, 0);
    ck_assert_contains(result.out, "mask      ....m..............................m....  10000000");
    ck_assert_contains(result.out, "result: solid\ntables: 34 cycles\nnaive:  127 cycles\n");
    const char *json = shell("", format("%s 2 --json", question)).out;
    ck_assert_int_eq(report_int(json, "pf1_mask"), 128);
    ck_assert_int_eq(report_int(json, "table_cycles"), 54);
}
END_TEST

START_TEST(explain_scan_alone_shows_a_front_scan)
{
    ck_assert_contains(shell("", "overscan explain scan").out, "tables: 70 cycles");
}
END_TEST

START_TEST(the_naive_lines_add_up_to_their_total)
{
    static const char *const questions[] = {"", "....#..............................#.... 35",
                                            "....#..............................#.... 36 4"};
    for (int i = 0; i < COUNT_OF(questions); i++) {
        const char *sum = "awk '/^  .* cycles$/ { n += $(NF - 1) } /^naive:/ { print n - $2 }'";
        ck_assert_str_eq(shell("", format("overscan explain scan %s | %s", questions[i], sum)).out,
                         "0\n");
    }
}
END_TEST

START_TEST(explain_scan_names_what_is_wrong_with_a_question)
{
    static const char *const cases[][2] = {
        {"7", "rows of 40"},
        {"........................................", "then a column"},
        {"........................................ 40", "the column"},
        {"........................................ 4 5", "the width"},
        {"........................................ 38 3", "the last column is 39"},
        {"....#................................... 4", "does not mirror"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct result result = shell("", format("overscan explain scan %s", cases[i][0]));
        ck_assert_int_eq(result.status, 2);
        ck_assert_contains(result.err, cases[i][1]);
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("scan");
    tcase_add_loop_test(tests, tables_agree_with_the_naive_method_on_every_row_column_and_width, 1,
                        SCAN_WIDTH_LIMIT + 1);
    tcase_add_test(tests, merging_rows_first_finds_what_scanning_each_row_finds);
    tcase_add_test(tests, the_width_1_tables_are_those_that_piledriver_published);
    tcase_add_test(tests, a_rows_tiles_are_the_ones_that_scan_as_solid);
    tcase_add_test(tests, explain_scan_gives_the_masks_the_result_and_both_costs);
    tcase_add_test(tests, explain_scan_alone_shows_a_front_scan);
    tcase_add_test(tests, explain_scan_names_what_is_wrong_with_a_question);
    tcase_add_test(tests, the_naive_lines_add_up_to_their_total);
    return suite_run();
}
