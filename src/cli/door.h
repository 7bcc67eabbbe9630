/*
 * Who may come into a hosted arcade, and how many at once. What a process has taken is a lock on a
 * byte of DATA/locks, so it is given back however the process ends.
 */
#ifndef CLI_DOOR_H
#define CLI_DOOR_H

#include "cli/limits.h"

/* Finds or makes the guest's home, and takes one of the arcade's connections. */
bool door_admit(struct home *home, const char *data, const char *identity,
                const struct limits *limits, struct problems *problems);

/* For the guest whom this process has admitted. */
bool door_admit_script(struct problems *problems);

#endif
