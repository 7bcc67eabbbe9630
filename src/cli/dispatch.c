#include "cli/dispatch.h"

#include "format/packs.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* They are about files, or can take any amount of CPU. */
#define NOT_FOR_GUESTS \
    (TAKES_RECORD | TAKES(OPTION_TICK) | TAKES(OPTION_DATA) | TAKES(OPTION_VERIFY))

/* With the options and operands that the caller may give it. */
static struct command as_offered(struct command command, bool to_guest)
{
    command.takes |= TAKES(OPTION_HELP);
    if (!to_guest)
        return command;
    command.takes &= ~NOT_FOR_GUESTS;
    if (strstr(command.operands, "FILE")) {
        command.operands = "";
        command.most_operands = 0;
    }
    return command;
}

/* The games come first. Returns false past the end. */
static bool nth_command(struct command *command, int index, const struct caller *caller)
{
    if (index >= GAME_COUNT && !caller->commands[index - GAME_COUNT])
        return false;
    *command = as_offered(index < GAME_COUNT ? play_command : *caller->commands[index - GAME_COUNT],
                          caller->guest);
    if (index < GAME_COUNT) {
        command->name = catalog_games[index]->name;
        command->summary = catalog_games[index]->summary;
    }
    return true;
}

/* How many words of the arguments spell the command's name, or 0. */
static int words_matched(const char *name, int argc, char **argv)
{
    size_t first = strcspn(name, " ");
    if (strlen(argv[1]) != first || strncmp(argv[1], name, first) != 0)
        return 0;
    if (!name[first])
        return 1;
    return argc > 2 && strcmp(argv[2], name + first + 1) == 0 ? 2 : 0;
}

static void print_commands(const char *starting, const struct caller *caller)
{
    puts("\nCommands:");
    struct command command;
    for (int i = 0; nth_command(&command, i, caller); i++)
        if (strncmp(command.name, starting, strlen(starting)) == 0)
            printf("  %-16s%s\n", command.name, command.summary);
}

static enum outcome print_help(const struct command *command, const struct caller *caller)
{
    bool is_menu = !command->name[0];
    printf("Usage: overscan %s [OPTION...]%s%s\n%s%s\n", is_menu ? "[COMMAND]" : command->name,
           command->operands[0] ? " " : "", command->operands, is_menu ? "With no command: " : "",
           command->summary);
    if (is_menu)
        print_commands("", caller);
    if (command->subcommands)
        printf("\nCommands:\n%s", command->subcommands);
    puts("\nOptions:");
    options_print_help(command->takes, stdout);
    puts("\nEach command has --help. The manual is 'man overscan'.");
    return OUTCOME_OK;
}

static enum outcome unknown_command(int argc, char **argv, const struct caller *caller)
{
    if (strcmp(argv[1], "explain") == 0 && !caller->guest) {
        if (argc < 3 || (strcmp(argv[2], "--help") != 0 && strcmp(argv[2], "-h") != 0))
            return command_error("explain what? Use span, scan, masks, loop or budget");
        puts("Usage: overscan explain WHAT [OPTION...]");
        print_commands(argv[1], caller);
        return OUTCOME_OK;
    }
    struct problems problems = {0};
    struct guess guess = {.typed = argv[1]};
    struct command command;
    for (int i = 0; nth_command(&command, i, caller); i++)
        guess_offer(&guess, command.name);
    words_unknown(&(struct words){.problems = &problems}, "command", &guess,
                  "--help lists the commands");
    return command_fail(&problems);
}

/* One that is absent is made when it is needed. */
static bool can_be_a_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? S_ISDIR(status.st_mode) : errno != ENOTDIR;
}

static bool asks_for_practice(const char *rules)
{
    for (int i = 0; rules && i < GAME_COUNT; i++)
        for (const struct rules *const *each = catalog_games[i]->rules; *each; each++)
            if ((*each)->is_practice && word_is(rules, (*each)->name))
                return true;
    return false;
}

static void warn_of_idle_options(const struct options *options)
{
    bool plays = options->game && isatty(STDIN_FILENO); /* and says that the game is not saved */
    if (!plays && options->given[OPTION_DATA] && !can_be_a_folder(options->given[OPTION_DATA]))
        options_warn_unused(options, TAKES(OPTION_DATA), "a folder, and that is a file");
    if (!options->given[OPTION_RECORD])
        options_warn_unused(options, TAKES(OPTION_FORCE), "--record");
    if (asks_for_practice(options->given[CHOICE_RULES]))
        options_warn_unused(options, TAKES(CHOICE_LEVELS), "rules that have levels");
}

static enum outcome run(const struct command *command, int argc, char **argv,
                        const struct caller *caller)
{
    const struct home *guest = caller->guest;
    struct options options;
    struct problems problems = {0};
    if (!options_parse(&options, command->takes, argc, argv, &problems))
        return command_fail(&problems);
    if (options.given[OPTION_HELP])
        return print_help(command, caller);
    if (options.given[OPTION_VERSION]) {
        puts("overscan " PACKAGE_VERSION);
        return OUTCOME_OK;
    }
    if (options.operand_count > command->most_operands)
        return command_error("unexpected '%.100s'; %s", options.operands[command->most_operands],
                             guest ? "guests can name no files" : "--help shows the usage");
    if (options.operand_count < command->least_operands)
        return command_error("%s needs %s", command->name, command->operands);
    if (options.given[OPTION_DAILY] &&
        !options_lack(&options, TAKES_PACK_CHOICES,
                      "other games; --daily is the same for everybody", &problems))
        return command_fail(&problems);
    options.game = catalog_find(command->name);
    if (!(command->takes &
          TAKES(OPTION_PLAYER))) /* host's stderr is the guest's, who is told on screen */
        warn_of_idle_options(&options);

    struct home own = {0};
    if (!guest)
        home_of_user(&own, options.given[OPTION_DATA]);
    options.home = guest ? guest : &own;
    if (options.given[CHOICE_LEVELS]) {
        struct choices choices = command_choices(&options);
        packs_warn_of_hidden_file(options.given[CHOICE_LEVELS], &choices,
                                  &(struct words){.problems = &(struct problems){.all = stderr}});
    }
    enum outcome outcome = command->run(&options);
    home_free(&own);
    return outcome;
}

enum outcome dispatch(int argc, char **argv, const struct caller *caller)
{
    struct command command = as_offered(menu_command, caller->guest);
    if (argc < 2 || argv[1][0] == '-')
        return run(&command, argc, argv, caller);
    if (strcmp(argv[1], "help") == 0) {
        memmove(argv + 1, argv + 2, (size_t)(argc - 2) * sizeof *argv);
        argv[argc - 1] = "--help";
        return dispatch(argc, argv, caller);
    }
    for (int i = 0; nth_command(&command, i, caller); i++) {
        int words = words_matched(command.name, argc, argv);
        if (words)
            return run(&command, argc - words, argv + words, caller);
    }
    return unknown_command(argc, argv, caller);
}
