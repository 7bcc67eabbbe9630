#include "ui/play.h"
#include "cli/run.h"
#include "cli/session.h"
#include "format/packs.h"

#include <unistd.h>

static enum outcome play(const struct options *options)
{
    if (!isatty(STDIN_FILENO))
        return session_of_script(options);
    struct choices choices = command_choices(options);
    struct problems problems = {0};
    struct setup setup;
    if (!options_lack(options, TAKES(OPTION_TRACE), "a script", &problems) ||
        !packs_make_setup(&setup, &choices, &problems))
        return command_fail(&problems);

    struct arcade arcade;
    struct play_request request = {&choices, options->given[OPTION_AUTO], -1};
    if (!session_prepare(&arcade, options) || !run_open_record(options, &request.record_fd) ||
        !session_open(&arcade)) {
        pack_free(&setup.pack);
        return OUTCOME_ERROR;
    }
    play_new(&arcade, &setup, request);
    session_close(&arcade);
    return OUTCOME_OK;
}

/* Each game of the catalog is this command under its own name. */
const struct command play_command = {
    .operands = "",
    .takes = TAKES_CHOICES | TAKES(OPTION_AUTO) | TAKES(OPTION_TRACE) | TAKES_RECORD |
             TAKES_DISPLAY | TAKES(OPTION_DATA),
    .for_guests = true,
    .run = play,
};
