#include "cli/session.h"
#include "format/loader.h"
#include "ui/screens.h"

#include <unistd.h>

static bool choose(struct choices *choices, struct setup *setup, const struct options *options,
                   struct problems *problems)
{
    *choices = command_choices(options);
    if (!options->operand_count)
        return options_lack(options, TAKES_CHOICES | TAKES(OPTION_AUTO),
                            "a race of a game that you name", problems);
    int game = words_choose(&(struct words){.problems = problems}, options->operands[0], "game",
                            catalog_names, GAME_COUNT);
    if (game < 0)
        return false;
    choices->game = catalog_games[game];
    return loader_make_setup(setup, choices, problems) &&
           (!setup->rules->is_practice ||
            problem(problems, 0, "the %s rules have no races", setup->rules->name));
}

static enum outcome race(const struct options *options)
{
    struct arcade arcade;
    struct choices choices;
    struct setup setup = {0};
    struct problems problems = {0};
    if (choose(&choices, &setup, options, &problems) && !isatty(STDIN_FILENO))
        problem(&problems, 0, "this needs a terminal; over SSH, use 'ssh -t'");
    bool opened = !problems.errors && session_prepare(&arcade, options) && session_open(&arcade);
    if (opened && setup.pack)
        race_room(&arcade, &setup, &choices, options->given[OPTION_AUTO]);
    else if (opened)
        race_list(&arcade);
    if (opened)
        session_close(&arcade);
    pack_release(setup.pack);
    return opened ? OUTCOME_OK : problems.errors ? command_fail(&problems) : OUTCOME_ERROR;
}

const struct command race_command = {
    .name = "race",
    .operands = "[GAME]",
    .summary = "Race live against others who use the same data folder",
    .takes = (TAKES_CHOICES & ~TAKES(OPTION_DAILY)) | TAKES(OPTION_AUTO) | TAKES_DISPLAY |
             TAKES(OPTION_DATA),
    .most_operands = 1,
    .run = race,
};
