/* `overscan run`, for the commands that fall back on it. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/command.h"

/* Runs the operands, or stdin if there are none, and writes the reports on stdout. */
enum outcome run_scripts(const struct options *options);

/* Opens the file of --record. Returns false after a message; *fd is -1 without the option. */
bool run_open_record(const struct options *options, int *fd);

#endif
