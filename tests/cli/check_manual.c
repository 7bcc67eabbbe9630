/* The manual, the README and the example bot, against the program itself. */
#include "support/support.h"

#include "store/config.h"

#include <fnmatch.h>
#include <glob.h>

#define PAGE(name) SOURCE_FOLDER "/man/" name
#define BOT SOURCE_FOLDER "/examples/bricks_bot.py"
#define LIST_COMMANDS "overscan --help | awk -F '  +' '/^  [a-z]/ { print $2 }'"

static const char *output_of(const char *command)
{
    struct result result = shell("", command);
    ck_assert_msg(result.status == 0 && *result.out, "%s: %s", command, result.err);
    return result.out;
}

/* The start of each item of a section, as far as the pattern of sed goes. */
static const char *items_of(const char *section, const char *pattern)
{
    return output_of(format("sed -n '/^.Sh %s/,/^.Sh/s/^.It %s.*/\\1/p' '%s' | sort", section,
                            pattern, PAGE("overscan.6")));
}

START_TEST(the_manual_has_the_commands_of_the_help_and_no_others)
{
    ck_assert_str_eq(items_of("COMMANDS", "Cm \\([a-z]*\\( [a-z][a-z]*\\)*\\)"),
                     output_of(LIST_COMMANDS " | sort"));
}
END_TEST

START_TEST(the_manual_has_the_options_of_every_help_and_no_others)
{
    const char *options = output_of("(echo; " LIST_COMMANDS ") | while read -r command; do\n"
                                    "overscan $command --help || exit; done >helps &&\n"
                                    "sed -n 's/^  -\\(-[a-z-]*\\).*/\\1/p' helps | sort -u");
    ck_assert_str_eq(items_of("OPTIONS", "Fl \\(-[a-z-]*\\)"), options);
    ck_assert_int_eq(count_lines(output_of("grep '^Usage: overscan ' helps | sort -u")),
                     count_lines(output_of(LIST_COMMANDS)) + 1);
}
END_TEST

START_TEST(each_games_page_has_its_settings_with_default_and_range)
{
    const struct game *game = catalog_games[_i];
    for (int i = 0; i < game->setting_count; i++) {
        const struct setting *setting = &game->settings[i];
        const char *numbers = output_of(format(
            "grep -m1 -E '^.It [A-Z][a-z] %s ' '" PAGE("overscan-%s.6") "' |"
                                                                        "tr -d , | tr -cs 0-9 ' '",
            setting->name, game->name));
        const char *wanted = format(" %d %d %d ", setting->standard, setting->least, setting->most);
        ck_assert_msg(strstr(numbers, wanted) == numbers, "%s:%s, not%s", setting->name, numbers,
                      wanted);
    }
}
END_TEST

START_TEST(the_page_of_formats_has_every_line_of_the_settings_file)
{
    const char *items = output_of("grep '^.It Ic' '" PAGE("overscan.5") "' | tr '\\n' ' '");
    for (int i = 0; i < PREFERENCE_COUNT; i++)
        ck_assert_contains(items, format(" %s ", preference_infos[i].name));
    for (int i = 0; i < ACTION_COUNT; i++)
        ck_assert_contains(items, format(" %s ", action_names[i]));
}
END_TEST

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Three dots in the output that an example shows stand for anything. */
static bool is_as_shown(const char *shown, const char *output)
{
    const char *pattern =
        shell(shown, "sed 's/ *$//; s/[][*?\\]/\\\\&/g; s/ \\.\\.\\.$/*/; s/\\.\\.\\./*/g'").out;
    return fnmatch(pattern, shell(output, "sed 's/ *$//'").out, 0) == 0;
}

/* A command goes on after a backslash. Returns the next one. */
static const char *try_command(const char *text)
{
    const char *end = strchr(text, '\n');
    while (end[-1] == '\\')
        end = strchr(end + 1, '\n');
    const char *next = strstr(end, "\n$ ") ? strstr(end, "\n$ ") : strrchr(end, '\n');
    const char *command = format("%.*s", (int)(end - text) - 2, text + 2);
    const char *shown = format("%.*s", (int)(next - end), end + 1);
    struct result result = shell("", format("exec 2>&1; %s", command));
    ck_assert_msg(*shown ? is_as_shown(shown, result.out) : result.status == 0,
                  "%s\ngave status %d and:\n%.2500s", command, result.status, result.out);
    return next + 1;
}

/* A block is a shell session, a file named by its first comment, a script, or none of these. */
static bool try_block(const char *block)
{
    char name[NAME_SIZE];
    if (starts_with(block, "$ ")) {
        while (*block)
            block = try_command(block);
    } else if (sscanf(block, "# %95s", name) == 1 && strstr(name, ".txt")) {
        write_file(name, block);
    } else if (starts_with(block, "game ") || starts_with(block, "overscan 1")) {
        run_script(block);
    } else {
        return false;
    }
    return true;
}

/* The blocks are tried in order, in one folder. */
static int try_blocks(const char *text, const char *opening, const char *closing)
{
    int tried = 0;
    while ((text = strstr(text, opening))) {
        const char *start = strchr(text + 1, '\n') + 1;
        text = strstr(start, closing) + 1;
        tried += try_block(format("%.*s", (int)(text - start), start));
    }
    return tried;
}

START_TEST(the_examples_in_the_manual_work)
{
    glob_t pages;
    int tried = 0;
    ck_assert(glob(PAGE("*.[1-9]"), 0, NULL, &pages) == 0);
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        const char *page = output_of(format(
            "sed 's/\\\\&//g; s/\\\\-/-/g; s/\\\\(aq/'\\''/g; s/\\\\(dq/\"/g; s/\\\\e/\\\\/g' '%s'",
            pages.gl_pathv[i]));
        tried += try_blocks(page, "\n.Bd -literal", "\n.Ed");
    }
    ck_assert_int_ge(tried, (int)pages.gl_pathc);
    globfree(&pages);
}
END_TEST

START_TEST(the_examples_in_the_readme_work)
{
    const char *readme = output_of("cat '" SOURCE_FOLDER "'/README*");
    ck_assert_int_gt(try_blocks(readme, "\n```console", "\n```"), 0);
}
END_TEST

START_TEST(the_example_bot_is_short_and_clears_a_level)
{
    const char *report = output_of("python3 '" BOT "' --record bot.txt");
    ck_assert_int_lt(count_lines(read_file(BOT)), 60);
    ck_assert_int_gt(report_int(report, "level"), 1);
    ck_assert_str_eq(report_text(report, "piloted"), "false");
    ck_assert_str_eq(run_script(read_file("bot.txt")), report);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("manual");
    tcase_add_test(tests, the_manual_has_the_commands_of_the_help_and_no_others);
    tcase_add_test(tests, the_manual_has_the_options_of_every_help_and_no_others);
    tcase_add_loop_test(tests, each_games_page_has_its_settings_with_default_and_range, 0,
                        GAME_COUNT);
    tcase_add_test(tests, the_page_of_formats_has_every_line_of_the_settings_file);
    tcase_add_test(tests, the_examples_in_the_manual_work);
    tcase_add_test(tests, the_examples_in_the_readme_work);
    tcase_add_test(tests, the_example_bot_is_short_and_clears_a_level);
    return suite_run();
}
