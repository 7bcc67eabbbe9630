#include "cli/session.h"
#include "store/filing.h"
#include "ui/panel.h"
#include "ui/screens.h"

static enum outcome resume(const struct options *options)
{
    struct problems problems = {0};
    struct match match = {0};
    struct journal journal;
    if (!filing_resume_last(&journal, options->home, &match, &problems))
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
    .operands = "",
    .summary = "Continue the last unfinished game",
    .takes = TAKES_DISPLAY | TAKES(OPTION_DATA),
    .run = resume,
};
