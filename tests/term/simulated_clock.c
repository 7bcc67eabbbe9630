/*
 * Linked into a copy of the program, in place of its clock and its wait. No input comes, and a wait
 * only moves the clock on. As it ends, the program says how long it has run.
 */
#include "timing/clock.h"

#include <stdio.h>
#include <stdlib.h>

static nanos elapsed;

__attribute__((destructor)) static void report_time(void)
{
    fprintf(stderr, "[ran for %lld s]\n", (long long)(elapsed / SECOND));
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
nanos __wrap_clock_now(void)
{
    return 1000 * SECOND + elapsed;
}

bool __wrap_signals_wait(int fd, nanos timeout)
{
    (void)fd;
    if (timeout == NEVER) {
        fputs("\r[waits for ever]\n", stderr);
        _Exit(0);
    }
    elapsed += timeout;
    return false;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
