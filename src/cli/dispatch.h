/* Finds the command that the arguments name, and runs it or shows its help. */
#ifndef CLI_DISPATCH_H
#define CLI_DISPATCH_H

#include "store/home.h"

/* `guest` is NULL for a local user. */
enum outcome dispatch(int argc, char **argv, const struct home *guest);

#endif
