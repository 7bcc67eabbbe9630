/* The screens that list stored games. */
#include "store/filing.h"
#include "store/recording_lock.h"
#include "store/recording_name.h"
#include "store/recordings.h"
#include "store/table_title.h"
#include "ui/list.h"
#include "ui/screens.h"

static const struct hint watch_hints[] = {{"Enter", "watch"}, {"Esc", "back"}, {0}};

enum { DAY_COLUMNS = 10, MINUTE_COLUMNS = 16 };

static void add_date(struct text *row, const char *date, int columns)
{
    for (int i = 0; date[i] && i < columns; i++)
        text_add_char(row, (char)(date[i] == 'T' ? ' ' : date[i]));
}

static const char *player_of(const struct summary *summary)
{
    return summary->player[0] ? summary->player : "-";
}

struct table {
    struct names entries;
    struct table_terms terms;
};

static const struct list_column entry_columns[] = {{"Place", 5, true},
                                                   {"Score", 11, true},
                                                   {"Player", PLAYER_NAME_COLUMNS, false},
                                                   {"Level", 5, true},
                                                   {"", 5, false},
                                                   {"Date (UTC)", MINUTE_COLUMNS, false},
                                                   {0}};

static const struct list_column seeded_entry_columns[] = {{"Place", 5, true},
                                                          {"Score", 10, true},
                                                          {"Player", PLAYER_NAME_COLUMNS, false},
                                                          {"Level", 5, true},
                                                          {"Date (UTC)", DAY_COLUMNS, false},
                                                          {"Seed", 18, false},
                                                          {0}};

static void write_entry(const void *context, int index, struct text *row)
{
    const struct table *table = context;
    const char *path = table->entries.items[index];
    struct summary summary;
    summary_read(&summary, path);
    text_addf(row, "%d\t%lld\t%s\t%d\t", index + 1, (long long)recording_name_score(path),
              player_of(&summary), summary.level);
    if (table->terms.chosen_seeds) {
        add_date(row, summary.date, DAY_COLUMNS);
        text_addf(row, "\t%lld", (long long)summary.seed);
    } else {
        text_add(row, strcmp(summary.status, "won") == 0 ? "won\t" : "\t");
        add_date(row, summary.date, MINUTE_COLUMNS);
    }
}

static void browse_table(struct arcade *arcade, const char *folder)
{
    struct table table = {0};
    struct text title = {0};
    scores_terms(&table.terms, folder);
    scores_entries(&table.entries, folder);
    table_title(arcade->home, folder, &table.entries, &title);
    struct list list = {
        .title = text_string(&title),
        .columns = table.terms.chosen_seeds ? seeded_entry_columns : entry_columns,
        .if_empty = "This table is empty.",
        .hints = (struct hint[]){{"Enter", "watch"}, {"Right", "race it"}, {"Esc", "back"}, {0}},
        .write_row = write_entry,
        .context = &table};
    for (enum action action = ACTION_NONE; action != ACTION_QUIT;) {
        list.count = table.entries.count;
        action = list_choose(&list, arcade);
        if (action == ACTION_FIRE)
            watch_path(arcade, table.entries.items[list.chosen]);
        else if (action == ACTION_RIGHT)
            play_beside(arcade, table.entries.items[list.chosen]);
        names_free(&table.entries);
        scores_entries(&table.entries, folder);
    }
    text_free(&title);
    names_free(&table.entries);
}

/* Those that have entries, and a row of text for each. */
static void list_tables(struct names *tables, struct names *rows, const struct home *home)
{
    struct names all = {0};
    scores_tables(&all, home);
    for (int i = 0; i < all.count; i++) {
        struct names entries = {0};
        struct text row = {0};
        if (scores_entries(&entries, all.items[i]) && entries.count) {
            table_title(home, all.items[i], &entries, &row);
            text_addf(&row, "\t%d\t%lld", entries.count,
                      (long long)recording_name_score(entries.items[0]));
            names_keep(rows, row.bytes);
            names_keep(tables, string_copy(all.items[i]));
        }
        names_free(&entries);
    }
    names_free(&all);
}

