#include "support.h"

#include "base/json.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HANG_SECONDS = 300 };

static Suite *suite;
static char suite_folder[] = "/tmp/overscan-test-XXXXXX";

/* Still reachable at exit, so that the leak checker reports only the product's leaks. */
static void **kept;
static int kept_count;

static void *keep(void *block)
{
    kept = memory_for_one_more(kept, kept_count, sizeof *kept);
    return kept[kept_count++] = block;
}

const char *format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        abort();
    return keep(text);
}

static void enter_fresh_home(void)
{
    const char *home = mkdtemp((char *)format("%s/XXXXXX", suite_folder));
    ck_assert(home && chdir(home) == 0);
    setenv("HOME", home, 1);
    setenv("PATH", format("%s:%s", BUILD_FOLDER, getenv("PATH")), 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("NO_COLOR");
}

TCase *suite_begin(const char *name)
{
    text_use_utf8();
    suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, HANG_SECONDS);
    tcase_add_checked_fixture(tests, enter_fresh_home, NULL);
    suite_add_tcase(suite, tests);
    return tests;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int suite_run(void)
{
    if (!mkdtemp(suite_folder))
        return EXIT_FAILURE;
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    nftw(suite_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

const char *read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot open %s", path);
    struct text contents = {0};
    char chunk[BUFSIZ];
    for (size_t count; (count = fread(chunk, 1, sizeof chunk, file));)
        text_add_bytes(&contents, chunk, count);
    fclose(file);
    text_string(&contents);
    return keep(contents.bytes);
}

void write_file(const char *path, const char *contents)
{
    FILE *file = fopen(path, "wb");
    ck_assert_msg(file && fputs(contents, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

struct result shell(const char *input, const char *command)
{
    write_file(".stdin", input);
    int status = system(format("(%s\n) <.stdin >.stdout 2>.stderr", command));
    return (struct result){WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(".stdout"),
                           read_file(".stderr")};
}

const char *run_script(const char *script)
{
    struct result result = shell(script, "overscan run");
    ck_assert_msg(result.status == 0, "status %d: %.2000s", result.status, result.err);
    return result.out;
}

void assert_refused(const char *script, int line, const char *cause)
{
    struct result result = shell(script, "overscan run");
    const char *start = format("<stdin>:%d: ", line);
    ck_assert_msg(result.status == 2 && strncmp(result.err, start, strlen(start)) == 0 &&
                      strstr(result.err, cause) && count_lines(result.err) == 1,
                  "wanted %s%s; got status %d: %.1000s", start, cause, result.status, result.err);
}

const char *repeated(const char *text, int times)
{
    struct text whole = {0};
    while (times-- > 0)
        text_add(&whole, text);
    text_string(&whole);
    return keep(whole.bytes);
}

const char *from_line(const char *text, int number)
{
    const char *line = text;
    for (int at = 1; at < number && *line; line++)
        at += *line == '\n';
    ck_assert_msg(*line, "no line %d in: %.2000s", number, text);
    return line;
}

int count_lines(const char *text)
{
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

const char *report_text(const char *report, const char *path)
{
    size_t length = 0;
    const char *value = json_find_text(report, path, &length);
    if (!value)
        ck_abort_msg("no %s in: %.2000s", path, report);
    return format("%.*s", (int)length, value);
}

int64_t report_int(const char *report, const char *path)
{
    return strtoll(report_text(report, path), NULL, 10);
}

struct match *match_of(const char *script)
{
    static const struct choices no_choices;
    struct runner *runner = keep(runner_open(NULL, &no_choices));
    lines_from_memory(&runner->script.lines, script, strlen(script));
    ck_assert_msg(runner_finish_game(runner) == STEP_END, "%s", runner->problems.first);
    return &runner->match;
}

void hold(struct match *match, int64_t ticks, uint32_t held)
{
    match_play(match, (struct control_run){.ticks = ticks, .controls.held = held});
}

void let_pilot_play(struct match *match, int64_t ticks)
{
    match_play(match, (struct control_run){.ticks = ticks, .by_pilot = true});
}

struct frame *standard_frame(void)
{
    static struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    return &frame;
}
