#include "cli/command.h"

static enum outcome explain_scan(const struct options *options)
{
    (void)options;
    return command_error("explain scan is not written yet");
}

const struct command explain_scan_command = {
    .name = "explain scan",
    .operands = "[FILE...]",
    .summary = "show how a scan is decided",
    .takes = TAKES(OPTION_JSON),
    .most_operands = ANY_NUMBER,
    .run = explain_scan,
};
