/* Finds the command that the arguments name, and runs it or shows its help. */
#ifndef CLI_DISPATCH_H
#define CLI_DISPATCH_H

#include "cli/command.h"

struct caller {
    const struct command *const *commands; /* besides the menu and the games; NULL ends them */
    const struct home *guest;              /* NULL for a local user */
};

/* Guests can give them no operand and no option that names a file. */
extern const struct command *const guest_commands[];

enum outcome dispatch(int argc, char **argv, const struct caller *caller);

#endif
