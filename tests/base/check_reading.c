/* Lines, words and the problems found in them. */
#include "support/support.h"

#include "store/config.h"

#include <unistd.h>

static struct lines lines;
static struct problems problems = {.file = "f"};

/* The lines that can be read now, each followed by a bar. */
static const char *read_all(enum line_result last)
{
    const char *all = "";
    enum line_result result;
    while ((result = lines_next(&lines, &problems)) == LINE_READ)
        all = format("%s%s|", all, lines.text);
    ck_assert_int_eq(result, last);
    return all;
}

static const char *lines_of(const char *text, enum line_result last)
{
    lines_from_memory(&lines, text, strlen(text));
    return read_all(last);
}

static struct words *words_of(const char *line)
{
    static struct words words;
    problems.errors = 0;
    words = (struct words){(char *)format("%s", line), 7, &problems};
    return &words;
}

START_TEST(any_line_end_will_do_and_the_last_may_be_missing)
{
    ck_assert_str_eq(lines_of("a\nb\r\n\r\nc\rd", LINE_END), "a|b||c|d|");
    ck_assert(lines.number == 5 && lines.unterminated);
    ck_assert_str_eq(lines_of("", LINE_END), "");
}
END_TEST

START_TEST(invisible_characters_are_dropped_or_become_spaces)
{
    ck_assert_str_eq(lines_of("\xef\xbb\xbfx\xc2\xa0y\xe2\x80\x8bz é\n", LINE_END), "x yz é|");
}
END_TEST

START_TEST(lines_of_the_greatest_length_cross_the_buffer_whole)
{
    const char *line = repeated("x", LINE_LIMIT_BYTES);
    ck_assert(strcmp(lines_of(repeated(format("%s\r\n", line), 9), LINE_END),
                     repeated(format("%s|", line), 9)) == 0);
    lines_of(format("a\n%sx\n", line), LINE_FAILED);
    ck_assert_str_eq(problems.first, "f:2: line too long; the limit is 4,096 bytes");
}
END_TEST

static const struct {
    const char *bytes, *message;
} not_text[] = {{"\xff\xfeg\0a\0", "f:1: this looks like UTF-16"},
                {"\xfe\xff\0g\0a", "f:1: this looks like UTF-16"},
                {"g\0a\0m\0", "f:1: this looks like UTF-16"},
                {"\0g\0a\0m", "f:1: this looks like UTF-16"},
                {"a\nbc\0d", "f:2: a NUL byte"}};

START_TEST(utf16_and_binary_are_named)
{
    lines_from_memory(&lines, not_text[_i].bytes, 6);
    read_all(LINE_FAILED);
    ck_assert_contains(problems.first, not_text[_i].message);
}
END_TEST

START_TEST(a_pipe_gives_each_line_as_soon_as_it_is_whole)
{
    int ends[2];
    ck_assert(pipe(ends) == 0);
    lines_from_fd(&lines, ends[0]);
    lines.patience = LINES_POLL;
    ck_assert(write(ends[1], "a\r", 2) == 2);
    ck_assert_str_eq(read_all(LINE_NOT_YET), "a|");
    ck_assert(write(ends[1], "\nb", 2) == 2);
    ck_assert_str_eq(read_all(LINE_NOT_YET), "");
    close(ends[1]);
    ck_assert_str_eq(read_all(LINE_END), "b|");
}
END_TEST

START_TEST(a_followed_file_is_read_as_it_grows)
{
    write_file("f", "a\nha");
    ck_assert(lines_open(&lines, &problems));
    lines.patience = LINES_FOLLOW;
    ck_assert_str_eq(read_all(LINE_NOT_YET), "a|");
    shell("", "echo lf >>f");
    ck_assert_str_eq(read_all(LINE_NOT_YET), "half|");
}
END_TEST

START_TEST(a_line_can_be_held_and_the_rest_skipped)
{
    lines_from_memory(&lines, "a\nb\n", 4);
    lines_next(&lines, &problems);
    lines_hold(&lines);
    ck_assert(lines_next(&lines, &problems) == LINE_READ && lines.number == 1);
    lines_skip_rest(&lines);
    ck_assert_str_eq(read_all(LINE_END), "");
}
END_TEST

START_TEST(words_end_at_blanks_and_comments)
{
    struct words *words = words_of(" \tone  two#three four");
    ck_assert_str_eq(words_next(words), "one");
    ck_assert_str_eq(words_next(words), "two");
    ck_assert(!words_next(words) && words_finish(words));
    ck_assert(!words_finish(words_of(" more")));
    ck_assert_contains(problems.first, "f:7: unexpected 'more'");
}
END_TEST

static const char *const rests[][2] = {
    {" a b \t# c", "a b"},  {"\"a #b\" # c", "a #b"}, {"“a”", "a"}, {"'tis # c", "'tis"},
    {"\"a\" b", "\"a\" b"}, {"\"\"a\"\"", "\"a\""},   {"\"", "\""}, {"# c", ""},
    {"\"a\" #\"", "a\" #"},
};

