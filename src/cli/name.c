/* A guest's command for their own name. */
#include "cli/command.h"
#include "store/guest_names.h"

#include <stdlib.h>

static enum outcome show_or_change(const struct options *options)
{
    const struct home *home = options->home;
    struct problems problems = {0};
    char name[NAME_SIZE];
    if (!home->own)
        return command_error("nothing can be saved for you here just now");
    guest_name(name, home->data, home->guest_id);
    char *typed = command_joined_operands(options, 0);
    if (*typed && guest_name_clean(name, typed, &problems))
        guest_rename(home->data, home->guest_id, name, NAMER_GUEST, &problems);
    free(typed);
    if (problems.errors)
        return command_fail(&problems);
    puts(name[0] ? name : "-");
    return OUTCOME_OK;
}

const struct command name_command = {
    .name = "name",
    .operands = "[NAME]",
    .summary = "Show your name, or change it",
    .most_operands = ANY_NUMBER,
    .run = show_or_change,
};
