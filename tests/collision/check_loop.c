/* Both methods of capture, and `overscan explain loop`. */
#include "base/rng.h"
#include "collision/loop.h"
#include "support/support.h"

/* Its verdicts are those of GEOS. */
#define ORACLE TEST_DATA "loops.tsv"

static const char *next_line(const char *text)
{
    return strchr(text, '\n') + 1;
}

static const char *explain_json(const char *line)
{
    struct result result = shell(line, "overscan explain loop --json");
    ck_assert_msg(result.status == 0, "%s", result.err);
    return result.out;
}

static const char *answers_for_oracle(void)
{
    return explain_json(shell("", "cut -f 2,3 '" ORACLE "'").out);
}

START_TEST(exact_matches_every_verdict_of_the_oracle)
{
    const char *answer = answers_for_oracle();
    size_t verdicts = 0;
    for (const char *line = shell("", "cut -f 4 '" ORACLE "'").out; *line; line = next_line(line)) {
        const char *exact = report_text(answer, "exact");
        ck_assert_str_eq(exact, format("%.*s", (int)strcspn(line, "\n"), line));
        verdicts += strlen(exact);
        answer = next_line(answer);
    }
    ck_assert_uint_eq(verdicts, 7200);
}
END_TEST

START_TEST(arcade_misses_nothing_in_the_oracle_and_errs_as_the_manual_says)
{
    int wrong = 0;
    int in_outer_box = 0;
    for (const char *answer = answers_for_oracle(); *answer; answer = next_line(answer)) {
        const char *exact = report_text(answer, "exact");
        const char *arcade = report_text(answer, "arcade");
        for (int i = 0; exact[i]; i++) {
            ck_assert(arcade[i] >= exact[i]);
            wrong += arcade[i] > exact[i];
            in_outer_box +=
                !!strcmp(report_text(answer, format("arcade_stages.%d", i)), "outer box");
        }
    }
    ck_assert_contains(read_file(SOURCE_FOLDER "/man/overscan-quantum.6"),
                       format("%d,%03d of the %d,%03d", wrong / 1000, wrong % 1000,
                              in_outer_box / 1000, in_outer_box % 1000));
}
END_TEST

/* By a slanting ray, which is too steep to pass through any other point of the grid. */
static bool inside_by_brute_force(const struct loop *loop, struct vector point)
{
    struct vector ray = {1, 5000};
    bool inside = false;
    for (int i = 0; i < loop->vertex_count; i++) {
        struct vector a = vector_minus(loop->vertices[i], point);
        struct vector b = vector_minus(loop_vertex_after(loop, i), point);
        if (vector_cross(a, b) == 0 && vector_dot(a, b) <= 0)
            return true;
        bool a_is_right = vector_cross(a, ray) > 0;
        inside ^=
            a_is_right != (vector_cross(b, ray) > 0) && a_is_right == (vector_cross(a, b) > 0);
    }
    return inside;
}

/* Small grids give repeated vertices and shared lines, and long steps give many crossings. */
static const struct {
    int size, most_step;
} scribbles[] = {{3, 3}, {8, 2}, {8, 8}, {40, 5}, {1023, 80}, {1023, 1023}};

static void scribble(struct loop *loop, struct rng *rng, int size, int most_step)
{
    struct vector at = {size / 2, size / 2};
    loop->vertex_count = rng_between(rng, 1, LOOP_VERTICES_LIMIT);
    for (int i = 0; i < loop->vertex_count; i++) {
        at.x += rng_between(rng, -most_step, most_step);
        at.y += rng_between(rng, -most_step, most_step);
        loop->vertices[i] = at = box_nearest((struct box){{0, size}, {0, size}}, at);
    }
}

START_TEST(in_any_loop_exact_is_even_odd_and_arcade_takes_no_less)
{
    struct rng rng = {(uint64_t)_i};
    struct account cost = {0};
    int inside = 0;
    for (int round = 0; round < 3000; round++) {
        struct loop loop;
        scribble(&loop, &rng, scribbles[_i].size, scribbles[_i].most_step);
        loop_fit_boxes(&loop, round % SEGMENT_EDGES, &cost);
        for (int i = 0; i < 40; i++) {
            struct vector point = {rng_between(&rng, loop.outer.x.first - 1, loop.outer.x.last + 1),
                                   0};
            point.y = rng_between(&rng, loop.outer.y.first - 1, loop.outer.y.last + 1);
            bool exact = loop_judge(&loop, LOOP_EXACT, point, &cost).inside;
            if (exact != inside_by_brute_force(&loop, point))
                ck_abort_msg("exact is wrong in round %d", round);
            if (exact && !loop_judge(&loop, LOOP_ARCADE, point, &cost).inside)
                ck_abort_msg("arcade missed in round %d", round);
            inside += exact;
        }
    }
    ck_assert_int_gt(inside, 10000);
}
END_TEST

static const struct {
    const char *line, *exact;
} oddities[] = {
    {"5,5\t5,5 5,6", "10"},
    {"0,0 4,4 8,8\t2,2 2,3 9,9", "100"},
    {"0,0 0,0 8,0 8,0 0,8 0,0\t1,1 7,7", "10"},
    {"0,0 8,8 8,0 0,8\t4,4 1,4 4,1", "110"},
    {"0,0 8,0 0,8 0,0 8,0 0,8\t1,1 4,0", "01"},
    {"\xef\xbb\xbf# a comment\r\n\r\n 0,0  8,0 0,8 \t\t1,1\t9,9 \r\n", "10"},
    {"0,0 8,0 0,8\t", ""},
};

