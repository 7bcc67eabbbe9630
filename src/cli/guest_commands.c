#include "cli/dispatch.h"

const struct command *const guest_commands[] = {
    &run_command,   &race_command, &resume_command, &scores_command,
    &packs_command, &name_command, &keys_command,   NULL};
