#include "cli/session.h"
#include "ui/screens.h"

#include <unistd.h>

static enum outcome menu(const struct options *options)
{
    struct arcade arcade;
    struct problems problems = {0};
    if (!isatty(STDIN_FILENO))
        return session_of_script(options);
    if (!options_lack(options, TAKES_CHOICES | TAKES(OPTION_TRACE), "a game or a script",
                      &problems))
        return command_fail(&problems);
    if (!session_prepare(&arcade, options) || !session_open(&arcade))
        return OUTCOME_ERROR;
    menu_run(&arcade);
    session_close(&arcade);
    return OUTCOME_OK;
}

const struct command menu_command = {
    .name = "",
    .operands = "",
    .summary = "Show the menu of games, scores, replays and settings",
    .takes = TAKES_CHOICES | TAKES(OPTION_TRACE) | TAKES_DISPLAY | TAKES(OPTION_DATA) |
             TAKES(OPTION_VERSION),
    .run = menu,
};
