#include "store/scores.h"
#include "base/json.h"
#include "cli/command.h"
#include "format/daily.h"
#include "store/name_look.h"
#include "store/recording_name.h"
#include "store/table_title.h"

#include <errno.h>
#include <unistd.h>

struct listing {
    const struct options *options;
    struct text out;
    int shown, unverified;
    bool is_incomplete;
};

/* Each failure goes to stderr, named by its file. */
static bool verify(struct listing *listing, const char *path, const char *table)
{
    struct problems problems = {0};
    if (scores_verify(path, table, recording_name_score(path), &problems))
        return true;
    command_fail(&problems);
    listing->unverified++;
    return false;
}

/* JSON must be UTF-8, and a path need not be. */
static void write_json_path(struct text *out, const char *path)
{
    struct text printable = {0};
    text_add_printable(&printable, path);
    json_string(out, "file", text_string(&printable));
    text_free(&printable);
}

static void write_json_entry(struct listing *listing, const char *path, const char *table)
{
    struct text *out = &listing->out;
    struct summary summary;
    summary_read(&summary, path);
    json_open(out, NULL, '{');
    json_int(out, "score", recording_name_score(path));
    json_string(out, "player", summary.player);
    json_int(out, "level", summary.level);
    json_string(out, "status", summary.status);
    json_string(out, "date", summary.date);
    json_int(out, "seed", summary.seed);
    if (!home_is_guest(listing->options->home))
        write_json_path(out, path);
    if (listing->options->given[OPTION_VERIFY])
        json_bool(out, "verified", verify(listing, path, table));
    text_add_char(out, '}');
}

static void write_json(struct listing *listing, const char *table, const struct table_terms *terms,
                       const struct names *entries)
{
    struct text *out = &listing->out;
    struct summary best;
    summary_read(&best, entries->items[0]);
    json_open(out, NULL, '{');
    json_string(out, "game", terms->game->name);
    json_string(out, "rules", terms->rules);
    json_string(out, "pack", best.pack);
    json_string(out, "pack_hash", terms->pack_hash);
    json_int(out, "level", terms->level);
    json_int(out, "speed", terms->speed);
    json_string(out, "tv", terms->tv);
    json_bool(out, "piloted", terms->piloted);
    json_bool(out, "chosen_seeds", terms->chosen_seeds);
    if (terms->day) {
        char day[DAY_SIZE];
        daily_spell(day, terms->day);
        json_string(out, "daily", day);
    }
    json_open(out, "scores", '[');
    for (int i = 0; i < entries->count; i++)
        write_json_entry(listing, entries->items[i], table);
    text_add(out, "]}");
}

/* A guest can look like the host, like one who was removed, or like one from release 1.0. */
static bool has_double(const struct summary *summary, const struct summary *shown, int count)
{
    for (int i = 0; i < count && summary->guest_id[0]; i++)
        if (strcmp(shown[i].guest_id, summary->guest_id) != 0 &&
            names_look_alike(shown[i].player, summary->player))
            return true;
    return false;
}

static void write_text(struct listing *listing, const char *table, const struct table_terms *terms,
                       const struct names *entries)
{
    struct text *out = &listing->out;
    text_add(out, listing->shown ? "\n" : "");
    table_title(listing->options->home, table, entries, out);
    text_add_char(out, '\n');
    struct summary shown[TOP_PLACES];
    int count = min_int(entries->count, TOP_PLACES);
    for (int i = 0; i < count; i++)
        summary_read(&shown[i], entries->items[i]);
    for (int i = 0; i < entries->count; i++) {
        const char *path = entries->items[i];
        bool is_false = listing->options->given[OPTION_VERIFY] && !verify(listing, path, table);
        if (i >= TOP_PLACES)
            continue;
        struct summary summary = shown[i];
        const char *remark = is_false ? "NOT VERIFIED  " : summary.status[0] ? "" : "DAMAGED  ";
        text_addf(out, "%4d %10lld  level %-4d %-4s  %-10.10s UTC  ", i + 1,
                  (long long)recording_name_score(path), summary.level, summary.status,
                  summary.date);
        if (terms->chosen_seeds)
            text_addf(out, "seed %-9lld  ", (long long)summary.seed);
        text_addf(out, "%s%s", remark, summary.player[0] ? summary.player : "-");
        if (has_double(&summary, shown, count))
            text_addf(out, "  (guest %.4s)", summary.guest_id);
        text_add_char(out, '\n');
    }
    if (entries->count > TOP_PLACES)
        text_addf(out, "     and %d more, which --json lists\n", entries->count - TOP_PLACES);
}

static void note_unreadable(struct listing *listing, const char *what)
{
    command_error("cannot read %s: %s", what, strerror(errno));
    listing->is_incomplete = true;
}

/* A folder that was named and is missing is more likely mistyped than new. */
static bool has_folder(const struct options *options)
{
    const char *named = options->given[OPTION_DATA];
    if (!named || access(named, F_OK) == 0)
        return true;
    command_error("there is no folder %s", named);
    return false;
}

static void write_table(struct listing *listing, const char *table, const struct game *only)
{
    struct table_terms terms;
    struct names entries = {0};
    if (!scores_terms(&terms, table) || (only && terms.game != only))
        return;
    if (!scores_entries(&entries, table))
        note_unreadable(listing, table);
    if (entries.count && listing->options->given[OPTION_JSON])
        write_json(listing, table, &terms, &entries);
    else if (entries.count)
        write_text(listing, table, &terms, &entries);
    listing->shown += entries.count;
    names_free(&entries);
}

static enum outcome scores(const struct options *options)
{
    const struct game *only = NULL;
    if (options->operand_count) {
        struct problems problems = {0};
        int game = words_choose(&(struct words){.problems = &problems}, options->operands[0],
                                "game", catalog_names, GAME_COUNT);
        if (game < 0)
            return command_fail(&problems);
        only = catalog_games[game];
    }
    if (!has_folder(options) && options->given[OPTION_VERIFY])
        return OUTCOME_ERROR;
    struct listing listing = {.options = options};
    struct names tables = {0};
    bool as_json = options->given[OPTION_JSON];
    if (!scores_tables(&tables, options->home))
        note_unreadable(&listing, "the folder of scores");
    text_add(&listing.out, as_json ? "[" : "");
    for (int i = 0; i < tables.count; i++)
        write_table(&listing, tables.items[i], only);
    if (as_json)
        text_add(&listing.out, "]\n");
    else if (!listing.shown)
        text_add(&listing.out, "No scores yet.\n");
    else if (options->given[OPTION_VERIFY])
        text_addf(&listing.out, "\n%d of %d scores verified.\n", listing.shown - listing.unverified,
                  listing.shown);
    names_free(&tables);
    enum outcome outcome = listing.unverified ? OUTCOME_CHECK_FAILED : OUTCOME_OK;
    return command_finish(&listing.out, listing.is_incomplete ? OUTCOME_ERROR : outcome);
}

const struct command scores_command = {
    .name = "scores",
    .operands = "[GAME]",
    .summary = "Show the score tables",
    .takes = TAKES(OPTION_JSON) | TAKES(OPTION_VERIFY) | TAKES(OPTION_DATA),
    .most_operands = 1,
    .run = scores,
};
