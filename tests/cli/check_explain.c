/* `explain budget`, `explain span`, bytes for `explain scan`, and the marks on estimates. */
#include "support/support.h"

#include "base/json.h"
#include "collision/loop.h"
#include "timing/estimates.h"
#include "ui/budget.h"

#include <stdlib.h>

#define FLIGHT "game flyer\n600 auto\n"

static const char *explain(const char *input, const char *arguments)
{
    struct result result = shell(input, format("overscan explain %s", arguments));
    ck_assert_msg(result.status == 0, "%s: %s", arguments, result.err);
    return result.out;
}

static bool has(const char *json, const char *path)
{
    return json_find_text(json, path, &(size_t){0});
}

static bool is_true(const char *json, const char *path)
{
    return strcmp(report_text(json, path), "true") == 0;
}

/* Returns the cycles of its measured routines. */
static int64_t check_phase(const char *json, int phase, const struct account *account)
{
    int64_t measured = 0;
    int listed = 0;
    for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
        if (!account->by_routine[routine])
            continue;
        const char *item = format("phases.%d.routines.%d", phase, listed++);
        ck_assert_str_eq(report_text(json, format("%s.name", item)), routine_names[routine]);
        ck_assert_int_eq(report_int(json, format("%s.cycles", item)), account->by_routine[routine]);
        ck_assert_int_eq(is_true(json, format("%s.measured", item)), !routine_estimates[routine]);
        measured += routine_estimates[routine] ? 0 : account->by_routine[routine];
    }
    ck_assert(!has(json, format("phases.%d.routines.%d", phase, listed)));
    ck_assert_int_eq(report_int(json, format("phases.%d.cycles", phase)), account->total);
    ck_assert_int_eq(report_int(json, format("phases.%d.estimated_cycles", phase)),
                     account->total - measured);
    return measured;
}

START_TEST(the_budget_in_json_is_the_games_own_accounts)
{
    const char *script = format("game %s\n1000 auto\n", catalog_names[_i]);
    const struct cycles *cycles = &match_of(script)->now->cycles;
    const char *json = explain(script, "budget --json");
    int64_t measured = 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        measured += check_phase(json, phase, &cycles->phase[phase]);
    const char *percent = report_text(json, "measured_percent");
    double lost = 100.0 * (double)measured / (double)cycles->total - strtod(percent, NULL);
    ck_assert_msg(lost > -1e-9 && lost < 0.1, "%s is out by %f", percent, lost);
    ck_assert_contains(explain(script, "budget"), format("Measured: %s%%", percent));
    ck_assert_int_eq(report_int(json, "overruns"), cycles->overruns);
    ck_assert_int_eq(report_int(json, "worst_frames.0.cycles"), cycles->worst);
}
END_TEST

START_TEST(each_game_is_a_line_of_json_even_with_no_ticks)
{
    const char *json = explain("game bricks\n" FLIGHT, "budget --json");
    ck_assert_int_eq(count_lines(json), 2);
    ck_assert_str_eq(report_text(json, "measured_percent"), "null");
    ck_assert_int_eq(report_int(from_line(json, 2), "ticks"), 600);
    ck_assert_int_eq(shell(json, "python3 -m json.tool --json-lines").status, 0);
}
END_TEST

START_TEST(the_most_reserve_fits_and_one_cycle_more_overruns)
{
    const char *plain = explain(FLIGHT, "budget --json");
    int most = (int)report_int(plain, "most_reserve");
    for (int extra = 0; extra <= 1; extra++) {
        const char *command = format("budget --reserve %d", most + extra);
        const char *json = explain(FLIGHT, format("%s --json", command));
        ck_assert_int_eq(is_true(json, "fits"), !extra);
        ck_assert_int_eq(report_int(json, "overruns") > 0, extra);
        ck_assert_int_eq(report_int(json, "worst"), report_int(json, "budget") + extra);
        ck_assert_int_eq(report_int(json, "worst_frames.0.lines"), 262 + extra);
        ck_assert_str_eq(report_text(json, "measured_percent"),
                         report_text(plain, "measured_percent"));
        const char *text = explain(FLIGHT, command);
        ck_assert_contains(text, extra ? "does not fit" : "fits in every frame");
        ck_assert_contains(text, format("would fit is %d.", most));
        ck_assert_int_eq(!!strchr(strstr(text, " |"), '!'), extra);
    }
    ck_assert_int_eq(report_int(explain(FLIGHT, "budget --json --reserve 6000"), "overruns"), 600);
}
END_TEST

START_TEST(no_reserve_fits_beside_a_game_that_overruns)
{
    const char *crowd = "game quantum\nelectrons 6\nmap\nOOOO.OOOOO\n....@.....\nend\n900 auto\n";
    ck_assert_str_eq(report_text(explain(crowd, "budget --json"), "most_reserve"), "null");
    ck_assert_contains(explain(crowd, "budget --reserve 0"), "does not fit.\nNone would");
}
END_TEST

START_TEST(the_meter_marks_a_tick_only_if_it_has_an_estimate)
{
    struct match *match = match_of("game flyer\n");
    struct cycles *cycles = &match->now->cycles;
    struct budget budget = {0};
    for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
        cycles_charge(&cycles->phase[PHASE_MOTION], (enum routine)routine, 100);
        cycles_end_frame(cycles);
        ((struct progress *)match->progress)->ticks++;
        budget_note_tick(&budget, match);
        struct frame *frame = standard_frame();
        struct text screen = {0};
        budget_draw(&budget, match, true, frame);
        frame_write_ascii(frame, &screen);
        ck_assert_contains(text_string(&screen), routine_estimates[routine] ? "~100/" : " 100/");
        text_free(&screen);
    }
}
END_TEST

