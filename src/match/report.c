#include "match/report.h"

#include "base/json.h"

const char *const status_names[] = {"ready", "playing", "over", "won"};

static void report_cycles(const struct cycles *cycles, int64_t ticks, struct text *out)
{
    json_open(out, "cycles", '{');
    json_int(out, "budget", cycles->budget);
    json_int(out, "last", cycles->last);
    json_int(out, "mean", ticks ? cycles->total / ticks : 0);
    json_int(out, "worst", cycles->worst);
    json_int(out, "overruns", cycles->overruns);
    json_int(out, "pilot_worst", cycles->pilot_worst);
    text_add_char(out, '}');
}

void match_report(const struct match *match, struct text *out)
{
    const struct progress *progress = match->progress;
    json_open(out, NULL, '{');
    json_word(out, "game", match->setup.game->name);
    json_word(out, "rules", match->setup.rules->name);
    json_int(out, "ticks", progress->ticks);
    json_word(out, "status", status_names[progress->status]);
    json_int(out, "score", progress->score);
    json_int(out, "lives", progress->lives);
    json_int(out, "level", progress->level_number);
    text_add(out, ",\"hash\":\"");
    text_add_hash(out, match_hash(match));
    text_add_char(out, '"');
    report_cycles(&match->now->cycles, progress->ticks, out);
    json_bool(out, "piloted", match->now->piloted);
    json_bool(out, "ranked", match_is_ranked(match));
    json_open(out, "state", '{');
    match->setup.rules->report(progress, NULL, out);
    text_add(out, "}}\n");
}

void match_screen(const struct match *match, struct text *out)
{
    static const struct key_names keys = {"Left", "Right", "Up", "Down", "Space",
                                          "Tab",  "Esc",   "v",  "?",    "q"};
    struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    match_draw(match, (struct view){.glyphs = GLYPHS_ASCII, .calm = true, .keys = &keys}, &frame);
    frame_write_ascii(&frame, out);
}
