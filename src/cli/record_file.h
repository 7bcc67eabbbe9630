/* The file that --record names. */
#ifndef CLI_RECORD_FILE_H
#define CLI_RECORD_FILE_H

#include "cli/command.h"

/* Returns false after a message. Without the option, *fd is -1. */
bool record_file_open(const struct options *options, int *fd);

#endif
