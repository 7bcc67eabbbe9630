#include "cli/budget_study.h"

#include "base/json.h"
#include "timing/estimates.h"

static void note_if_worst(struct budget_study *study, struct costly_frame frame)
{
    for (int i = WORST_SHOWN - 1; i >= 0 && frame.cycles > study->worst[i].cycles; i--) {
        if (i + 1 < WORST_SHOWN)
            study->worst[i + 1] = study->worst[i];
        study->worst[i] = frame;
    }
}

static void note_in_chart(struct budget_study *study, struct costly_frame frame)
{
    if (frame.tick > CHART_COLUMNS * study->ticks_per_column) {
        for (int i = 0, from = 0; i < CHART_COLUMNS; i++, from += 2)
            study->peaks[i] =
                from < CHART_COLUMNS ? max_int(study->peaks[from], study->peaks[from + 1]) : 0;
        study->ticks_per_column *= 2;
    }
    int *peak = &study->peaks[(frame.tick - 1) / study->ticks_per_column];
    *peak = max_int(*peak, frame.cycles);
}

void budget_study_note_tick(struct budget_study *study, const struct match *match)
{
    const struct cycles *cycles = &match->now->cycles;
    struct costly_frame frame = {.tick = match->progress->ticks,
                                 .cycles = cycles->last + study->reserve,
                                 .estimated = (int)(estimated_in_game(cycles) - study->estimated)};
    study->estimated += frame.estimated;
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        frame.by_phase[phase] = (int)(cycles->phase[phase].total - study->totals[phase]);
        study->totals[phase] = cycles->phase[phase].total;
    }
    study->overruns += frame.cycles > cycles->budget;
    note_if_worst(study, frame);
    note_in_chart(study, frame);
}

void budget_study_add_percent(const struct cycles *cycles, struct text *out)
{
    int tenths = (int)(1000 * (cycles->total - estimated_in_game(cycles)) / cycles->total);
    text_addf(out, "%d.%d", tenths / 10, tenths % 10);
}

static void add_cost(struct text *out, int64_t cycles, int64_t estimated)
{
    json_int(out, "cycles", cycles);
    json_int(out, "estimated_cycles", estimated);
    json_bool(out, "measured", !estimated);
}

static void add_phase(struct text *out, const char *name, const struct account *account)
{
    json_open(out, NULL, '{');
    json_word(out, "name", name);
    add_cost(out, account->total, estimated_in_account(account));
    json_open(out, "routines", '[');
    for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
        if (!account->by_routine[routine])
            continue;
        json_open(out, NULL, '{');
        json_word(out, "name", routine_names[routine]);
        add_cost(out, account->by_routine[routine], estimated_in_routine(account, routine));
        text_add_char(out, '}');
    }
    text_add(out, "]}");
}

static void add_frame(struct text *out, const struct costly_frame *frame, enum tv tv)
{
    json_open(out, NULL, '{');
    json_int(out, "tick", frame->tick);
    add_cost(out, frame->cycles, frame->estimated);
    json_int(out, "lines", tv_frame_lines(tv, frame->cycles));
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        json_int(out, phase_names[phase], frame->by_phase[phase]);
    text_add_char(out, '}');
}

static void add_verdict(struct text *out, const struct budget_study *study,
                        const struct cycles *cycles)
{
    int room = budget_study_room(cycles);
    json_int(out, "budget", cycles->budget);
    json_int(out, "reserve", study->reserve);
    json_int(out, "worst", study->worst[0].cycles);
    json_int(out, "pilot_worst", cycles->pilot_worst);
    json_int(out, "overruns", study->overruns);
    json_bool(out, "fits", study->reserve <= room);
    json_key(out, "most_reserve");
    if (room >= 0)
        text_add_int(out, room);
    else
        text_add(out, "null");
}

void budget_study_add_json(const struct budget_study *study, const struct match *match,
                           struct text *out)
{
    const struct cycles *cycles = &match->now->cycles;
    json_open(out, NULL, '{');
    json_word(out, "game", match->setup.game->name);
    json_word(out, "rules", match->setup.rules->name);
    json_word(out, "tv", tv_standards[match->setup.tv].name);
    json_int(out, "ticks", match->progress->ticks);
    add_cost(out, cycles->total, estimated_in_game(cycles));
    json_key(out, "measured_percent");
    if (cycles->total)
        budget_study_add_percent(cycles, out);
    else
        text_add(out, "null");
    add_verdict(out, study, cycles);
    json_open(out, "phases", '[');
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        add_phase(out, phase_names[phase], &cycles->phase[phase]);
    text_add_char(out, ']');
    json_open(out, "worst_frames", '[');
    for (int i = 0; i < WORST_SHOWN && study->worst[i].tick; i++)
        add_frame(out, &study->worst[i], match->setup.tv);
    text_add(out, "]}\n");
}
