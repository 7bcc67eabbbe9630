#include "cli/command.h"

#include "format/daily.h"

#include <errno.h>
#include <stdarg.h>
#include <unistd.h>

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

enum outcome command_finish(struct text *out, enum outcome outcome)
{
    if (!text_flush(out, STDOUT_FILENO))
        outcome = command_error("cannot write: %s", strerror(errno));
    text_free(out);
    return outcome;
}

char *command_joined_operands(const struct options *options, int first)
{
    struct text joined = {0};
    for (int i = first; i < options->operand_count; i++)
        text_addf(&joined, "%s%s", i > first ? " " : "", options->operands[i]);
    text_add_char(&joined, '\0');
    return joined.bytes;
}

struct choices command_choices(const struct options *options)
{
    struct choices choices = {.game = options->game,
                              .data_folder = options->home->data,
                              .day = options->given[OPTION_DAILY] ? daily_day_at(time(NULL)) : 0,
                              .names_only = home_is_guest(options->home)};
    memcpy(choices.typed, options->given, sizeof choices.typed);
    return choices;
}
