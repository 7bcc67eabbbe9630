#include "cli/run.h"

#include "cli/door.h"
#include "cli/record_file.h"
#include "cli/run_recording.h"
#include "timing/clock.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <unistd.h>

/* Output waits for the next read, but not through more play than takes about a millisecond. */
enum { FLUSH_BYTES = 60000, FLUSH_TICKS = 10000 };

#define QUICK_ANSWER (MILLISECOND / 10)
enum { MOST_IGNORED_TURNS = 255 };

struct batch {
    struct text out;
    int64_t unflushed_ticks;
    int write_error;
    bool trace;
    int script_fd;
    int ignored_turns, slow_answers; /* a slow bot is listened for less and less often */
    struct run_recording recording;
};

static void flush(void *context)
{
    struct batch *batch = context;
    batch->unflushed_ticks = 0;
    if (!run_recording_flush(&batch->recording) || !text_flush(&batch->out, STDOUT_FILENO))
        batch->write_error = errno;
}

/*
 * Waking a process takes longer than a quick bot takes to answer. So after a quick answer, look for
 * the next one for a moment before going to sleep, and let anyone else run meanwhile.
 */
static void flush_and_listen(void *context)
{
    struct batch *batch = context;
    bool has_spoken = batch->out.length;
    flush(batch);
    if (!has_spoken || batch->ignored_turns-- > 0)
        return;
    struct pollfd script = {.fd = batch->script_fd, .events = POLLIN};
    for (nanos since = clock_now(); poll(&script, 1, 0) == 0; sched_yield()) {
        if (clock_now() - since > QUICK_ANSWER) {
            batch->ignored_turns = batch->slow_answers;
            batch->slow_answers = min_int(2 * batch->slow_answers + 1, MOST_IGNORED_TURNS);
            return;
        }
    }
    batch->ignored_turns = batch->slow_answers = 0;
}

static enum outcome run_script(struct batch *batch, const char *file, const struct choices *choices)
{
    struct runner *runner = runner_open(file, choices);
    struct run_recording *recording = &batch->recording;
    batch->script_fd = runner_fd(runner);
    runner_before_waiting(runner, choices->names_only ? flush : flush_and_listen, batch);
    run_recording_begin(recording, runner);
    enum step step;
    do {
        step = runner_next(
            runner, batch->trace || run_recording_follows_ticks(recording) ? 1 : FLUSH_TICKS);
        if (!batch->trace || step == STEP_SCREEN || step == STEP_PRINT_KEYS)
            runner_print(runner, step, &batch->out);
        else if (step == STEP_CONTROLS)
            match_report(&runner->match, &batch->out);
        if (recording->fd >= 0 && !run_recording_step(recording, runner, step))
            batch->write_error = errno;
        batch->unflushed_ticks += step == STEP_CONTROLS ? runner->played.ticks : 0;
        if (step > STEP_END || batch->out.length > FLUSH_BYTES ||
            batch->unflushed_ticks >= FLUSH_TICKS)
            flush(batch);
    } while (step <= STEP_END && !batch->write_error);
    run_recording_end(recording, runner);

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
    struct problems problems = {0};
    if (choices.names_only && !door_admit_script(&problems))
        return command_fail(&problems);
    if (choices.names_only)
        limits_for_guest_script();
    struct batch batch = {.trace = options->given[OPTION_TRACE]};
    if (!record_file_open(options, &batch.recording.fd))
        return OUTCOME_ERROR;
    enum outcome outcome = OUTCOME_OK;
    for (int i = 0; outcome == OUTCOME_OK && i < max_int(options->operand_count, 1); i++)
        outcome =
            run_script(&batch, options->operand_count ? options->operands[i] : NULL, &choices);
    text_free(&batch.out);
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
