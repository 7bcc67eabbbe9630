#include "cli/session.h"
#include "ui/screens.h"

static enum outcome watch(const struct options *options)
{
    struct arcade arcade;
    struct choices choices = command_choices(options);
    struct timeline timeline = {.runner = runner_open(options->operands[0], &choices)};
    struct problems *problems = &timeline.runner->problems;
    struct problems seeking = {0};
    enum outcome outcome = OUTCOME_ERROR;
    if (options->given[OPTION_TICK] &&
        !watch_from_tick(&timeline, options->given[OPTION_TICK], &seeking))
        problems = &seeking;
    if (!problems->errors && session_prepare(&arcade, options) && session_open(&arcade)) {
        outcome = runner_outcome(watch_file(&arcade, &timeline));
        session_close(&arcade);
    }
    if (problems->errors)
        command_fail(problems);
    timeline_close(&timeline);
    return outcome;
}

const struct command watch_command = {
    .name = "watch",
    .operands = "FILE",
    .summary = "Show a recording or a script, with pause, speed and seeking",
    .takes = TAKES(OPTION_TICK) | TAKES_DISPLAY | TAKES(OPTION_DATA),
    .least_operands = 1,
    .most_operands = 1,
    .run = watch,
};
