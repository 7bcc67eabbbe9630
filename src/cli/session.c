#include "cli/session.h"

#include "cli/limits.h"
#include "cli/run.h"
#include "ui/guest_name.h"
#include "ui/screens.h"

#include <poll.h>
#include <unistd.h>

bool session_prepare(struct arcade *arcade, const struct options *options)
{
    *arcade = (struct arcade){.home = options->home, .shows_budget = options->given[OPTION_BUDGET]};
    struct problems problems = {0};
    if (home_is_guest(options->home))
        config_salvage(&arcade->config, options->home->config_file);
    else
        config_load(&arcade->config, options->home->config_file, &problems);
    if (!problems.errors)
        options_prefer(options, arcade->config.preferences, &problems);
    if (!problems.errors && !isatty(STDOUT_FILENO))
        problem(&problems, 0, "this needs a terminal; over SSH, use 'ssh -t'");
    if (problems.errors)
        command_fail(&problems);
    if (options->home->given_name[0])
        memcpy(arcade->config.player, options->home->given_name, sizeof arcade->config.player);
    arcade_name_keys(arcade);
    return !problems.errors;
}

bool session_open(struct arcade *arcade)
{
    struct problems problems = {0};
    bool is_guest = home_is_guest(arcade->home);
    if (!terminal_open(arcade->config.preferences,
                       is_guest ? SECOND * 60 * GUEST_IDLE_MINUTES : NEVER, &problems)) {
        command_fail(&problems);
        return false;
    }
    if (is_guest && arcade->home->own && !arcade->config.player[0])
        guest_name_welcome(arcade);
    return true;
}

void session_close(const struct arcade *arcade)
{
    if (!terminal_close())
        fprintf(stderr, "overscan: no key for %d minutes; an unfinished game can be resumed\n",
                GUEST_IDLE_MINUTES);
    if (arcade->farewell[0])
        fprintf(stderr, "overscan: %s\n", arcade->farewell);
}

static enum outcome show_script(const struct options *options)
{
    struct arcade arcade;
    struct problems problems = {0};
    if (!options_lack(options, TAKES_RECORD | TAKES(OPTION_TRACE),
                      "'overscan run', not a script on screen", &problems))
        return command_fail(&problems);
    if (!session_prepare(&arcade, options) || !session_open(&arcade))
        return OUTCOME_ERROR;
    struct choices choices = command_choices(options);
    struct text printed = {0};
    struct timeline timeline = {.runner = runner_open(NULL, &choices), .printed = &printed};
    enum outcome outcome = runner_outcome(watch_script(&arcade, &timeline));
    session_close(&arcade);
    text_flush(&printed, STDOUT_FILENO);
    if (outcome != OUTCOME_OK)
        command_fail(&timeline.runner->problems);
    text_free(&printed);
    timeline_close(&timeline);
    return outcome;
}

static enum outcome run_unseen(const struct options *options)
{
    int preferences[PREFERENCE_COUNT];
    struct problems problems = {0};
    if (!options_prefer(options, preferences, &problems))
        return command_fail(&problems);
    options_warn_unused(options, TAKES_DISPLAY, "a terminal to draw on");
    return run_scripts(options);
}

enum outcome session_of_script(const struct options *options)
{
    enum { PATIENCE_MILLISECONDS = 1000 };
    struct problems problems = {0};
    if (!options_lack(options, TAKES(OPTION_AUTO),
                      "play on a terminal (over SSH, use 'ssh -t'); in a script, write a line such "
                      "as '600 auto'",
                      &problems))
        return command_fail(&problems);
    if (!options_lack(options, TAKES(OPTION_GHOST), "play on a terminal (over SSH, use 'ssh -t')",
                      &problems))
        return command_fail(&problems);
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, PATIENCE_MILLISECONDS) == 0)
        fputs("overscan: reading a script from stdin, which is not a terminal; to play over SSH, "
              "use 'ssh -t'\n",
              stderr);
    return isatty(STDOUT_FILENO) ? show_script(options) : run_unseen(options);
}
