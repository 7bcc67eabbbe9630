#include "match/runner.h"

#include "base/json.h"
#include "format/loader.h"

#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

struct runner *runner_open(const char *file, const struct choices *choices)
{
    struct runner *runner = memory_zeroed(sizeof *runner);
    bool is_stdin = !file || strcmp(file, "-") == 0;
    runner->problems.file = is_stdin ? "<stdin>" : file;
    script_start(&runner->script, choices, &runner->problems);
    if (is_stdin)
        lines_from_fd(&runner->script.lines, STDIN_FILENO);
    else
        lines_open(&runner->script.lines, &runner->problems);
    return runner;
}

void runner_close(struct runner *runner)
{
    script_close(&runner->script);
    match_free(&runner->match);
    text_free(&runner->scratch);
    free(runner);
}

void runner_never_wait(struct runner *runner)
{
    struct stat status = {0};
    fstat(runner_fd(runner), &status);
    bool may_grow = S_ISREG(status.st_mode) && runner_fd(runner) != STDIN_FILENO;
    runner->script.lines.patience = may_grow ? LINES_FOLLOW : LINES_POLL;
}

void runner_before_waiting(struct runner *runner, void (*call)(void *context), void *context)
{
    runner->script.lines.before_read = call;
    runner->script.lines.context = context;
}

static const char *reported_value(struct runner *runner, const char *key, size_t *length)
{
    runner->scratch.length = 0;
    if (word_is(key, "hash")) { /* recordings ask every second, so skip the rest of the report */
        text_add_hash(&runner->scratch, match_hash(&runner->match));
        *length = runner->scratch.length;
        return runner->scratch.bytes;
    }
    match_report(&runner->match, &runner->scratch);
    return json_find(text_string(&runner->scratch), key, length);
}

static enum step check_expectation(struct runner *runner)
{
    const char *key = runner->script.expected_key;
    const char *expected = runner->script.expected_value;
    long line = runner->script.lines.number;
    size_t length = 0;
    const char *actual = reported_value(runner, key, &length);
    if (!actual) {
        problem(&runner->problems, line, "the report has no '%.60s'; 'print' shows its keys", key);
        return STEP_FAILED;
    }
    /* In the state, a letter's case can tell one kind of brick from another. */
    bool exact = strncasecmp(key, "state", strlen("state")) == 0;
    size_t given = strlen(expected);
    if ((given == length || (given < length && script_may_be_cut_off(&runner->script))) &&
        (exact ? strncmp : strncasecmp)(expected, actual, given) == 0)
        return STEP_EXPECT;
    problem(&runner->problems, line, "expected %.60s %.100s, but it is %.*s%s", key, expected,
            min_int((int)length, 100), actual,
            runner->match.setup.recorded[0] ? "; the recording is damaged at or above this line"
                                            : "");
    return STEP_MISMATCH;
}

static enum step act_on(struct runner *runner, enum step step)
{
    struct setup *setup = &runner->script.heading.setup;
    switch (step) {
    case STEP_BEGIN:
        match_free(&runner->match);
        match_start(&runner->match, setup);
        return step;
    case STEP_NOTE:
        memcpy(runner->match.setup.player, setup->player, sizeof setup->player);
        runner->match.now->piloted |= setup->piloted;
        return step;
    case STEP_EXPECT:
        return check_expectation(runner);
    default:
        return step;
    }
}

enum step runner_next(struct runner *runner, int64_t most_ticks)
{
    if (runner->problems.errors)
        return STEP_FAILED;
    while (!runner->pending.ticks || progress_finished(runner->match.progress)) {
        runner->pending.ticks = 0;
        enum step step = loader_next(&runner->script);
        if (step != STEP_CONTROLS)
            return act_on(runner, step);
        runner->pending = runner->script.run;
    }
    runner->played = runner->pending;
    if (runner->played.ticks > most_ticks)
        runner->played.ticks = most_ticks;
    runner->played.ticks = match_play(&runner->match, runner->played);
    runner->pending.ticks -= runner->played.ticks;
    return STEP_CONTROLS;
}

enum step runner_finish_game(struct runner *runner)
{
    enum step step;
    do
        step = runner_next(runner, INT64_MAX);
    while (step < STEP_END);
    return step;
}

bool runner_replay(const char *file, struct match *match, struct problems *problems)
{
    static const struct choices self_contained = {.names_only = true};
    struct runner *runner = runner_open(file, &self_contained);
    enum step step = runner_finish_game(runner);
    if (step == STEP_DONE || (step == STEP_END && !runner->match.setup.recorded[0]))
        problem(&runner->problems, 1, "this is not a recording");
    else if (step == STEP_END && script_next(&runner->script) != STEP_DONE)
        problem(&runner->problems, runner->script.lines.number,
                "a second game does not belong here");
    bool whole = problems_adopt(problems, &runner->problems);
    if (whole) {
        match_start(match, &runner->match.setup);
        memcpy(match->now, runner->match.now, match->snapshot_size);
    }
    runner_close(runner);
    return whole;
}

void runner_print(const struct runner *runner, enum step step, struct text *out)
{
    if (step == STEP_PRINT || step == STEP_END)
        match_report(&runner->match, out);
    else if (step == STEP_SCREEN)
        match_screen(&runner->match, out);
}

enum outcome runner_outcome(enum step step)
{
    if (step == STEP_FAILED)
        return OUTCOME_ERROR;
    return step == STEP_MISMATCH ? OUTCOME_CHECK_FAILED : OUTCOME_OK;
}
