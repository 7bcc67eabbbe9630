/* Plays a script: starts its games, applies its controls and checks its expectations. */
#ifndef MATCH_RUNNER_H
#define MATCH_RUNNER_H

#include "format/script.h"
#include "match/report.h"
#include "match/saves.h"

struct runner {
    struct script script;
    struct problems problems;
    struct match match;         /* from STEP_BEGIN until the next one */
    struct control_run played;  /* by the last STEP_CONTROLS */
    struct control_run pending; /* what is left of the current line */
    struct saves saves;
    bool keeps_history; /* the caller may set this at any step up to a game's first save */
    struct history history;
    int64_t unchanged_ticks; /* of the history, by the last STEP_RESTORE */
    struct text scratch, answer;
};

/* A NULL file or "-" is stdin. If the file cannot be opened, the first step is STEP_FAILED. */
struct runner *runner_open(const char *file, const struct choices *choices);
void runner_close(struct runner *runner);

/* From now on a pipe that is empty, or a named file that may grow, gives STEP_NOT_YET. */
void runner_never_wait(struct runner *runner);

/* Saves reading a followed file again, each time it grows, to see that it was not rewritten. */
static inline void runner_trust_to_grow(struct runner *runner)
{
    runner->script.lines.only_grows = true;
}

/* A chance to flush output, for a bot that waits for it before it writes. */
void runner_before_waiting(struct runner *runner, void (*call)(void *context), void *context);

static inline int runner_fd(const struct runner *runner)
{
    return runner->script.lines.fd;
}

/*
 * Takes a step, of at most this many ticks. STEP_CONTROLS has always played at least one.
 * The caller does any printing. After STEP_MISMATCH or STEP_FAILED, problems.first says why.
 */
enum step runner_next(struct runner *runner, int64_t most_ticks);

/* Runs on to the end of the game, or to wherever reading stops. */
enum step runner_finish_game(struct runner *runner);

/* Plays a file that must be the recording of one game. On success the caller frees the match. */
bool runner_replay(const char *file, struct match *match, struct problems *problems);

/* Appends what a step prints when there is no trace. */
void runner_print(const struct runner *runner, enum step step, struct text *out);

/* The exit status for a run that stopped at this step. */
enum outcome runner_outcome(enum step step);

#endif
