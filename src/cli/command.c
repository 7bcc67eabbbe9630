#include "cli/command.h"

#include <stdarg.h>

enum outcome command_fail(const struct problems *problems)
{
    fflush(stdout);
    fprintf(stderr, "%s%s\n", problems->first_names_file ? "" : "overscan: ", problems->first);
    return OUTCOME_ERROR;
}

enum outcome command_error(const char *format, ...)
{
    char message[PROBLEM_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    struct problems problems = {0};
    problem(&problems, 0, "%s", message);
    return command_fail(&problems);
}

struct choices command_choices(const struct options *options, const struct game *game)
{
    struct choices choices = {.game = game, .data_folder = options->given[OPTION_DATA]};
    memcpy(choices.typed, options->given, sizeof choices.typed);
    return choices;
}
