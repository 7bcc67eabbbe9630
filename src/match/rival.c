#include "match/rival.h"

bool rival_open(struct rival *rival, const char *file, const struct choices *choices,
                struct problems *problems)
{
    struct runner *runner = runner_open(file, choices);
    *rival = (struct rival){{.runner = runner}};
    timeline_read_game(&rival->timeline);
    if (!runner->problems.errors && !rival->timeline.length)
        problem(&runner->problems, 0, "there is no play in it to race");
    else if (!runner->problems.errors && runner->match.setup.rules->is_practice)
        problem(&runner->problems, 0, "the %s rules have no ghosts",
                runner->match.setup.rules->name);
    if (problems_adopt(problems, &runner->problems))
        return true;
    rival_close(rival);
    return false;
}

bool rival_follow(struct rival *rival, const char *recording)
{
    static const struct choices no_files = {.names_only = true};
    *rival = (struct rival){{.runner = runner_open(recording, &no_files)}};
    runner_never_wait(rival->timeline.runner);
    runner_trust_to_grow(rival->timeline.runner);
    timeline_read_game(&rival->timeline);
    if (rival->timeline.shown.now)
        return true;
    rival_close(rival);
    *rival = (struct rival){0};
    return false;
}

void rival_close(struct rival *rival)
{
    timeline_close(&rival->timeline);
}

struct setup rival_setup(const struct rival *rival)
{
    struct setup setup = rival->timeline.shown.setup;
    setup.seed_is_chosen = true;
    setup.recorded[0] = '\0';
    return setup;
}

void rival_keep_pace(struct rival *rival)
{
    struct timeline *timeline = &rival->timeline;
    const struct progress *progress = timeline->shown.progress;
    for (bool waits = true; waits && progress->ticks < timeline->length;) {
        waits = progress->status == STATUS_READY;
        timeline_seek(timeline, progress->ticks + 1);
        waits &= progress->status == STATUS_READY;
    }
}

struct ghost rival_ghost(const struct rival *rival, int colour)
{
    const struct timeline *timeline = &rival->timeline;
    const struct progress *progress = timeline->shown.progress;
    const struct match *read = &timeline->runner->match;
    const char *unnamed = read->now->piloted ? "AUTO" : "Ghost";
    return (struct ghost){progress, read->setup.player[0] ? read->setup.player : unnamed, colour,
                          progress->ticks == timeline->length && !progress_finished(progress)};
}
