#include "cli/record_file.h"
#include "cli/session.h"
#include "format/loader.h"
#include "ui/screens.h"

#include <unistd.h>

static enum outcome play(const struct options *options)
{
    if (!isatty(STDIN_FILENO))
        return session_of_script(options);
    struct choices choices = command_choices(options);
    struct problems problems = {0};
    struct setup setup;
    if (!options_lack(options, TAKES(OPTION_TRACE), "a script", &problems) ||
        !loader_make_setup(&setup, &choices, &problems))
        return command_fail(&problems);

    struct arcade arcade;
    struct play_request request = {&choices, options->given[OPTION_AUTO], -1};
    bool opened = session_prepare(&arcade, options) &&
                  record_file_open(options, &request.record_fd) && session_open(&arcade);
    if (opened) {
        play_new(&arcade, &setup, request);
        session_close(&arcade);
    }
    pack_release(setup.pack);
    return opened ? OUTCOME_OK : OUTCOME_ERROR;
}

/* Each game of the catalog is this command under its own name. */
const struct command play_command = {
    .operands = "",
    .takes = TAKES_CHOICES | TAKES(OPTION_AUTO) | TAKES(OPTION_TRACE) | TAKES_RECORD |
             TAKES_DISPLAY | TAKES(OPTION_DATA),
    .run = play,
};
