#include "cli/record_file.h"
#include "cli/session.h"
#include "format/loader.h"
#include "store/scores.h"
#include "ui/screens.h"

#include <stdlib.h>
#include <unistd.h>

static bool open_best(struct rival *rival, const struct options *options,
                      const struct choices *choices, struct problems *problems)
{
    struct setup setup;
    if (!loader_make_setup(&setup, choices, problems))
        return false;
    if (setup_starts_midway(&setup)) {
        pack_release(setup.pack);
        return problem(problems, 0,
                       "a game that starts at a row has no score table, and so no "
                       "best; give --ghost a recording that starts there");
    }
    char *best = scores_best_game(options->home, &setup, false);
    if (!best)
        best = scores_best_game(options->home, &setup, true);
    bool opened = best ? rival_open(rival, best, choices, problems)
                       : problem(problems, 0,
                                 "there is no ghost yet: no game has been played to its end on "
                                 "these terms; 'overscan scores' lists those that have");
    free(best);
    pack_release(setup.pack);
    return opened;
}

static bool open_ghost(struct rival *rival, const struct options *options,
                       const struct choices *choices, struct problems *problems)
{
    const char *name = options->given[OPTION_GHOST];
    if (strcmp(name, "best") == 0)
        return open_best(rival, options, choices, problems);
    if (choices->names_only)
        return problem(problems, 0, "guests can name no files; use --ghost best, or the menu");
    if (strcmp(name, "-") == 0)
        return problem(problems, 0, "--ghost needs a file, as the keys are on stdin");
    if (!options_lack(options, TAKES_PACK_CHOICES | TAKES(OPTION_DAILY),
                      "other games; a ghost brings its own pack, level and seed", problems) ||
        !rival_open(rival, name, choices, problems))
        return false;
    const struct game *game = rival_setup(rival).game;
    if (game == options->game)
        return true;
    rival_close(rival);
    return problem(problems, 0, "that ghost plays %s; use 'overscan %s'", game->title, game->name);
}

/* What does not change the course of the game is still the player's to choose. */
static bool make_setup_beside(struct setup *setup, const struct rival *rival,
                              const struct options *options, struct problems *problems)
{
    static const enum choice free_choices[] = {CHOICE_PILOT, CHOICE_SPEED, CHOICE_TV};
    *setup = rival_setup(rival);
    pack_share(setup->pack);
    for (int i = 0; i < COUNT_OF(free_choices); i++)
        if (options->given[free_choices[i]])
            setup_choose(setup, free_choices[i], options->given[free_choices[i]],
                         &(struct words){.problems = problems});
    return !problems->errors;
}

static enum outcome play_on_terminal(const struct options *options, const struct setup *setup,
                                     struct play_request request)
{
    struct arcade arcade;
    if (!session_prepare(&arcade, options) || !record_file_open(options, &request.record_fd) ||
        !session_open(&arcade))
        return OUTCOME_ERROR;
    play_new(&arcade, setup, request);
    session_close(&arcade);
    return OUTCOME_OK;
}

static enum outcome play(const struct options *options)
{
    if (!isatty(STDIN_FILENO))
        return session_of_script(options);
    struct choices choices = command_choices(options);
    struct problems problems = {0};
    struct rival rival;
    bool has_ghost = options->given[OPTION_GHOST];
    if (!options_lack(options, TAKES(OPTION_TRACE), "a script", &problems) ||
        (has_ghost && !open_ghost(&rival, options, &choices, &problems)))
        return command_fail(&problems);

    struct setup setup;
    struct play_request request = {has_ghost ? NULL : &choices, options->given[OPTION_AUTO], -1,
                                   has_ghost ? &rival : NULL};
    bool made = has_ghost ? make_setup_beside(&setup, &rival, options, &problems)
                          : loader_make_setup(&setup, &choices, &problems);
    enum outcome outcome =
        made ? play_on_terminal(options, &setup, request) : command_fail(&problems);
    pack_release(setup.pack);
    if (has_ghost)
        rival_close(&rival);
    return outcome;
}

/* Each game of the catalog is this command under its own name. */
const struct command play_command = {
    .operands = "",
    .takes = TAKES_CHOICES | TAKES(OPTION_GHOST) | TAKES(OPTION_AUTO) | TAKES(OPTION_TRACE) |
             TAKES_RECORD | TAKES_DISPLAY | TAKES(OPTION_DATA),
    .run = play,
};
