/* `overscan run`, for the commands that fall back on it. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/command.h"

/* Runs the operands, or stdin if there are none, and writes the reports on stdout. */
enum outcome run_scripts(const struct options *options);

#endif
