#include "cli/dispatch.h"

#include <errno.h>

static const struct command *const commands[] = {
    &run_command,          &watch_command,         &resume_command,       &race_command,
    &scores_command,       &check_command,         &packs_command,        &explain_span_command,
    &explain_scan_command, &explain_masks_command, &explain_loop_command, &explain_budget_command,
    &cast_command,         &host_command,          &guests_command,       NULL};

int main(int argc, char **argv)
{
    text_use_utf8();
    options_invoked_as = argv[0];
    enum outcome outcome = dispatch(argc, argv, &(struct caller){commands, NULL});
    if (fflush(stdout) != 0 && outcome == OUTCOME_OK)
        outcome = command_error("cannot write: %s", strerror(errno));
    return (int)outcome;
}
