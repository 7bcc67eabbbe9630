#include "cli/record_file.h"
#include "cli/session.h"
#include "store/filing.h"
#include "ui/panel.h"
#include "ui/screens.h"

static bool find_moment(struct timeline *timeline, const char *tick, struct problems *problems)
{
    while (timeline_next_game(timeline) && timeline_read_game(timeline))
        continue; /* to the file's last game */
    if (!timeline_seek_typed(timeline, tick, problems))
        return false;
    if (progress_finished(timeline->shown.progress))
        problem(&timeline->runner->problems, 0,
                "the game is over at tick %lld; --tick -300 takes it over 300 ticks before that",
                (long long)timeline->length);
    return problems_adopt(problems, &timeline->runner->problems);
}

static enum outcome take_over(const struct options *options)
{
    struct choices choices = command_choices(options);
    struct timeline timeline = {.runner = runner_open(options->operands[0], &choices)};
    struct problems problems = {0};
    struct arcade arcade;
    int record_fd = -1;
    enum outcome outcome = OUTCOME_ERROR;
    if (!find_moment(&timeline, options->given[OPTION_TICK], &problems)) {
        command_fail(&problems);
    } else if (session_prepare(&arcade, options) && record_file_open(options, &record_fd) &&
               session_open(&arcade)) {
        play_taken_over(&arcade, &timeline, record_fd);
        session_close(&arcade);
        outcome = OUTCOME_OK;
    }
    timeline_close(&timeline);
    return outcome;
}

static enum outcome resume(const struct options *options)
{
    if (options->operand_count)
        return take_over(options);
    struct problems problems = {0};
    struct match match = {0};
    struct journal journal;
    if (!options_lack(options, TAKES(OPTION_TICK) | TAKES(OPTION_RECORD), "taking over a FILE",
                      &problems) ||
        !filing_resume_last(&journal, options->home, &match, &problems))
        return command_fail(&problems);

    struct arcade arcade;
    if (!session_prepare(&arcade, options) || !session_open(&arcade)) {
        journal_close(&journal);
        match_free(&match);
        return OUTCOME_ERROR;
    }
    if (problems.errors)
        panel_tell(problems.first);
    play_resumed(&arcade, &match, &journal);
    session_close(&arcade);
    return OUTCOME_OK;
}

const struct command resume_command = {
    .name = "resume",
    .operands = "[FILE]",
    .summary = "Continue the last unfinished game, or take over a file's",
    .takes = TAKES(OPTION_TICK) | TAKES_RECORD | TAKES_DISPLAY | TAKES(OPTION_DATA),
    .most_operands = 1,
    .run = resume,
};
