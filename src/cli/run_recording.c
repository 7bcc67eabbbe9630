#include "cli/run_recording.h"

#include <signal.h>
#include <unistd.h>

enum { FLUSH_BYTES = 60000, TICKS_PER_CHECKPOINT = 180 };

static volatile sig_atomic_t stopped_by, script_fd;

/* A read or a write that is waiting then fails, so nothing keeps the run from ending. */
static void stop(int signal_number)
{
    stopped_by = signal_number;
    close(script_fd);
    close(STDOUT_FILENO);
}

static void replace_handlers(void (*from)(int), void (*to)(int))
{
    static const int signals[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction action;
        if (sigaction(signals[i], NULL, &action) == 0 && action.sa_handler == from)
            sigaction(signals[i], &(struct sigaction){.sa_handler = to}, NULL);
    }
}

void run_recording_begin(const struct run_recording *recording, const struct runner *runner)
{
    script_fd = runner_fd(runner);
    if (recording->fd >= 0)
        replace_handlers(SIG_DFL, stop);
}

bool run_recording_flush(struct run_recording *recording)
{
    return text_flush(&recording->recorder.out, recording->fd);
}

static bool add_tick(struct run_recording *recording, const struct match *match)
{
    struct recorder *recorder = &recording->recorder;
    recorder_tick(recorder, match);
    if (recorder->unchecked_ticks >= TICKS_PER_CHECKPOINT)
        recorder_checkpoint(recorder, match);
    return recorder->out.length < FLUSH_BYTES || run_recording_flush(recording);
}

static void hold_back(struct run_recording *recording, struct runner *runner)
{
    match_start(&recording->at_first_save, &runner->match.setup);
    memcpy(recording->at_first_save.now, runner->match.now, runner->match.snapshot_size);
    runner->keeps_history = true;
}

static bool add_surviving_line(struct run_recording *recording, struct runner *runner)
{
    struct match *match = &recording->at_first_save;
    bool written = true;
    match->now->piloted |= runner->script.heading.setup.piloted;
    while (written && match->progress->ticks < runner->match.progress->ticks) {
        history_play(&runner->history, match, match->progress->ticks + 1);
        written = add_tick(recording, match);
    }
    match_free(match);
    runner->keeps_history = false;
    return written;
}

static bool end_game(struct run_recording *recording, struct runner *runner, enum step step)
{
    const struct match *match = &runner->match;
    if (recording->at_first_save.now && !add_surviving_line(recording, runner))
        return false;
    if (step == STEP_END && progress_finished(match->progress))
        recorder_sign(&recording->recorder, match, match->setup.player);
    else
        recorder_checkpoint(&recording->recorder, match);
    return run_recording_flush(recording);
}

bool run_recording_step(struct run_recording *recording, struct runner *runner, enum step step)
{
    if (step >= STEP_END)
        return end_game(recording, runner, step);
    if (step == STEP_BEGIN) {
        if (!recorder_write_heading(recording->fd, &runner->match.setup, time(NULL)))
            return false;
        recorder_begin(&recording->recorder, &runner->match);
    }
    if (step == STEP_SAVE && run_recording_follows_ticks(recording))
        hold_back(recording, runner);
    if (step == STEP_CONTROLS && run_recording_follows_ticks(recording) &&
        !add_tick(recording, &runner->match))
        return false;
    return !stopped_by;
}

void run_recording_end(struct run_recording *recording, struct runner *runner)
{
    if (recording->fd < 0)
        return;
    end_game(recording, runner, STEP_FAILED); /* of one that was cut short */
    text_free(&recording->recorder.out);
    replace_handlers(stop, SIG_DFL);
    if (stopped_by)
        raise(stopped_by);
}
