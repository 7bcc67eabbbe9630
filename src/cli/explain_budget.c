/* `overscan explain budget`: what each game of a script would cost an Atari 2600. */
#include "cli/budget_study.h"
#include "cli/command.h"
#include "match/timeline.h"
#include "timing/estimates.h"

enum { CHART_ROWS = 10, RESERVE_LIMIT = 1000000 };

static void add_summary(const struct budget_study *study, const struct match *match,
                        struct text *out)
{
    const struct cycles *cycles = &match->now->cycles;
    text_addf(out, "%s, %s rules, %lld ticks\nThe %s budget is %d cycles. Overruns: %lld.\n",
              match->setup.game->title, match->setup.rules->name, (long long)match->progress->ticks,
              tv_standards[match->setup.tv].name, cycles->budget, (long long)study->overruns);
    text_addf(out, "Worst frame: %d", study->worst[0].cycles);
    if (study->worst[0].estimated)
        text_addf(out, " (%d estimated)", study->worst[0].estimated);
    text_addf(out, ". Worst steering: %d%s.\n", cycles->pilot_worst,
              estimated_in_account(&cycles->phase[PHASE_PILOT]) ? " (the pilot has estimates)"
                                                                : "");
    if (!cycles->total)
        return;
    text_add(out, "Measured: ");
    budget_study_add_percent(cycles, out);
    text_addf(out, "%% of the game's cycles.%s\n",
              study->estimated ? " The rest are estimates." : "");
}

static void add_verdict(const struct budget_study *study, const struct cycles *cycles,
                        struct text *out)
{
    int room = budget_study_room(cycles);
    text_addf(out, "\nYour reserve of %d %s.\n", study->reserve,
              study->reserve <= room ? "fits in every frame" : "does not fit");
    if (room >= 0)
        text_addf(out, "The most that would fit is %d.\n", room);
    else
        text_addf(out, "None would: the game alone is up to %d over, in %lld of its frames.\n",
                  -room, (long long)cycles->overruns);
}

static void add_cost(const struct match *match, int64_t spent, int64_t estimated, struct text *out)
{
    text_addf(out, " %14lld %9.1f %5.1f%%", (long long)spent,
              (double)spent / (double)match->progress->ticks,
              spent ? 100.0 * (double)spent / (double)match->now->cycles.total : 0.0);
    if (spent)
        text_addf(out, "  %s", estimated_or_measured(spent, estimated));
    text_add_char(out, '\n');
}

static void add_accounts(const struct match *match, struct text *out)
{
    text_addf(out, "\n%-26s %14s %9s %6s\n", "Phase and routine", "Cycles", "A frame", "Share");
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        const struct account *account = &match->now->cycles.phase[phase];
        text_addf(out, "%-26s", phase_names[phase]);
        add_cost(match, account->total, estimated_in_account(account), out);
        for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
            int64_t spent = account->by_routine[routine];
            if (!spent)
                continue;
            text_addf(out, "  %-24s", routine_names[routine]);
            add_cost(match, spent, estimated_in_routine(account, routine), out);
        }
    }
}

static void add_worst(const struct budget_study *study, enum tv tv, struct text *out)
{
    text_addf(out, "\n%-12s %7s %9s %5s", "Worst frames", "Cycles", "Estimated", "Lines");
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        text_addf(out, "  %6s", phase_names[phase]);
    text_add(out, study->reserve ? "  reserve\n" : "\n");
    for (int i = 0; i < WORST_SHOWN && study->worst[i].tick; i++) {
        const struct costly_frame *frame = &study->worst[i];
        text_addf(out, "tick %-7lld %7d %9d %5d", (long long)frame->tick, frame->cycles,
                  frame->estimated, tv_frame_lines(tv, frame->cycles));
        for (int phase = 0; phase < PHASE_COUNT; phase++)
            text_addf(out, "  %*d", max_int((int)strlen(phase_names[phase]), 6),
                      frame->by_phase[phase]);
        if (study->reserve)
            text_addf(out, "  %7d", study->reserve);
        text_add_char(out, '\n');
    }
}

static void add_chart(const struct budget_study *study, int budget, int64_t ticks, struct text *out)
{
    int columns = (int)((ticks - 1) / study->ticks_per_column) + 1;
    int step = max_int((study->worst[0].cycles + CHART_ROWS - 1) / CHART_ROWS, 1);
    text_addf(out, "\nThe worst frame in each %lld ticks (! is over the budget)\n",
              (long long)study->ticks_per_column);
    for (int top = CHART_ROWS * step; top > 0; top -= step) {
        text_addf(out, "%7d |", top);
        for (int i = 0; i < columns; i++)
            text_add(out, study->peaks[i] <= top - step            ? " "
                          : min_int(study->peaks[i], top) > budget ? "!"
                                                                   : "#");
        text_add_char(out, '\n');
    }
    text_addf(out, "%7s +%.*s\n%7s  tick 1 to %lld\n", "", columns,
              "----------------------------------------------------------------", "",
              (long long)ticks);
}

static void print_study(const struct budget_study *study, const struct match *match,
                        const struct options *options)
{
    const struct cycles *cycles = &match->now->cycles;
    struct text out = {0};
    if (options->given[OPTION_JSON]) {
        budget_study_add_json(study, match, &out);
    } else {
        add_summary(study, match, &out);
        if (options->given[OPTION_RESERVE])
            add_verdict(study, cycles, &out);
        if (match->progress->ticks) {
            add_accounts(match, &out);
            add_worst(study, match->setup.tv, &out);
            add_chart(study, cycles->budget, match->progress->ticks, &out);
        }
    }
    fputs(text_string(&out), stdout);
    text_free(&out);
}

static enum outcome explain_budget(const struct options *options)
{
    struct problems problems = {0};
    int reserve = 0;
    if (options->given[OPTION_RESERVE] &&
        !words_int(&(struct words){.problems = &problems}, options->given[OPTION_RESERVE],
                   "--reserve", (struct range){0, RESERVE_LIMIT}, &reserve))
        return command_fail(&problems);
    struct choices choices = command_choices(options);
    struct timeline timeline = {
        .runner = runner_open(options->operand_count ? options->operands[0] : NULL, &choices)};
    for (int games = 0; timeline_next_game(&timeline); games++) {
        struct budget_study study = {.reserve = reserve, .ticks_per_column = 1};
        while (timeline_step(&timeline))
            budget_study_note_tick(&study, &timeline.shown);
        fputs(games && !options->given[OPTION_JSON] ? "\n" : "", stdout);
        if (timeline.stopped == STEP_END)
            print_study(&study, &timeline.shown, options);
    }
    enum outcome outcome = runner_outcome(timeline.stopped);
    if (outcome != OUTCOME_OK)
        command_fail(&timeline.runner->problems);
    timeline_close(&timeline);
    return outcome;
}

const struct command explain_budget_command = {
    .name = "explain budget",
    .operands = "[SCRIPT]",
    .summary = "Show what a script would cost an Atari 2600, in cycles",
    .takes = TAKES_CHOICES | TAKES(OPTION_DATA) | TAKES(OPTION_JSON) | TAKES(OPTION_RESERVE),
    .most_operands = 1,
    .run = explain_budget,
};
