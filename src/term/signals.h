/*
 * The signals of a full-screen program. Most arrive only while it waits, so none is missed. One
 * that asks it to quit arrives at once, and a second later frees it from output that is blocked.
 */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include "timing/clock.h"

/* Before ncurses starts, which would otherwise install handlers of its own. */
void signals_catch(void);

/* Waits for input, a signal or the timeout, which may be NEVER. Returns whether there is input. */
bool signals_wait(int fd, nanos timeout);

/* A signal that has arrived, or 0. Each is returned once. */
int signals_take(void);

bool signals_have_cut_output(void);

/* Stops this process, or its whole job, and returns when it is continued. */
void signals_stop(bool whole_job);

/* Dies of the signal, so that the shell knows why. */
void signals_die_of(int signal_number);

#endif
