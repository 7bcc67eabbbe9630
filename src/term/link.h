/*
 * Paces output by the far terminal's answers.
 *
 * sshd accepts whatever is written, so only the terminal knows what has arrived. Frames are
 * followed by status queries. The quickest answer gives the round trip, and the delay beyond it is
 * time spent queueing, which gives the rate. A frame goes out when those before it should have
 * left. Until the link shows a limit, little more is sent ahead than it has been seen to carry.
 * A terminal that never answers is not paced.
 */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include "timing/clock.h"

enum { LINK_MEMORY = 256 };

struct link_write {
    nanos sent;
    nanos drained; /* when its last byte should have left the queue */
    int bytes;
    bool queried;
    bool is_probe;
};

/* Starts as {0}. */
struct link {
    struct link_write writes[LINK_MEMORY]; /* those not yet answered for, oldest first */
    int count, unanswered;
    int answers, probes; /* only the first few are counted */
    nanos round_trip;
    int rate;      /* bytes a second; 0 until the link has proved to be a limit */
    int best_rate; /* the most that it has been seen to carry */
    nanos drained; /* when the last write that was answered for left the queue */
    bool was_late;
    int unqueried_bytes;
    nanos last_query, last_probe;
};

/* Whether to send a query before the next frame, to time the bare round trip. */
bool link_wants_probe(const struct link *link, nanos now);

/* Whether to send one after a frame of this size. */
bool link_wants_query(const struct link *link, int bytes, nanos now);

/* A probe is a queried write of no bytes. */
void link_note_write(struct link *link, int bytes, bool queried, nanos now);
void link_note_answer(struct link *link, nanos now);

/* When the next frame may go: NEVER while an answer is overdue. */
nanos link_ready_at(const struct link *link, nanos now);

/* When, with no further answer, the link counts as stalled, or NEVER. */
nanos link_stalls_at(const struct link *link);

/* The most bytes that one frame should have. */
int link_allowance(const struct link *link, nanos now);

/* Gives up on the answers that are outstanding. */
void link_forget(struct link *link);

#endif
