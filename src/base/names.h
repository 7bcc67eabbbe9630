/* A growing list of strings, which owns them. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "base/base.h"

/* Starts as {0}. */
struct names {
    char **items;
    int count;
};

/* The name must have come from malloc. */
void names_keep(struct names *names, char *name);
void names_free(struct names *names);

#endif
