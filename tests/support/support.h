/*
 * What every suite needs. Check runs each test in a process of its own, inside a fresh folder that
 * is also its HOME. Whatever these functions return lasts until the test ends.
 */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "match/runner.h"

#include <check.h>

#define OVERSCAN BUILD_FOLDER "/overscan"
#define TEST_DATA SOURCE_FOLDER "/tests/data/"

/* A suite's main adds its tests to suite_begin's case, and returns suite_run's status. */
TCase *suite_begin(const char *name);
int suite_run(void);

const char *format(const char *format, ...) PRINTF_LIKE(1);
const char *read_file(const char *path);
void write_file(const char *path, const char *contents);

struct result {
    int status;
    const char *out, *err;
};

/* Runs a line of sh with this input. `overscan` on its PATH is the one just built. */
struct result shell(const char *input, const char *command);

/* The output of `overscan run` on this script, which must succeed. */
const char *run_script(const char *script);

/* `overscan run` must give status 2 and one line, with this line number and this in its cause. */
void assert_refused(const char *script, int line, const char *cause);

/* The text so many times over. */
const char *repeated(const char *text, int times);

/* Line `number` of the text, from 1, and all that follows it. It must be there. */
const char *from_line(const char *text, int number);
int count_lines(const char *text);

/* A value from the first report in the text, by a path such as "state.x". It must be there. */
const char *report_text(const char *report, const char *path);
int64_t report_int(const char *report, const char *path);

/* Runs the first game of a script in this process. Cast match->progress to reach its state. */
struct match *match_of(const char *script);

void hold(struct match *match, int64_t ticks, uint32_t held);
void let_pilot_play(struct match *match, int64_t ticks);

#define ck_assert_contains(text, part) \
    ck_assert_msg(strstr((text), (part)), "no '%s' in: %.2000s", (part), (text))

/* An 80x24 frame, cleared afresh by each call. */
struct frame *standard_frame(void);

#endif
