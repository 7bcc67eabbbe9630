/* Collects what is wrong with a file, as `FILE:LINE: what is wrong`. */
#ifndef BASE_PROBLEMS_H
#define BASE_PROBLEMS_H

#include "base/base.h"

#include <stdio.h>

enum { PROBLEM_SIZE = 640 };

struct problems {
    const char *file;
    FILE *all; /* if set, readers carry on after a problem and each one is printed here */
    int errors, warnings;
    char first[PROBLEM_SIZE]; /* the first error */
    bool first_names_file;
};

/*
 * Line 0 means the file as a whole. The message is cleaned, so it may quote the file, and an odd
 * character after a quote is named. Returns false, which lets a reader end with `return
 * problem(...)`.
 */
bool problem(struct problems *problems, long line, const char *format, ...) PRINTF_LIKE(3);

/* For something odd that still plays. It is shown only where all problems are. */
void problem_warn(struct problems *problems, long line, const char *format, ...) PRINTF_LIKE(3);

/* A mistake in an option is no file's, so it is collected apart and then adopted. */
static inline struct problems problems_of_options(const struct problems *problems)
{
    return (struct problems){.all = problems->all};
}

/* Takes over what was found in another file. Returns whether that one had no errors. */
bool problems_adopt(struct problems *problems, const struct problems *other);

#endif
