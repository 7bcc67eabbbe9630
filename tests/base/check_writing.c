/* Text, JSON and files. */
#include "support/support.h"

#include "base/file_lock.h"
#include "base/files.h"
#include "base/json.h"
#include "base/whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

static struct text out;

START_TEST(numbers_are_written_to_their_extremes)
{
    text_add_int(&out, INT64_MIN);
    text_add_char(&out, ' ');
    text_add_int(&out, 0);
    text_addf(&out, " %s ", "and");
    text_add_hash(&out, 0xabcU);
    ck_assert_str_eq(text_string(&out), "-9223372036854775808 0 and 0000000000000abc");
}
END_TEST

START_TEST(text_grows_as_needed_and_a_flush_empties_it)
{
    for (int i = 0; i < 5000; i++)
        text_addf(&out, "%s", "abc");
    ck_assert(text_flush(&out, open("f", O_WRONLY | O_CREAT, 0600)) && out.length == 0);
    ck_assert(strcmp(read_file("f"), repeated("abc", 5000)) == 0);
    text_add(&out, "x");
    ck_assert(!text_flush(&out, -1) && errno == EBADF);
}
END_TEST

static const char *const cleanings[][2] = {
    {" \ta \t b ", "a b"},
    {"“it’s”", "\"it's\""},
    {"\033[1m\x7f\n", "?[1m??"},
    {"\xc2\x9b", "?"},
    {"caf\xe9!", "caf?!"},
    {"\xc0\xaf", "??"},
    {"a\342\200\256b\342\200\254", "a?b?"},
    {"123456é", "123456"},
    {"123456 7", "123456"},
    {"12345é", "12345é"},
};

START_TEST(cleaned_text_is_printable_and_cut_between_characters)
{
    char clean[8];
    text_clean(clean, sizeof clean, cleanings[_i][0]);
    ck_assert_str_eq(clean, cleanings[_i][1]);
}
END_TEST

static const char *sample_json(void)
{
    json_open(&out, NULL, '{');
    json_string(&out, "say", "a\"\\,}\033é");
    json_open(&out, "none", '[');
    text_add_char(&out, ']');
    json_open(&out, "list", '[');
    json_int(&out, NULL, -1);
    json_open(&out, NULL, '{');
    json_bool(&out, "x", true);
    text_add(&out, "}]");
    json_plain(&out, "x", "#.#", 2);
    text_add_char(&out, '}');
    return text_string(&out);
}

START_TEST(json_has_its_commas_and_escapes)
{
    ck_assert_str_eq(sample_json(), "{\"say\":\"a\\\"\\\\,}\\u001bé\",\"none\":[],"
                                    "\"list\":[-1,{\"x\":true}],\"x\":\"#.\"}");
}
END_TEST

START_TEST(a_path_finds_a_value_at_its_own_depth)
{
    static const char *const absent[] = {"",       "sa",      "x.y",     "list.2",   "list.",
                                         "none.0", "list.-1", "list.0x", "list.0.x", "list.1.x."};
    const char *json = sample_json();
    size_t length = 0;
    ck_assert_str_eq(report_text(json, "x"), "#.");
    ck_assert_str_eq(report_text(json, "list.0"), "-1");
    ck_assert_str_eq(report_text(json, "LIST.1.x"), "true");
    ck_assert_str_eq(report_text(json, "none"), "[]");
    for (int i = 0; i < COUNT_OF(absent); i++)
        ck_assert_msg(!json_find_text(json, absent[i], &length), "found '%s'", absent[i]);
}
END_TEST

START_TEST(a_folder_is_listed_in_order_without_hidden_files)
{
    struct names names = {0};
    shell("", "mkdir -p d/folder && mkfifo d/pipe && touch d/b d/a d/.hidden d/C");
    names_keep(&names, string_copy("z"));
    ck_assert(files_list(&names, "missing", REGULAR_FILES, NULL, alphasort));
    ck_assert(!files_list(&names, "d/a", REGULAR_FILES, NULL, alphasort));
    ck_assert(files_list(&names, "d", REGULAR_FILES, NULL, alphasort));
    ck_assert_int_eq(names.count, 4);
    ck_assert_str_eq(format("%s %s %s", names.items[0], names.items[1], names.items[3]),
                     "z d/C d/b");
    ck_assert_str_eq(files_base_name(names.items[2]), "a");
    names_free(&names);
}
END_TEST

START_TEST(creating_makes_folders_replaces_nothing_and_leaves_no_draft)
{
    text_add(&out, "one");
    ck_assert(whole_file_create("a/b/f", &out));
    text_add(&out, "two");
    ck_assert(!whole_file_create("a/b/f", &out) && errno == EEXIST);
    ck_assert(!whole_file_create("a/b/f/g", &out));
    ck_assert_str_eq(shell("", "ls -A a/b; cat a/b/f").out, "f\none");
}
END_TEST

START_TEST(replacing_follows_a_link)
{
    shell("", "echo old >real && ln -s real link");
    text_add(&out, "new");
    struct whole_file file;
    ck_assert(whole_file_open(&file, "link") && whole_file_replace(&file, &out));
    whole_file_close(&file);
    ck_assert_str_eq(shell("", "test -L link && cat real").out, "new");
}
END_TEST

static bool is_locked_for_others(int fd, int byte)
{
    int status = 0;
    pid_t child = fork();
    if (child == 0)
        _exit(file_lock_is_held(fd, byte));
    ck_assert(waitpid(child, &status, 0) == child);
    return WEXITSTATUS(status);
}

START_TEST(a_lock_covers_one_byte_until_it_is_released)
{
    int fd = open("f", O_RDWR | O_CREAT, 0600);
    ck_assert(file_lock(fd, 1, 1, F_RDLCK));
    ck_assert(is_locked_for_others(fd, 1) && !is_locked_for_others(fd, 0));
    ck_assert(file_lock(fd, 1, 1, F_UNLCK));
    ck_assert(!is_locked_for_others(fd, 1));
}
END_TEST

START_TEST(a_link_is_listed_as_what_it_leads_to)
{
    struct names names = {0};
    shell("",
          "mkdir d && touch f && ln -s ../f d/file && ln -s .. d/folder && ln -s gone d/broken");
    ck_assert(files_list(&names, "d", REGULAR_FILES, NULL, alphasort) && names.count == 1);
    ck_assert(files_list(&names, "d", FOLDERS, NULL, alphasort) && names.count == 2);
    ck_assert_str_eq(format("%s %s", names.items[0], names.items[1]), "d/file d/folder");
    names_free(&names);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("writing");
    tcase_add_test(tests, numbers_are_written_to_their_extremes);
    tcase_add_test(tests, text_grows_as_needed_and_a_flush_empties_it);
    tcase_add_loop_test(tests, cleaned_text_is_printable_and_cut_between_characters, 0,
                        COUNT_OF(cleanings));
    tcase_add_test(tests, json_has_its_commas_and_escapes);
    tcase_add_test(tests, a_path_finds_a_value_at_its_own_depth);
    tcase_add_test(tests, a_folder_is_listed_in_order_without_hidden_files);
    tcase_add_test(tests, creating_makes_folders_replaces_nothing_and_leaves_no_draft);
    tcase_add_test(tests, replacing_follows_a_link);
    tcase_add_test(tests, a_lock_covers_one_byte_until_it_is_released);
    tcase_add_test(tests, a_link_is_listed_as_what_it_leads_to);
    return suite_run();
}
