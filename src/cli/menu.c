#include "ui/menu.h"
#include "cli/session.h"

#include <unistd.h>

static enum outcome menu(const struct options *options)
{
    struct arcade arcade;
    if (!isatty(STDIN_FILENO))
        return session_of_script(options);
    if (!session_prepare(&arcade, options) || !session_open(&arcade))
        return OUTCOME_ERROR;
    menu_run(&arcade);
    session_close(&arcade);
    return OUTCOME_OK;
}

const struct command menu_command = {
    .name = "",
    .operands = "",
    .summary = "the menu: games, resume, scores, replays and settings",
    .takes = TAKES_DISPLAY | TAKES(OPTION_DATA) | TAKES(OPTION_VERSION),
    .for_guests = true,
    .run = menu,
};
