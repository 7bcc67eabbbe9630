/*
 * The terminal, as the screens use it: they show frames and wait for events. Pacing, queries,
 * resizing and Ctrl-Z are dealt with inside the wait. A process has one terminal.
 */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "base/problems.h"
#include "framebuffer/frame.h"
#include "term/event.h"
#include "term/look.h"
#include "timing/scheduler.h"

/* Stdout must be a terminal. The idle limit is the time without a key after which it quits, or
 * NEVER. */
bool terminal_open(const int preferences[PREFERENCE_COUNT], nanos idle_limit,
                   struct problems *problems);
void terminal_prefer(const int preferences[PREFERENCE_COUNT]);

/*
 * Leaves the terminal as it was found. If a signal asked the program to quit, it dies of that
 * signal here. Returns false if it was the idle limit.
 */
bool terminal_close(void);

const struct look *terminal_look(void);

/* False while the window is too small or the link has stalled. */
bool terminal_is_visible(void);

/* The frame to draw on. After any event it may have a new size, and be blank. */
struct frame *terminal_frame(void);

/*
 * The frame is painted during the next wait, as the link allows. The bytes a second are what the
 * screen needs as an economy picture: on a link that carries less, the look turns lean.
 */
void terminal_show(int bytes_per_second);

/* The next event, or EVENT_NONE at the deadline, or a little after it if the link is busy. */
struct event terminal_wait(nanos deadline);

#endif
