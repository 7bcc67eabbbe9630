#include "ui/budget.h"

#include "timing/estimates.h"

enum { PEAK_TICKS = 15, WORDS_COLUMNS = 56 };

static const struct {
    int glyph, colour;
    const char *label;
} styles[PHASE_COUNT] = {
    [PHASE_INPUT] = {L'░', WHITE, "in"},
    [PHASE_MOTION] = {L'▒', BRIGHT | GREEN, "move"},
    [PHASE_COLLISION] = {L'█', BRIGHT | YELLOW, "hit"},
    [PHASE_PILOT] = {L'■', BRIGHT | CYAN, "pilot"},
};

void budget_note_tick(struct budget *budget, const struct match *match)
{
    const struct cycles *cycles = &match->now->cycles;
    bool follows = match->progress->ticks == budget->ticks + 1;
    bool is_peak =
        follows && (cycles->last >= budget->peak_cycles || ++budget->peak_age > PEAK_TICKS);
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        if (is_peak)
            budget->peak[phase] = (int)(cycles->phase[phase].total - budget->totals[phase]);
        budget->totals[phase] = cycles->phase[phase].total;
    }
    int64_t estimated = estimated_in_game(cycles);
    if (is_peak) {
        budget->peak_has_estimate = estimated > budget->estimated;
        budget->peak_cycles = cycles->last;
        budget->peak_age = 0;
    }
    budget->estimated = estimated;
    budget->ticks = match->progress->ticks;
    budget->slipped_lines =
        follows ? tv_roll(match->setup.tv, budget->slipped_lines, cycles->last) : 0;
}

/* The blanking interval, which is normally off the screen, rolls through it as a dark band. */
static void roll(struct frame *frame, enum tv tv, int slipped_lines)
{
    int picture_lines = tv_standards[tv].picture_lines;
    int rows = tv_frame_lines(tv, 0) * frame->rows / picture_lines;
    int slipped = slipped_lines * frame->rows / picture_lines % rows;
    if (!slipped)
        return;
    struct frame steady = *frame;
    frame_clear(frame);
    frame->has_wide_letters = steady.has_wide_letters;
    for (int row = 0; row < frame->rows; row++) {
        int source = (row + rows - slipped) % rows;
        if (source < frame->rows)
            memcpy(frame->cells[row], steady.cells[source], sizeof frame->cells[row]);
        else if (source == (frame->rows + rows) / 2)
            frame_fill(frame, (struct area){0, row, frame->columns, 1}, L'─', ink(GREY));
    }
}

void budget_draw(const struct budget *budget, const struct match *match, bool calm,
                 struct frame *frame)
{
    if (!calm)
        roll(frame, match->setup.tv, budget->slipped_lines);
    int row = game_note_row(match->setup.game, frame);
    int bar_columns = frame->columns - WORDS_COLUMNS;
    int allowed = match->now->cycles.budget;
    int scale = max_int(allowed, budget->peak_cycles);
    frame_fill(frame, (struct area){0, row, frame->columns, 1}, ' ', ink(WHITE));
    frame_fill(frame, (struct area){1, row, bar_columns, 1}, L'·', ink(GREY));

    int legend = frame->columns - (int)strlen(".in .move .hit .pilot");
    int64_t spent = 0;
    for (int phase = 0, from = 0; phase < PHASE_COUNT; phase++) {
        spent += budget->peak[phase];
        int to = (int)((spent * bar_columns + scale - 1) / scale);
        struct pen pen = ink(styles[phase].colour);
        frame_fill(frame, (struct area){1 + from, row, to - from, 1}, styles[phase].glyph, pen);
        frame_put(frame, legend, row, styles[phase].glyph, pen);
        legend = frame_text(frame, legend + 1, row, ink(WHITE), styles[phase].label) + 1;
        from = to;
    }
    char cycles[NAME_SIZE];
    snprintf(cycles, sizeof cycles, "%s%d", budget->peak_has_estimate ? "~" : "",
             budget->peak_cycles);
    bool over = budget->peak_cycles > allowed;
    frame_printf(frame, bar_columns + 2, row, ink(over ? BRIGHT | RED : WHITE),
                 "%6s/%d %4d lines%s", cycles, allowed,
                 tv_frame_lines(match->setup.tv, budget->peak_cycles), over ? " OVERRUN" : "");
}
