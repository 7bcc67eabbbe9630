/*
 * The line reader behind every file that the program reads.
 *
 * A line ends at LF, CRLF or CR. Byte-order marks are dropped and no-break spaces become spaces.
 * Memory use is fixed, and a line is handed over as soon as it has arrived, so pipes work in
 * lock-step.
 */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "base/growing_file.h"
#include "base/problems.h"

enum { LINE_LIMIT_BYTES = 4096 };

enum line_result {
    LINE_READ,
    LINE_NOT_YET, /* only from a patient reader */
    LINE_END,
    LINE_FAILED /* reported; nothing more can be read */
};

enum patience {
    LINES_BLOCK,
    LINES_POLL,  /* never wait for a pipe */
    LINES_FOLLOW /* the end of the file is only the end so far */
};

struct lines {
    char *text; /* the current line, terminated, and the caller's to cut up */
    long number;
    bool unterminated;    /* it is the last line and has no line end */
    bool may_end_in_nuls; /* as a file can that was growing at a power cut */
    enum patience patience;
    bool only_grows;                    /* a followed file is known never to be rewritten */
    void (*before_read)(void *context); /* optional: a chance to flush before blocking */
    void *context;

    int fd;
    struct growing_file followed;
    const char *memory;
    size_t memory_left;
    bool held, after_cr, exhausted;
    size_t start, end;
    char buffer[4 * LINE_LIMIT_BYTES];
};

void lines_from_fd(struct lines *lines, int fd);
void lines_from_memory(struct lines *lines, const char *bytes, size_t count);

/* Opens problems->file, or reports why not. The caller closes lines->fd. */
bool lines_open(struct lines *lines, struct problems *problems);

enum line_result lines_next(struct lines *lines, struct problems *problems);

/* The next call gives the current line again. */
void lines_hold(struct lines *lines);

/* From now on the input is at its end. */
void lines_skip_rest(struct lines *lines);

#endif
