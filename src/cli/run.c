#include "cli/run.h"

#include "cli/limits.h"
#include "cli/record_file.h"
#include "match/recorder.h"
#include "match/runner.h"

#include <errno.h>
#include <unistd.h>

enum { FLUSH_BYTES = 60000, TICKS_PER_CHECKPOINT = 180 };

struct batch {
    struct text out;
    int write_error;
    bool trace;
    int record_fd;
    struct recorder recorder;
};

static void flush(void *context)
{
    struct batch *batch = context;
    if (!text_flush(&batch->out, STDOUT_FILENO) ||
        (batch->record_fd >= 0 && !text_flush(&batch->recorder.out, batch->record_fd)))
        batch->write_error = errno;
}

static void record(struct batch *batch, const struct match *match, enum step step)
{
    struct recorder *recorder = &batch->recorder;
    if (step == STEP_BEGIN) {
        flush(batch);
        if (!recorder_write_heading(batch->record_fd, &match->setup, time(NULL)))
            batch->write_error = errno;
        recorder_begin(recorder, match);
    } else if (step == STEP_CONTROLS) {
        recorder_tick(recorder, match);
    }
    if (step == STEP_END && progress_finished(match->progress))
        recorder_sign(recorder, match, match->setup.player);
    else if (step >= STEP_END || recorder->unchecked_ticks >= TICKS_PER_CHECKPOINT)
        recorder_checkpoint(recorder, match);
}

static enum outcome run_script(struct batch *batch, const char *file, const struct choices *choices)
{
    struct runner *runner = runner_open(file, choices);
    runner_before_waiting(runner, flush, batch);
    int64_t most_ticks = batch->trace || batch->record_fd >= 0 ? 1 : INT64_MAX;
    enum step step;
    do {
        step = runner_next(runner, most_ticks);
        if (!batch->trace || step == STEP_SCREEN)
            runner_print(runner, step, &batch->out);
        else if (step == STEP_CONTROLS)
            match_report(&runner->match, &batch->out);
        if (batch->record_fd >= 0)
            record(batch, &runner->match, step);
        if (step == STEP_PRINT || step == STEP_SCREEN || step > STEP_END ||
            batch->out.length + batch->recorder.out.length > FLUSH_BYTES)
            flush(batch);
    } while (step <= STEP_END && !batch->write_error);

    enum outcome outcome = runner_outcome(step);
    if (batch->write_error)
        outcome = command_error("cannot write: %s", strerror(batch->write_error));
    else if (outcome != OUTCOME_OK)
        command_fail(&runner->problems);
    runner_close(runner);
    return outcome;
}

enum outcome run_scripts(const struct options *options)
{
    struct choices choices = command_choices(options);
    if (choices.names_only)
        limits_for_guest_script();
    struct batch batch = {.trace = options->given[OPTION_TRACE]};
    if (!record_file_open(options, &batch.record_fd))
        return OUTCOME_ERROR;
    enum outcome outcome = OUTCOME_OK;
    for (int i = 0; outcome == OUTCOME_OK && i < max_int(options->operand_count, 1); i++)
        outcome =
            run_script(&batch, options->operand_count ? options->operands[i] : NULL, &choices);
    text_free(&batch.out);
    text_free(&batch.recorder.out);
    return outcome;
}

const struct command run_command = {
    .name = "run",
    .operands = "[FILE...]",
    .summary = "Run scripts at full speed, with no terminal",
    .takes = TAKES(OPTION_TRACE) | TAKES_CHOICES | TAKES_RECORD | TAKES(OPTION_DATA),
    .most_operands = ANY_NUMBER,
    .run = run_scripts,
};
