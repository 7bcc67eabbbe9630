/*
 * What `run --record` writes. Up to a game's first save it follows each tick. From there on any
 * tick may yet be undone, so the line that survives is written when the game or the run ends.
 */
#ifndef CLI_RUN_RECORDING_H
#define CLI_RUN_RECORDING_H

#include "match/recorder.h"
#include "match/runner.h"

/* Starts as {.fd = fd}. With an fd of -1 it records nothing. */
struct run_recording {
    int fd;
    struct recorder recorder;
    struct match at_first_save; /* its `now` is NULL until then */
};

static inline bool run_recording_follows_ticks(const struct run_recording *recording)
{
    return recording->fd >= 0 && !recording->at_first_save.now;
}

/* Between these two, a signal to stop takes effect only once the recording is whole. */
void run_recording_begin(const struct run_recording *recording, const struct runner *runner);
void run_recording_end(struct run_recording *recording, struct runner *runner);

/* On failure errno says why. */
bool run_recording_step(struct run_recording *recording, struct runner *runner, enum step step);
bool run_recording_flush(struct run_recording *recording);

#endif
