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

static void forget_game(struct runner *runner)
{
    saves_free(&runner->saves);
    history_free(&runner->history);
    match_free(&runner->match);
}

void runner_close(struct runner *runner)
{
    script_close(&runner->script);
    forget_game(runner);
    text_free(&runner->answer);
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
    return json_find_text(text_string(&runner->scratch), key, length);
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

static enum step answer_keys(struct runner *runner)
{
    runner->answer.length = 0;
    const char *unknown =
        match_report_keys(&runner->match, runner->script.keys, &runner->scratch, &runner->answer);
    if (!unknown)
        return STEP_PRINT_KEYS;
    problem(&runner->problems, runner->script.lines.number,
            "the report has no '%.*s'; 'print' alone shows its keys",
            min_int((int)strcspn(unknown, " "), 60), unknown);
    return STEP_FAILED;
}

static enum step save_game(struct runner *runner)
{
    const struct script *script = &runner->script;
    int limit = script->choices->names_only ? GUEST_SAVES_LIMIT : SAVES_LIMIT;
    struct save *save = saves_find(&runner->saves, script->save_name);
    if (!save && runner->saves.count == limit) {
        problem(&runner->problems, script->lines.number,
                "too many saves; the limit is %d names, but a name can be used again", limit);
        return STEP_FAILED;
    }
    if (!save)
        save = saves_add(&runner->saves, script->save_name, runner->match.snapshot_size);
    history_forget(save->mark);
    save->mark = history_mark(&runner->history);
    memcpy(save->snapshot, runner->match.now, runner->match.snapshot_size);
    return STEP_SAVE;
}

static enum step restore_game(struct runner *runner)
{
    struct script *script = &runner->script;
    const struct save *save = saves_find(&runner->saves, script->save_name);
    if (!save) {
        problem(&runner->problems, script->lines.number,
                "nothing has been saved as '%.60s' in this game", script->save_name);
        return STEP_FAILED;
    }
    memcpy(runner->match.now, save->snapshot, runner->match.snapshot_size);
    runner->unchanged_ticks = history_return(&runner->history, save->mark);
    script->heading.setup.piloted &= runner->match.now->piloted;
    return STEP_RESTORE;
}

static enum step act_on(struct runner *runner, enum step step)
{
    struct setup *setup = &runner->script.heading.setup;
    switch (step) {
    case STEP_BEGIN:
        forget_game(runner);
        match_start(&runner->match, setup);
        return step;
    case STEP_NOTE:
        memcpy(runner->match.setup.player, setup->player, sizeof setup->player);
        runner->match.now->piloted |= setup->piloted;
        return step;
    case STEP_EXPECT:
        return check_expectation(runner);
    case STEP_PRINT_KEYS:
        return answer_keys(runner);
    case STEP_SAVE:
        return save_game(runner);
    case STEP_RESTORE:
        return restore_game(runner);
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
    if (runner->keeps_history)
        history_add(&runner->history, runner->match.progress->ticks - runner->played.ticks,
                    runner->played);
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
    else if (step == STEP_PRINT_KEYS)
        text_add_bytes(out, runner->answer.bytes, runner->answer.length);
    else if (step == STEP_SCREEN)
        match_screen(&runner->match, out);
}

enum outcome runner_outcome(enum step step)
{
    if (step == STEP_FAILED)
        return OUTCOME_ERROR;
    return step == STEP_MISMATCH ? OUTCOME_CHECK_FAILED : OUTCOME_OK;
}
