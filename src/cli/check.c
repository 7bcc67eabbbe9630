#include "cli/command.h"
#include "format/loader.h"
#include "format/packs.h"
#include "match/match.h"

#include <stdlib.h>
#include <unistd.h>

enum { TRIAL_MINUTES = 20 };

struct tally {
    int levels, cleared;
    bool plays;
};

static void show_progress(const char *file, int level, int levels)
{
    char name[NAME_SIZE];
    text_clean(name, 40, files_base_name(file));
    if (isatty(STDERR_FILENO))
        fprintf(stderr, level ? "\r%s: playing level %d of %d\033[K" : "\r\033[K", name, level,
                levels);
}

/* Each level is a game of its own, so that one hard level does not hide the rest. */
static bool try_level(const struct setup *setup, int number, struct text *table)
{
    struct setup alone = *setup;
    struct level *level = &setup->pack->levels[number - 1];
    struct match match = {0};
    alone.pack = &(struct pack){.levels = level, .count = 1, .users = 1};
    alone.first_level = 1;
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
    struct text table = {0};
    for (int number = 1; number <= setup->pack->count; number++) {
        show_progress(problems->file, number, setup->pack->count);
        tally->cleared += try_level(setup, number, &table);
    }
    show_progress(problems->file, 0, 0);
    printf("Level  Pilot         Time  Lives     Score  Title\n%s", text_string(&table));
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
    putchar('\n');
    fflush(stdout);
}

static enum outcome check_script(struct script *script, const struct choices *choices,
                                 struct problems *problems, bool plays)
{
    struct tally tally = {.plays = plays};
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
    if (is_malformed)
        return OUTCOME_ERROR;
    return problems->errors || (plays && tally.cleared < tally.levels) ? OUTCOME_CHECK_FAILED
                                                                       : OUTCOME_OK;
}

static enum outcome check(const struct options *options)
{
    struct choices choices = command_choices(options);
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
            opened ? check_script(script, &choices, &problems, options->given[OPTION_PLAY])
                   : command_fail(&opening);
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
             TAKES(OPTION_DATA),
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .run = check,
};