START_TEST(odd_loops_and_untidy_lines_are_judged)
{
    ck_assert_str_eq(report_text(explain_json(oddities[_i].line), "exact"), oddities[_i].exact);
    ck_assert_int_eq(shell(oddities[_i].line, "overscan explain loop").status, 0);
}
END_TEST

/* Six segments, with room between them for an inner box. */
#define OCTAGON                                                                       \
    "30,0 40,0 50,0 60,0 65,5 70,10 80,20 90,30 90,40 90,50 90,60 80,70 70,80 60,90 " \
    "50,90 40,90 30,90 20,80 10,70 5,65 0,60 0,50 0,40 0,30 5,25 10,20 15,15 20,10"

START_TEST(each_stage_decides_its_own_points_and_later_ones_cost_more)
{
    const char *answer = explain_json(OCTAGON "\t99,45 45,45 88,12 1,89 90,45");
    ck_assert_str_eq(report_text(answer, "exact"), "01001");
    ck_assert_str_eq(report_text(answer, "arcade"), "01111");
    ck_assert_str_eq(report_text(answer, "exact_stages"),
                     "[\"outer box\",\"crossings\",\"crossings\",\"crossings\",\"on the line\"]");
    ck_assert_str_eq(report_text(answer, "arcade_stages.1"), "inner box");
    ck_assert_str_eq(report_text(answer, "arcade_stages.2"), "segment box");
    ck_assert_str_eq(report_text(answer, "inner"), "[10,10,70,60]");
    ck_assert_int_lt(report_int(answer, "exact_cycles.0"), report_int(answer, "arcade_cycles.2"));
    ck_assert_int_lt(report_int(answer, "arcade_cycles.2"), report_int(answer, "exact_cycles.2"));
}
END_TEST

START_TEST(an_empty_inner_box_takes_no_box_however_large)
{
    struct loop loop = {.vertices = {{0, 0}, {9, 0}, {0, 9}}, .vertex_count = 3};
    struct account cost = {0};
    loop_fit_boxes(&loop, 0, &cost);
    struct verdict verdict = loop_judge_box(&loop, (struct box){{0, 20}, {0, 20}}, &cost);
    ck_assert(box_is_empty(loop.inner));
    ck_assert(verdict.inside && verdict.stage == STAGE_SEGMENT_BOX);
}
END_TEST

START_TEST(the_text_shows_the_picture_and_marks_wrong_captures)
{
    write_file("loop.txt", OCTAGON "\t45,45 88,12\n" OCTAGON "\t45,45\n");
    const char *text = shell("", "overscan explain loop loop.txt").out;
    ck_assert_contains(text, "#=====");
    ck_assert_contains(text, "  a  ");
    ck_assert_contains(text, "  wrong\n");
    ck_assert_contains(text, "arcade takes 2 of 2");
    ck_assert(strstr(text, "exits early") > strstr(text, "line 2:"));
}
END_TEST

#define TEN "1,1 2,2 3,3 4,4 5,5 6,6 7,7 8,8 9,9 0,0 "

static const struct {
    const char *line, *message;
} mistakes[] = {
    {"0,0 8,0 0,8 1,1", "no tab"},
    {"0,0 8, 0 0,8\t1,1", "'8,' is not a point"},
    {"round\t0,0 8,0 0,8\t1,1", "'round' is not a point"},
    {"0,0 1024,0\t1,1", "X is 1024"},
    {"0,0 8,0\t1,-1", "Y is -1"},
    {"0,0 8,0\t1,1.5", "whole number"},
    {TEN TEN TEN TEN TEN "1,1 2,2\t1,1", "the limit is 51"},
};

START_TEST(a_bad_line_is_named_with_its_cause)
{
    write_file("bad.txt", format("1,1\t1,1\n%s\n", mistakes[_i].line));
    struct result result = shell("", "overscan explain loop --json bad.txt");
    ck_assert_int_eq(result.status, 2);
    ck_assert_contains(result.err, "bad.txt:2: ");
    ck_assert_contains(result.err, mistakes[_i].message);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("loop");
    tcase_add_test(tests, exact_matches_every_verdict_of_the_oracle);
    tcase_add_test(tests, an_empty_inner_box_takes_no_box_however_large);
    tcase_add_test(tests, arcade_misses_nothing_in_the_oracle_and_errs_as_the_manual_says);
    tcase_add_loop_test(tests, in_any_loop_exact_is_even_odd_and_arcade_takes_no_less, 0,
                        COUNT_OF(scribbles));
    tcase_add_loop_test(tests, odd_loops_and_untidy_lines_are_judged, 0, COUNT_OF(oddities));
    tcase_add_test(tests, each_stage_decides_its_own_points_and_later_ones_cost_more);
    tcase_add_test(tests, the_text_shows_the_picture_and_marks_wrong_captures);
    tcase_add_loop_test(tests, a_bad_line_is_named_with_its_cause, 0, COUNT_OF(mistakes));
    return suite_run();
}
