/* Reads the terminal and queues what the decoder makes of it. */
#ifndef TERM_INPUT_H
#define TERM_INPUT_H

#include "term/decoder.h"

enum { INPUT_CHUNK = 256 };

struct input {
    int fd; /* -1 if there is no keyboard */
    struct decoder decoder;
    struct decoder unwrapper; /* for what comes as EVENT_WRAPPED_BYTE */
    struct event events[INPUT_CHUNK + DECODER_MOST_EVENTS];
    int next, count;
};

/* Reads what is waiting, once the queue is empty. Returns false after a hang-up. */
bool input_read(struct input *input, nanos now);

/* The next event, or EVENT_NONE. */
struct event input_take(struct input *input);

#endif
