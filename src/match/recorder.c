#include "match/recorder.h"

#include "format/script.h"
#include "match/report.h"

static void write_text_line(struct text *out, const char *keyword, const char *text)
{
    text_addf(out, "%s%s%s\n", keyword, *text ? " " : "", text);
}

static void write_rows(struct text *out, const struct level *level)
{
    for (int row = 0, count; row < level->rows; row += count) {
        const char *cells = level_row(level, row)->cells;
        for (count = 1; row + count < level->rows; count++)
            if (strcmp(level_row(level, row + count)->cells, cells) != 0)
                break;
        text_add(out, cells);
        if (count > 1) {
            text_add_char(out, ' ');
            text_add_int(out, count);
        }
        text_add_char(out, '\n');
    }
}

static void write_level(struct text *out, const struct game *game, const struct level *level,
                        const struct level *before)
{
    for (int setting = 0; setting < game->setting_count; setting++)
        if (!before || before->settings[setting] != level->settings[setting])
            text_addf(out, "%s %d\n", game->settings[setting].name, level->settings[setting]);
    if (strcmp(level->author, before ? before->author : "") != 0) {
        text_add(out, level->author[0] ? "author " : "author");
        words_write_rest(out, level->author);
        text_add_char(out, '\n');
    }
    write_text_line(out, "map", level->title);
    write_rows(out, level);
    text_add(out, "end\n");
}

void recorder_write_held(struct recorder *recorder)
{
    if (recorder->held_ticks)
        control_run_write(recorder->held_ticks, recorder->held, &recorder->out);
    recorder->held_ticks = 0;
}

void recorder_write_hash(struct recorder *recorder, const struct match *match)
{
    recorder_write_held(recorder);
    text_add(&recorder->out, "expect hash ");
    text_add_hash(&recorder->out, match_hash(match));
    text_add_char(&recorder->out, '\n');
    recorder->unchecked_ticks = 0;
}

static void write_choices(struct text *out, const struct setup *setup, time_t now)
{
    char date[DATE_SIZE];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    text_addf(out, "overscan %d\ngame %s\nrecording %s\n", FORMAT_VERSION, setup->game->name, date);
    /* Not the pilot: its controls are recorded, so a later release need not have it. */
    for (enum choice choice = 0; choice < CHOICE_LEVELS; choice++) {
        if (choice != CHOICE_PILOT && (choice != CHOICE_ROW || setup_starts_midway(setup))) {
            text_addf(out, "%s ", choice_names[choice]);
            setup_write_choice(setup, choice, out);
            text_add_char(out, '\n');
        }
    }
    if (setup->seed_is_chosen)
        text_add(out, "chosen-seed\n");
    if (setup->is_daily)
        text_add(out, "daily\n");
    if (setup->is_takeover)
        text_add(out, "takeover\n");
    if (setup->player[0])
        write_text_line(out, "player", setup->player);
    if (setup->pack_name[0])
        write_text_line(out, "pack", setup->pack_name);
}

/* A level at a time, so that a player's process never holds the pack twice. */
bool recorder_write_heading(int fd, const struct setup *setup, time_t now)
{
    const struct level *levels = setup->pack->levels;
    struct text out = {0};
    write_choices(&out, setup, now);
    bool written = text_flush(&out, fd);
    for (int i = 0; written && i < setup->pack->count; i++) {
        write_level(&out, setup->game, &levels[i], i ? &levels[i - 1] : NULL);
        written = text_flush(&out, fd);
    }
    text_free(&out);
    return written;
}

void recorder_begin(struct recorder *recorder, const struct match *match)
{
    recorder->marked_piloted = false;
    recorder_write_hash(recorder, match);
}

void recorder_tick(struct recorder *recorder, const struct match *match)
{
    if (match->now->piloted && !recorder->marked_piloted) {
        recorder_write_held(recorder);
        text_add(&recorder->out, "piloted\n");
        recorder->marked_piloted = true;
    }
    if (!controls_equal(recorder->held, match->now->applied))
        recorder_write_held(recorder);
    recorder->held = match->now->applied;
    recorder->held_ticks++;
    recorder->unchecked_ticks++;
}

void recorder_checkpoint(struct recorder *recorder, const struct match *match)
{
    if (recorder->unchecked_ticks)
        recorder_write_hash(recorder, match);
}

void recorder_sign(struct recorder *recorder, const struct match *match, const char *player)
{
    recorder_write_held(recorder);
    if (*player)
        write_text_line(&recorder->out, "player", player);
    text_addf(&recorder->out, "expect status %s\nexpect level %d\nexpect score %lld\n",
              status_names[match->progress->status], match->progress->level_number,
              (long long)match->progress->score);
    recorder_write_hash(recorder, match);
}