START_TEST(the_rest_of_a_line_is_unquoted_and_can_be_written_back)
{
    struct text written = {0};
    ck_assert_str_eq(words_rest(words_of(rests[_i][0])), rests[_i][1]);
    words_write_rest(&written, rests[_i][1]);
    ck_assert_str_eq(words_rest(words_of(text_string(&written))), rests[_i][1]);
    text_free(&written);
}
END_TEST

START_TEST(a_name_in_the_settings_file_ends_at_a_comment_and_is_saved_whole)
{
    struct config before;
    write_file("config", "name Ada # me\n");
    ck_assert(config_load(&before, "config", &problems));
    ck_assert_str_eq(before.player, "Ada");
    struct config after = before;
    text_clean(after.player, sizeof after.player, "Ada #1");
    ck_assert(config_save(&after, &before, "config", &problems));
    ck_assert(config_load(&before, "config", &problems));
    ck_assert_str_eq(before.player, "Ada #1");
}
END_TEST

static const char *const bad_numbers[][2] = {
    {"", "n needs a number"},      {"-", "whole number"},
    {"1.0", "whole number"},       {"1,00", "a comma may only mark thousands"},
    {"0,100", "thousands"},        {"1,0000", "thousands"},
    {"1000,000", "thousands"},     {"1,,", "thousands"},
    {"1.000", "no decimal point"}, {"50%", "not a percentage"},
    {"1,001", "the limits"},       {"0x10", "whole number"},
    {"1e3", "whole number"},       {"1001", "n is 1001; the limits are -1,000 to 1,000"},
    {"-1001", "the limits"},       {"18446744073709551617", "the limits"},
};

START_TEST(a_number_is_plain_digits_within_its_range)
{
    const struct range range = {-1000, 1000};
    int number = 0;
    ck_assert(words_int(words_of(""), "+007", "n", range, &number) && number == 7);
    ck_assert(words_int(words_of(""), "-1000", "n", range, &number) && number == -1000);
    ck_assert(!words_int(words_of(""), bad_numbers[_i][0], "n", range, &number));
    ck_assert_contains(problems.first, bad_numbers[_i][1]);
    ck_assert_int_eq(number, -1000);
}
END_TEST

START_TEST(a_choice_ignores_case_and_a_wrong_one_lists_the_rest)
{
    static const char *const names[] = {"red", "green", "blue"};
    ck_assert_int_eq(words_choose(words_of(""), "GREEN", "ink", names, 3), 1);
    ck_assert_int_eq(words_choose(words_of(""), "gree", "ink", names, 3), -1);
    ck_assert_str_eq(problems.first, "f:7: unknown ink 'gree'; use red, green or blue");
}
END_TEST

static const char *const guesses[][2] = {{"rigth", "right"}, {"RIHT", "right"}, {"lleft", "left"},
                                         {"light", "right"}, {"lives", NULL},   {"x", NULL}};

START_TEST(only_a_near_miss_is_guessed)
{
    struct guess guess = {.typed = guesses[_i][0]};
    guess_offer(&guess, "left");
    guess_offer(&guess, "right");
    ck_assert_pstr_eq(guess.best, guesses[_i][1]);
}
END_TEST

START_TEST(the_first_error_is_kept_and_all_can_be_listed_without_escapes)
{
    struct problems outer = {0};
    problems.all = fopen("all", "w");
    problem_warn(&problems, 1, "odd");
    problem(&problems, 2, "bad %s", "\033[2J");
    problem(&problems, 0, "worse");
    fclose(problems.all);
    ck_assert_str_eq(read_file("all"), "f:1: warning: odd\nf:2: bad ?[2J\nf: worse\n");
    ck_assert(!problems_adopt(&outer, &problems));
    ck_assert(outer.errors == 2 && outer.warnings == 1);
    ck_assert_str_eq(outer.first, "f:2: bad ?[2J");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("reading");
    tcase_add_test(tests, any_line_end_will_do_and_the_last_may_be_missing);
    tcase_add_test(tests, invisible_characters_are_dropped_or_become_spaces);
    tcase_add_test(tests, lines_of_the_greatest_length_cross_the_buffer_whole);
    tcase_add_loop_test(tests, utf16_and_binary_are_named, 0, COUNT_OF(not_text));
    tcase_add_test(tests, a_pipe_gives_each_line_as_soon_as_it_is_whole);
    tcase_add_test(tests, a_followed_file_is_read_as_it_grows);
    tcase_add_test(tests, a_line_can_be_held_and_the_rest_skipped);
    tcase_add_test(tests, words_end_at_blanks_and_comments);
    tcase_add_loop_test(tests, the_rest_of_a_line_is_unquoted_and_can_be_written_back, 0,
                        COUNT_OF(rests));
    tcase_add_test(tests, a_name_in_the_settings_file_ends_at_a_comment_and_is_saved_whole);
    tcase_add_loop_test(tests, a_number_is_plain_digits_within_its_range, 0, COUNT_OF(bad_numbers));
    tcase_add_test(tests, a_choice_ignores_case_and_a_wrong_one_lists_the_rest);
    tcase_add_loop_test(tests, only_a_near_miss_is_guessed, 0, COUNT_OF(guesses));
    tcase_add_test(tests, the_first_error_is_kept_and_all_can_be_listed_without_escapes);
    return suite_run();
}
