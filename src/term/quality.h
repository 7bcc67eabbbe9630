/*
 * How much picture the link can afford. Effects are given up first, then frames, which the pacing
 * drops by itself, then size, and last the smooth motion. It judges a second of painting at a time,
 * so that one late answer changes nothing, and is slower to raise the picture than to lower it.
 */
#ifndef TERM_QUALITY_H
#define TERM_QUALITY_H

#include "framebuffer/frame.h"
#include "timing/clock.h"

/* A grade is the frame's scale, or this for the economy picture. */
enum { GRADE_ECONOMY = STANDARD_SCALE - 1 };

struct quality_second {
    nanos began;
    int64_t bytes;
    int paints, whole_paints;
    int least_rate, most_rate;
};

/* Starts as {0}, which is the best picture. */
struct quality {
    int most_grade; /* 0 for as large as the window */
    bool lacks_effects;
    struct quality_second second;
    int bad_seconds, good_seconds;
    bool has_risen;
    int relapses;     /* falls that came after a rise; each doubles the wait for the next rise */
    int rate_at_fall; /* a link that is much faster than this starts afresh */
};

struct paint_report {
    int bytes;
    bool complete;
    int rate;         /* of the link, or 0 if it is no limit */
    int economy_rate; /* what this screen needs as an economy picture, or 0 if it keeps still */
    int window_scale;
};

void quality_note(struct quality *quality, struct paint_report paint, nanos now);

int quality_grade(const struct quality *quality, int window_scale);

#endif
