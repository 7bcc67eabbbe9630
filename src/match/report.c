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

static bool wants_whole_state(const char *wanted)
{
    for (const char *at = wanted; at && (at = strstr(at, "state")); at++)
        if (at[strlen("state")] != '.')
            return true;
    return false;
}

static void report_members(const struct match *match, const char *wanted, struct text *out)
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
    if (json_is_wanted(wanted, "hash")) {
        text_add(out, ",\"hash\":\"");
        text_add_hash(out, match_hash(match));
        text_add_char(out, '"');
    }
    if (json_is_wanted(wanted, "cycles"))
        report_cycles(&match->now->cycles, progress->ticks, out);
    json_bool(out, "piloted", match->now->piloted);
    json_bool(out, "ranked", match_is_ranked(match));
    if (json_is_wanted(wanted, "state")) {
        json_open(out, "state", '{');
        match->setup.rules->report(progress, wants_whole_state(wanted) ? NULL : wanted, out);
        text_add_char(out, '}');
    }
    text_add(out, "}\n");
}

void match_report(const struct match *match, struct text *out)
{
    report_members(match, NULL, out);
}

const char *match_report_keys(const struct match *match, const char *keys, struct text *scratch,
                              struct text *out)
{
    scratch->length = 0;
    report_members(match, keys, scratch);
    const char *report = text_string(scratch);
    text_add_char(out, '{');
    for (const char *key = keys; *key;) {
        size_t length = 0;
        const char *value = json_find(report, key, &length);
        if (!value)
            return key;
        text_add_char(out, '"');
        for (; *key && *key != ' '; key++)
            text_add_char(out, *key);
        text_add(out, "\":");
        text_add_bytes(out, value, length);
        text_add_char(out, *key ? ',' : '}');
        key += *key == ' ';
    }
    text_add_char(out, '\n');
    return NULL;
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