START_TEST(a_loop_marks_the_cycles_that_are_estimated)
{
    struct loop loop = {.vertices = {{0, 0}, {90, 0}, {0, 90}}, .vertex_count = 3};
    struct account boxes = {0};
    struct account point = {0};
    loop_fit_boxes(&loop, 0, &boxes);
    loop_judge(&loop, LOOP_EXACT, (struct vector){20, 20}, &point);
    const char *question = "0,0 90,0 0,90\t20,20\n";
    const char *json = explain(question, "loop --json");
    ck_assert_int_eq(report_int(json, "box_estimated_cycles"), estimated_in_account(&boxes));
    ck_assert_int_eq(report_int(json, "exact_estimated_cycles.0"), estimated_in_account(&point));
    ck_assert_contains(explain(question, "loop"),
                       format(" %s%d ", estimated_in_account(&point) ? "~" : "", (int)point.total));
}
END_TEST

START_TEST(one_shared_pixel_is_a_catch_at_either_end_of_the_paddle)
{
    static const struct {
        const char *operands, *result;
        int shared;
    } cases[] = {
        {"110 14", "missed, to the left", 0},
        {"111 14", "caught", 1},
        {"112 14", "caught", 2},
        {"143 14", "caught", 1},
        {"144 14", "missed, to the right", 0},
        {"0-255 28", "caught", 32},
        {"254 0-9", "missed, to the right", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *json = explain("", format("span --json %s", cases[i].operands));
        ck_assert_contains(explain("", format("span %s", cases[i].operands)), cases[i].result);
        ck_assert_int_eq(report_int(json, "shared_pixels"), cases[i].shared);
        ck_assert_int_eq(is_true(json, "caught"), cases[i].shared > 0);
        ck_assert_int_eq(is_true(json, "left_of_paddle"), !!strstr(cases[i].result, "left"));
        ck_assert_int_eq(is_true(json, "right_of_paddle"), !!strstr(cases[i].result, "right"));
    }
}
END_TEST

START_TEST(span_alone_shows_a_graze_which_costs_more_than_a_miss_to_the_left)
{
    const char *text = explain("", "span");
    ck_assert_str_eq(text, explain("", "span 111-112 112-143"));
    ck_assert_contains(text, "ball    oo...");
    ck_assert_contains(text, "paddle  .====");
    ck_assert_contains(text, "112 < 112  false");
    ck_assert_contains(text, "111 > 143  false");
    ck_assert_int_gt(report_int(explain("", "span --json"), "cycles"),
                     report_int(explain("", "span --json 110 14"), "cycles"));
}
END_TEST

START_TEST(bytes_in_any_spelling_are_the_row_that_they_draw)
{
    static const char *const rows[] = {
        "'$F0' '$0f'",
        "%11110000 %00001111",
        "0xF0 0X0F",
        "0b11110000 0b1111",
        "'#$F0' '#%1111'",
        "'#240' '#15'",
        "240,15",
        "240, 15",
        "'$F0,$F'",
        "'$F0 $0F'",
        "'#%11110000, #%00001111'",
    };
    const char *wanted = explain("", "scan ....####....####.... 14 4");
    for (int i = 0; i < COUNT_OF(rows); i++)
        ck_assert_str_eq(explain("", format("scan %s 14 4", rows[i])), wanted);
    ck_assert_str_eq(explain("", "scan '$F0' '$00' ....####...........# 0xF8,0xE0 14 4"),
                     explain("", "scan"));
}
END_TEST

static const char *const mistakes[][2] = {
    {"budget --reserve -1", "--reserve"},
    {"budget --reserve lots", "--reserve"},
    {"span 111", "the paddle's p"},
    {"span 255 14", "nx"},
    {"span 111 29", "28"},
    {"span 9-8 14", "last pixel"},
    {"span 9- 14", "last pixel"},
    {"span '' 14", "nx"},
    {"scan '$F0' 14 4", "no PF2"},
    {"scan '$F0,'", "no PF2"},
    {"scan $F0 $C0 14 4", "with the quotes"},
    {"scan '$100' '$00' 4", "not a byte for PF1"},
    {"scan '$F0' %12 4", "not a byte for PF2"},
    {"scan 0x 0x0 4", "not a byte for PF1"},
    {"scan '$...####....####....' 4", "column 1 must be '.'"},
    {"scan 1,2,3 4", "not a byte for PF2"},
    {"scan 1,1 2,2 3,3 4,4 5", "at most 3 rows"},
};

START_TEST(a_mistake_is_named)
{
    struct result result = shell("", format("overscan explain %s", mistakes[_i][0]));
    ck_assert_int_eq(result.status, 2);
    ck_assert_contains(result.err, mistakes[_i][1]);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("explain");
    tcase_add_loop_test(tests, the_budget_in_json_is_the_games_own_accounts, 0, GAME_COUNT);
    tcase_add_test(tests, each_game_is_a_line_of_json_even_with_no_ticks);
    tcase_add_test(tests, the_most_reserve_fits_and_one_cycle_more_overruns);
    tcase_add_test(tests, no_reserve_fits_beside_a_game_that_overruns);
    tcase_add_test(tests, the_meter_marks_a_tick_only_if_it_has_an_estimate);
    tcase_add_test(tests, a_loop_marks_the_cycles_that_are_estimated);
    tcase_add_test(tests, one_shared_pixel_is_a_catch_at_either_end_of_the_paddle);
    tcase_add_test(tests, span_alone_shows_a_graze_which_costs_more_than_a_miss_to_the_left);
    tcase_add_test(tests, bytes_in_any_spelling_are_the_row_that_they_draw);
    tcase_add_loop_test(tests, a_mistake_is_named, 0, COUNT_OF(mistakes));
    return suite_run();
}
