#include "cli/command.h"
#include "format/loader.h"
#include "format/packs.h"
#include "match/match.h"

#include <stdlib.h>
#include <unistd.h>

enum { TRIAL_MINUTES = 20 };

struct tally {
    int levels, tried, cleared;
    bool plays;
    int only_level; /* the one that the pilot tries, or 0 for all */
    bool lacks_level;
};

static void show_progress(const char *file, int level, int levels)
{
    char name[NAME_SIZE];
    text_clean(name, 40, files_base_name(file));
    if (isatty(STDERR_FILENO))
        fprintf(stderr, level ? "\r%s: playing level %d of %d\033[K" : "\r\033[K", name, level,
                levels);
}

static void explain_failure(const struct match *match, int number, const char *file,
                            struct text *out)
{
    struct text why = {0};
    struct problems failure = {.file = file};
    int line = match->setup.game->explain(match->progress, &why);
    problem(&failure, line, "level %d: the pilot %s", number, text_string(&why));
    text_addf(out, "%s\n", failure.first);
    text_free(&why);
}

/* Each level is a game of its own, so that one hard level does not hide the rest. */
static bool try_level(const struct setup *setup, int number, const char *file, struct text *table,
                      struct text *failures)
{
    struct setup alone = *setup;
    struct level *level = &setup->pack->levels[number - 1];
    struct match match = {0};
    alone.pack = &(struct pack){.levels = level, .count = 1, .users = 1};
    alone.first_level = alone.first_row = 1;
    match_start(&match, &alone);
    int rate = tv_standards[setup->tv].frames_per_second;
    int seconds = (int)(match_play(&match, (struct control_run){(int64_t)TRIAL_MINUTES * 60 * rate,
                                                                .by_pilot = true}) /
                        rate);

    const struct progress *progress = match.progress;
    bool cleared = progress->status == STATUS_WON;
    text_addf(table, "%5d  %-12s %2d:%02d %6d %9lld  %s\n", number,
              cleared                           ? "cleared"
              : progress->status == STATUS_OVER ? "out of lives"
                                                : "out of time",
              seconds / 60, seconds % 60, progress->lives, (long long)progress->score,
              level->title);
    if (!cleared)
        explain_failure(&match, number, file, failures);
    match_free(&match);
    return cleared;
}

static void check_game(const struct setup *setup, struct problems *problems, struct tally *tally)
{
    for (int i = 0; i < setup->pack->count; i++)
        setup->game->audit_level(&setup->pack->levels[i], problems);
    tally->levels += setup->pack->count;
    if (!tally->plays || !setup->pack->count)
        return;
    if (tally->only_level > setup->pack->count) {
        tally->lacks_level = true;
        command_error("there is no level %d; the last is %d", tally->only_level,
                      setup->pack->count);
        return;
    }
    struct text table = {0};
    struct text failures = {0};
    for (int number = 1; number <= setup->pack->count; number++) {
        if (tally->only_level && number != tally->only_level)
            continue;
        tally->tried++;
        show_progress(problems->file, number, setup->pack->count);
        tally->cleared += try_level(setup, number, problems->file, &table, &failures);
    }
    show_progress(problems->file, 0, 0);
    printf("Level  Pilot         Time  Lives     Score  Title\n%s%s", text_string(&table),
           text_string(&failures));
    text_free(&failures);
    text_free(&table);
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void summarise(const struct problems *problems, const struct tally *tally)
{
    char file[PROBLEM_SIZE];
    text_clean(file, sizeof file, problems->file);
    printf("%s: %d level%s, %d error%s, %d warning%s", file, tally->levels, plural(tally->levels),
           problems->errors, plural(problems->errors), problems->warnings,
           plural(problems->warnings));
    if (tally->plays)
        printf("; the pilot cleared %d", tally->cleared);
    if (tally->plays && tally->only_level)
        printf(" of the %d that it tried", tally->tried);
    putchar('\n');
    fflush(stdout);
}

static enum outcome check_script(struct script *script, const struct choices *choices,
                                 struct problems *problems, struct tally tally)
{
    bool is_malformed = false;
    script_start(script, choices, problems);
    for (enum step step = STEP_BEGIN; step <= STEP_END;) {
        int errors = problems->errors;
        step = loader_next(script);
        is_malformed |= problems->errors > errors;
        if (step == STEP_BEGIN)
            check_game(&script->heading.setup, problems, &tally);
    }
    if (!script->any_game && !problems->errors)
        is_malformed = !problem(
            problems, 1, "the file is empty; a pack starts with a line such as 'game bricks'");
    script_close(script);
    summarise(problems, &tally);
    if (is_malformed || tally.lacks_level)
        return OUTCOME_ERROR;
    return problems->errors || tally.cleared < tally.tried ? OUTCOME_CHECK_FAILED : OUTCOME_OK;
}

static enum outcome check(const struct options *options)
{
    struct choices choices = command_choices(options);
    struct tally tally = {.plays = options->given[OPTION_PLAY]};
    struct problems usage = {0};
    if (choices.typed[CHOICE_LEVEL] &&
        !words_int(&(struct words){.problems = &usage}, choices.typed[CHOICE_LEVEL], "level",
                   (struct range){1, PACK_LEVELS_LIMIT}, &tally.only_level))
        return command_fail(&usage);
    choices.typed[CHOICE_LEVEL] = NULL; /* here a pack's own `level` line must not override it */
    if (!tally.plays)
        options_warn_unused(options, TAKES(CHOICE_LEVEL), "--play");
    struct script *script = memory_zeroed(sizeof *script);
    enum outcome worst = OUTCOME_OK;
    for (int i = 0; i < options->operand_count; i++) {
        struct problems opening = {0};
        struct text path = {0};
        const char *name = options->operands[i];
        bool opened = packs_open(&script->lines, &path, name, &choices,
                                 &(struct words){.problems = &opening});
        if (packs_warn_of_hidden_file(
                name, &choices, &(struct words){.problems = &(struct problems){.all = stderr}})) {
            path.length = 0;
            text_addf(&path, "%s (built in)", name);
        }
        struct problems problems = {.file = text_string(&path), .all = stderr};
        enum outcome outcome =
            opened ? check_script(script, &choices, &problems, tally) : command_fail(&opening);
        worst = outcome > worst ? outcome : worst;
        text_free(&path);
    }
    free(script);
    return worst;
}

const struct command check_command = {
    .name = "check",
    .operands = "PACK...",
    .summary = "Find every problem in packs of levels",
    .takes = TAKES(OPTION_PLAY) | TAKES(CHOICE_RULES) | TAKES(CHOICE_PILOT) | TAKES(CHOICE_SEED) |
             TAKES(CHOICE_LEVEL) | TAKES(OPTION_DATA),
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .run = check,
};
