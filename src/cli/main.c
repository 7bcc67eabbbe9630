#include "cli/command.h"

#include <errno.h>

static const struct command *const commands[] = {&run_command, &explain_scan_command,
                                                 &explain_loop_command};

/* How many words of the arguments spell the command's name, or 0. */
static int words_matched(const struct command *command, int argc, char **argv)
{
    size_t first = strcspn(command->name, " ");
    if (argc < 2 || strlen(argv[1]) != first || strncmp(argv[1], command->name, first) != 0)
        return 0;
    if (!command->name[first])
        return 1;
    return argc > 2 && strcmp(argv[2], command->name + first + 1) == 0 ? 2 : 0;
}

int main(int argc, char **argv)
{
    text_use_utf8();
    for (int i = 0; i < COUNT_OF(commands); i++) {
        int words = words_matched(commands[i], argc, argv);
        struct options options;
        struct problems problems = {0};
        if (!words)
            continue;
        if (!options_parse(&options, commands[i]->takes, argc - words, argv + words, &problems))
            return (int)command_fail(&problems);
        return (int)commands[i]->run(&options);
    }
    return (int)command_error("unknown command");
}
