/*
 * Turns a terminal's bytes into events, a byte at a time, so that it makes no difference how they
 * were split across reads.
 */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "term/key_reports.h"
#include "timing/clock.h"

#include <wchar.h>

enum { DECODER_MOST_EVENTS = 2 };

enum decoding {
    DECODING_TEXT,
    DECODING_ESCAPE,
    DECODING_LATE_ESCAPE, /* Esc has been reported, but may yet turn out to start a sequence */
    DECODING_SS3,
    DECODING_CSI,
    DECODING_OSC,
    DECODING_OLD_MOUSE,
    DECODING_SKIPPED, /* the last byte of something that is of no use */
};

/* Starts as {0}. */
struct decoder {
    enum decoding state;
    char body[64];
    int length;
    mbstate_t character;
    nanos last_byte;
    bool in_paste;
    struct key_reports keys;
};

/* Returns how many events the byte completed. */
int decoder_feed(struct decoder *decoder, unsigned char byte, nanos now,
                 struct event events[DECODER_MOST_EVENTS]);

/* When to call decoder_expire if no byte has come, or NEVER. */
nanos decoder_deadline(const struct decoder *decoder);

/* A lone Esc, or EVENT_NONE. */
struct event decoder_expire(struct decoder *decoder);

#endif