void browse_scores(struct arcade *arcade)
{
    static const struct list_column columns[] = {
        {"Table", 55, false}, {"Games", 5, true}, {"Best", 10, true}, {0}};
    struct names tables = {0};
    struct names rows = {0};
    struct list list = {.title = "SCORES",
                        .columns = columns,
                        .if_empty = "No scores yet. Play a game to its end to set one.",
                        .hints = (struct hint[]){{"Enter", "open"}, {"Esc", "back"}, {0}},
                        .write_row = list_write_name,
                        .context = &rows};
    for (enum action action = ACTION_NONE; action != ACTION_QUIT; names_free(&tables)) {
        list_tables(&tables, &rows, arcade->home);
        list.count = rows.count;
        action = list_choose(&list, arcade);
        if (action == ACTION_FIRE && tables.count)
            browse_table(arcade, tables.items[list.chosen]);
        names_free(&rows);
    }
}

static bool is_unfinished(const char *path)
{
    const char *folder = strstr(path, "/unfinished/");
    return folder && folder + strlen("/unfinished/") == files_base_name(path);
}

static void write_recording(const void *context, int index, struct text *row)
{
    const char *path = ((const struct names *)context)->items[index];
    struct summary summary;
    summary_read(&summary, path);
    add_date(row, summary.date, MINUTE_COLUMNS);
    text_addf(row, "\t%s\t%s\t%s\t", summary.game ? summary.game->title : "damaged", summary.pack,
              player_of(&summary));
    if (summary.status[0])
        text_add_int(row, summary.score);
    else if (!is_unfinished(path))
        text_add(row, "given up");
    else
        text_add(row,
                 (const char *[]){"unfinished", "paused", "in play"}[recording_lock_use_of(path)]);
}

/* With NULL, the game that was played last. */
static void resume(struct arcade *arcade, const char *path)
{
    struct match match;
    struct journal journal;
    struct problems problems = {0};
    bool found = path ? journal_resume(&journal, arcade->home, path, &match, &problems)
                      : filing_resume_last(&journal, arcade->home, &match, &problems);
    if (problems.errors)
        panel_tell(problems.first);
    if (found)
        play_resumed(arcade, &match, &journal);
}

static void browse_recordings(struct arcade *arcade, struct list list,
                              void (*find)(struct names *, const struct home *))
{
    static const struct list_column columns[] = {
        {"Date (UTC)", MINUTE_COLUMNS, false},  {"Game", 12, false}, {"Pack", 12, false},
        {"Player", PLAYER_NAME_COLUMNS, false}, {"Score", 10, true}, {0}};
    struct names paths = {0};
    list.columns = columns;
    list.write_row = write_recording;
    list.context = &paths;
    for (enum action action = ACTION_NONE; action != ACTION_QUIT; names_free(&paths)) {
        find(&paths, arcade->home);
        list.count = paths.count;
        action = list_choose(&list, arcade);
        if (action == ACTION_FIRE)
            watch_path(arcade, paths.items[list.chosen]);
        else if (action == ACTION_RIGHT && find == recordings_own &&
                 is_unfinished(paths.items[list.chosen]))
            resume(arcade, paths.items[list.chosen]);
    }
}

void browse_replays(struct arcade *arcade)
{
    struct hint hints[] = {
        {"Enter", "watch"}, {"Right", "resume an unfinished game"}, {"Esc", "back"}, {0}};
    browse_recordings(arcade,
                      (struct list){.title = "REPLAYS",
                                    .if_empty = "Each game that you play will be here.",
                                    .hints = hints},
                      recordings_own);
}

void browse_live(struct arcade *arcade)
{
    browse_recordings(arcade,
                      (struct list){.title = "PLAYING NOW",
                                    .if_empty = "Nobody is playing now.",
                                    .hints = watch_hints},
                      recordings_live);
}

void browse_resume(struct arcade *arcade)
{
    resume(arcade, NULL);
}
