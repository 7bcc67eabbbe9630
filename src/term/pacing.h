/* Decides when to paint and how much, and what the passing of time means. It reads no clock. */
#ifndef TERM_PACING_H
#define TERM_PACING_H

#include "framebuffer/frame.h"
#include "term/event.h"
#include "term/link.h"
#include "term/look.h"
#include "term/quality.h"

struct pacing {
    struct link link;
    struct quality quality;
    int economy_rate; /* of the screen that was last shown */
    bool can_ask;     /* there is a keyboard, by which answers could come */
    bool unpainted, stalled;
    nanos rest;         /* added to each frame, to leave a busy machine time for everybody */
    bool has_new_key;   /* whose effect has not been woken for yet */
    nanos unfocused_at; /* or NEVER */
    nanos last_key, idle_limit; /* the limit may be NEVER */
};

/* There is a new frame, whose economy picture needs this rate. That turns lean, or back. */
void pacing_show(struct pacing *pacing, struct look *look, int bytes_per_second);

/* Paints as much as the link has room for, which may be nothing. */
void pacing_paint(struct pacing *pacing, struct frame *frame, const struct look *look, nanos now);
void pacing_probe(struct pacing *pacing, nanos now);

/* After a sleep that ran its course. Waking late means that the machine is short of time. */
void pacing_note_wake(struct pacing *pacing, nanos lateness);

/*
 * Puts off a screen's deadline while the link is busy, as what it drew would not be sent, and while
 * the machine is.
 */
nanos pacing_defer(const struct pacing *pacing, nanos deadline, nanos now);

/* Returns the event, or EVENT_NONE if it was only for pacing or is held back. */
struct event pacing_note(struct pacing *pacing, struct event event, nanos now);

/* The event that is due, if any. Read the input first: an answer that is unread is not late. */
struct event pacing_due(struct pacing *pacing, nanos now);
nanos pacing_next_wake(const struct pacing *pacing, nanos now);

#endif
