#include "cli/command.h"
#include "match/timeline.h"

enum { WORST_SHOWN = 5, CHART_COLUMNS = 64, CHART_ROWS = 10 };

struct costly_frame {
    int64_t tick;
    int cycles;
    int by_phase[PHASE_COUNT];
};

struct study {
    int64_t totals[PHASE_COUNT];
    struct costly_frame worst[WORST_SHOWN]; /* dearest first */
    int peaks[CHART_COLUMNS];
    int64_t ticks_per_column; /* doubles as the game goes on, so that the chart always fits */
};

static void note_tick(struct study *study, const struct match *match)
{
    const struct cycles *cycles = &match->now->cycles;
    struct costly_frame frame = {match->progress->ticks, cycles->last, {0}};
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        frame.by_phase[phase] = (int)(cycles->phase[phase].total - study->totals[phase]);
        study->totals[phase] = cycles->phase[phase].total;
    }
    for (int i = WORST_SHOWN - 1; i >= 0 && frame.cycles > study->worst[i].cycles; i--) {
        if (i + 1 < WORST_SHOWN)
            study->worst[i + 1] = study->worst[i];
        study->worst[i] = frame;
    }
    if (frame.tick > CHART_COLUMNS * study->ticks_per_column) {
        for (int i = 0, from = 0; i < CHART_COLUMNS; i++, from += 2)
            study->peaks[i] =
                from < CHART_COLUMNS ? max_int(study->peaks[from], study->peaks[from + 1]) : 0;
        study->ticks_per_column *= 2;
    }
    int *peak = &study->peaks[(frame.tick - 1) / study->ticks_per_column];
    *peak = max_int(*peak, frame.cycles);
}

static void print_accounts(const struct cycles *cycles, int64_t ticks)
{
    printf("\n%-26s %14s %9s %6s\n", "Phase and routine", "Cycles", "A frame", "Share");
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        const struct account *account = &cycles->phase[phase];
        for (int routine = -1; routine < ROUTINE_COUNT; routine++) {
            bool is_phase = routine < 0;
            int64_t spent = is_phase ? account->total : account->by_routine[routine];
            if (is_phase || spent)
                printf("%*s%-*s %14lld %9.1f %5.1f%%%s\n", is_phase ? 0 : 2, "", is_phase ? 26 : 24,
                       is_phase ? phase_names[phase] : routine_names[routine], (long long)spent,
                       (double)spent / (double)ticks,
                       spent ? 100.0 * (double)spent / (double)cycles->total : 0.0,
                       is_phase                     ? ""
                       : routine_estimates[routine] ? "  estimated"
                                                    : "  measured");
        }
    }
}

static void print_worst(const struct study *study, enum tv tv)
{
    printf("\n%-12s %8s %6s", "Worst frames", "Cycles", "Lines");
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        printf(" %10s", phase_names[phase]);
    for (int i = 0; i < WORST_SHOWN && study->worst[i].cycles; i++) {
        const struct costly_frame *frame = &study->worst[i];
        printf("\ntick %-7lld %8d %6d", (long long)frame->tick, frame->cycles,
               tv_frame_lines(tv, frame->cycles));
        for (int phase = 0; phase < PHASE_COUNT; phase++)
            printf(" %10d", frame->by_phase[phase]);
    }
    putchar('\n');
}

static void print_chart(const struct study *study, const struct cycles *cycles, int64_t ticks)
{
    int columns = (int)((ticks - 1) / study->ticks_per_column) + 1;
    int step = max_int((cycles->worst + CHART_ROWS - 1) / CHART_ROWS, 1);
    printf("\nThe worst frame in each %lld ticks (! is over the budget)\n",
           (long long)study->ticks_per_column);
    for (int top = CHART_ROWS * step; top > 0; top -= step) {
        printf("%7d |", top);
        for (int i = 0; i < columns; i++)
            putchar(study->peaks[i] <= top - step                    ? ' '
                    : min_int(study->peaks[i], top) > cycles->budget ? '!'
                                                                     : '#');
        putchar('\n');
    }
    printf("%7s +%.*s\n%7s  tick 1 to %lld\n", "", columns,
           "----------------------------------------------------------------", "",
           (long long)ticks);
}

static void print_study(const struct study *study, const struct match *match)
{
    const struct cycles *cycles = &match->now->cycles;
    int64_t ticks = match->progress->ticks;
    printf("%s, %s rules, %lld ticks\nThe %s budget is %d cycles. Worst frame: %d. Worst steering: "
           "%d. Overruns: %lld.\n",
           match->setup.game->title, match->setup.rules->name, (long long)ticks,
           tv_standards[match->setup.tv].name, cycles->budget, cycles->worst, cycles->pilot_worst,
           (long long)cycles->overruns);
    if (ticks) {
        print_accounts(cycles, ticks);
        print_worst(study, match->setup.tv);
        print_chart(study, cycles, ticks);
    }
}

static enum outcome explain_budget(const struct options *options)
{
    struct choices choices = command_choices(options);
    struct timeline timeline = {
        .runner = runner_open(options->operand_count ? options->operands[0] : NULL, &choices)};
    for (int games = 0; timeline_next_game(&timeline); games++) {
        struct study study = {.ticks_per_column = 1};
        while (timeline_step(&timeline))
            note_tick(&study, &timeline.shown);
        fputs(games ? "\n" : "", stdout);
        if (timeline.stopped == STEP_END)
            print_study(&study, &timeline.shown);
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
    .takes = TAKES_CHOICES | TAKES(OPTION_DATA),
    .most_operands = 1,
    .run = explain_budget,
};
