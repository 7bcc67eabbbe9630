#include "cli/command.h"

static enum outcome explain_loop(const struct options *options)
{
    (void)options;
    return command_error("explain loop is not written yet");
}

const struct command explain_loop_command = {
    .name = "explain loop",
    .operands = "[FILE...]",
    .summary = "show how a loop is decided",
    .takes = TAKES(OPTION_JSON),
    .most_operands = ANY_NUMBER,
    .run = explain_loop,
};
