#include "cli/session.h"
#include "ui/screens.h"

static enum outcome watch(const struct options *options)
{
    struct arcade arcade;
    struct choices choices = command_choices(options);
    struct runner *runner = runner_open(options->operands[0], &choices);
    enum outcome outcome = OUTCOME_ERROR;
    if (!runner->problems.errors && session_prepare(&arcade, options) && session_open(&arcade)) {
        outcome = runner_outcome(watch_file(&arcade, runner));
        session_close(&arcade);
    }
    if (runner->problems.errors)
        command_fail(&runner->problems);
    runner_close(runner);
    return outcome;
}

const struct command watch_command = {
    .name = "watch",
    .operands = "FILE",
    .summary = "Show a recording or a script, with pause, speed and seeking",
    .takes = TAKES_DISPLAY | TAKES(OPTION_DATA),
    .least_operands = 1,
    .most_operands = 1,
    .run = watch,
};
