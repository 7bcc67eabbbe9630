/* A command is one file with one of these. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"

enum { ANY_NUMBER = INT32_MAX };

struct command {
    const char *name;     /* one word, or two */
    const char *operands; /* as the usage line shows them */
    const char *summary;
    const char *subcommands; /* lines for --help, if the first operand is one */
    uint64_t takes;          /* options besides --help */
    int least_operands, most_operands;
    enum outcome (*run)(const struct options *options);
};

extern const struct command menu_command, play_command, race_command, run_command, watch_command,
    resume_command, scores_command, check_command, packs_command, explain_span_command,
    explain_scan_command, explain_masks_command, explain_loop_command, explain_budget_command,
    cast_command, host_command, guests_command, keys_command, name_command;

/* Prints the first error on stderr, and returns OUTCOME_ERROR. */
enum outcome command_fail(const struct problems *problems);
enum outcome command_error(const char *format, ...) PRINTF_LIKE(1);

/* Writes the text on stdout and frees it. Returns the outcome, unless that fails. */
enum outcome command_finish(struct text *out, enum outcome outcome);

/* Those from `first` on, with spaces between them. The caller frees it. */
char *command_joined_operands(const struct options *options, int first);

/* The options that apply to every game of a script. */
struct choices command_choices(const struct options *options);

#endif
