#include "cli/run.h"

#include "cli/limits.h"
#include "match/recorder.h"
#include "match/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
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
    runner->script.lines.before_read = flush;
    runner->script.lines.context = batch;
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

static bool is_an_input(const struct options *options, const char *file)
{
    struct stat target;
    struct stat input;
    if (stat(file, &target) != 0 || !S_ISREG(target.st_mode))
        return false;
    for (int i = -1; i < options->operand_count; i++)
        if ((i < 0 ? fstat(STDIN_FILENO, &input) : stat(options->operands[i], &input)) == 0 &&
            input.st_dev == target.st_dev && input.st_ino == target.st_ino)
            return true;
    return false;
}

bool run_open_record(const struct options *options, int *fd)
{
    const char *file = options->given[OPTION_RECORD];
    *fd = -1;
    if (!file)
        return true;
    if (is_an_input(options, file)) {
        command_error("%s is the script itself; record to another file", file);
        return false;
    }
    *fd = open(file, O_WRONLY | O_CREAT | (options->given[OPTION_FORCE] ? O_TRUNC : O_EXCL), 0666);
    if (*fd < 0 && errno == EEXIST)
        command_error("%s already exists; choose another name, or add --force to replace it", file);
    else if (*fd < 0)
        command_error("cannot record to %s: %s", file, strerror(errno));
    return *fd >= 0;
}

enum outcome run_scripts(const struct options *options)
{
    struct choices choices = command_choices(options);
    if (choices.names_only)
        limits_for_guest_script();
    struct batch batch = {.trace = options->given[OPTION_TRACE]};
    if (!run_open_record(options, &batch.record_fd))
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
    .for_guests = true,
    .run = run_scripts,
};
