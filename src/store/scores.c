#include "store/scores.h"

#include "match/runner.h"

#include <stdlib.h>

static char *folder_of(const struct home *home, const char *table)
{
    struct text folder = {0};
    text_addf(&folder, "%s/scores/%s", home->data, table);
    return folder.bytes;
}

void scores_tables(struct names *tables, const struct home *home)
{
    if (!home->data)
        return;
    char *folder = folder_of(home, "");
    files_list(tables, folder);
    free(folder);
}

static char *table_of(const struct match *match, bool piloted)
{
    const struct setup *setup = &match->setup;
    struct text name = {0};
    text_addf(&name, "%s.%s.%s.", setup->game->name, piloted ? "piloted" : "manual",
              setup->rules->name);
    text_add_hash(&name, pack_hash(&setup->pack));
    text_addf(&name, ".%d.%d.%s", setup->first_level, setup->speed, tv_standards[setup->tv].name);
    return name.bytes;
}

bool scores_terms(struct table_terms *terms, const char *table)
{
    char game[16];
    char control[8];
    char level[8];
    char speed[8];
    if (sscanf(table, "%15[a-z].%7[a-z].%15[a-z].%16[0-9a-f].%7[0-9].%7[0-9].%7[a-z]", game,
               control, terms->rules, terms->pack_hash, level, speed, terms->tv) != 7)
        return false;
    terms->game = catalog_find(game);
    terms->piloted = strcmp(control, "piloted") == 0;
    terms->level = (int)strtol(level, NULL, 10);
    terms->speed = (int)strtol(speed, NULL, 10);
    return terms->game != NULL;
}

static void describe_terms(const struct table_terms *terms, const char *pack, struct text *out)
{
    /* The start of the hash tells apart the tables of a pack that has been edited. */
    text_addf(out, "%s%s, pack %s/%.4s", terms->game->title, terms->piloted ? " with AUTO" : "",
              *pack ? pack : "unnamed", terms->pack_hash);
    if (strcmp(terms->rules, terms->game->rules[0]->name) != 0)
        text_addf(out, ", %s rules", terms->rules);
    if (terms->level != 1)
        text_addf(out, ", from level %d", terms->level);
    if (terms->speed != FULL_SPEED)
        text_addf(out, ", speed %d%%", terms->speed);
    if (strcmp(terms->tv, tv_standards[TV_NTSC].name) != 0)
        text_addf(out, ", %s", terms->tv);
}

void scores_describe(const char *table, const struct names *entries, struct text *out)
{
    struct table_terms terms;
    struct label best = {0};
    if (entries->count)
        label_read(&best, entries->items[0]);
    if (scores_terms(&terms, table))
        describe_terms(&terms, best.pack, out);
    else
        text_add(out, "A folder that is not a table");
}

int64_t scores_of_entry(const char *path)
{
    return strtoll(files_base_name(path), NULL, 10);
}

/* Scores have no leading zeros, so a longer one is a higher one, and a stray file comes last. */
static int best_first(const void *first, const void *second)
{
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    int a_digits = (int)strspn(a, DIGITS);
    int b_digits = (int)strspn(b, DIGITS);
    int by_score = a_digits != b_digits ? b_digits - a_digits : strncmp(b, a, (size_t)a_digits);
    return by_score ? by_score : strcmp(a, b);
}

void scores_entries(struct names *entries, const struct home *home, const char *table)
{
    if (!home->data)
        return;
    char *folder = folder_of(home, table);
    files_list_by(entries, folder, best_first);
    names_prefix(entries, 0, folder);
    free(folder);
}

int64_t scores_best(const struct home *home, const struct match *match, bool piloted)
{
    struct names entries = {0};
    char *table = table_of(match, piloted);
    scores_entries(&entries, home, table);
    int64_t best = entries.count ? scores_of_entry(entries.items[0]) : 0;
    names_free(&entries);
    free(table);
    return best;
}

static void compare_result(struct runner *runner, const char *table, int64_t score)
{
    const struct match *match = &runner->match;
    char *earned_table = table_of(match, match->now->piloted);
    if (!progress_finished(match->progress))
        problem(&runner->problems, 0, "the game does not reach its end");
    else if (match->progress->score != score)
        problem(&runner->problems, 0, "it is entered with %lld points, but plays to %lld",
                (long long)score, (long long)match->progress->score);
    else if (!match_is_ranked(match) || strcmp(earned_table, table) != 0)
        problem(&runner->problems, 0, "it was not played on the terms of this table");
    free(earned_table);
}

bool scores_verify(const char *path, const char *table, int64_t score, struct problems *problems)
{
    struct runner *runner = runner_replay(path);
    if (!runner->problems.errors)
        compare_result(runner, table, score);
    bool verified = problems_adopt(problems, &runner->problems);
    runner_close(runner);
    return verified;
}

static int place_of(const char *path, const struct home *home, const char *table)
{
    struct names entries = {0};
    int place = 0;
    scores_entries(&entries, home, table);
    for (int i = 0; i < entries.count; i++)
        if (strcmp(entries.items[i], path) == 0)
            place = i + 1;
    names_free(&entries);
    return place;
}

void scores_leave_unranked(struct journal *journal)
{
    if (!journal->path)
        return;
    char *folder = files_join(journal->home->own, "unranked");
    journal_move(journal, folder, "");
    free(folder);
}

int scores_enter(struct journal *journal, const struct match *match, struct problems *problems)
{
    if (journal->error || !journal->path)
        return 0;
    int place = 0;
    int64_t score = match->progress->score;
    char *table = table_of(match, match->now->piloted);
    if (match_is_ranked(match) && scores_verify(journal->path, table, score, problems)) {
        char prefix[24];
        char *folder = folder_of(journal->home, table);
        snprintf(prefix, sizeof prefix, "%lld-", (long long)score);
        if (journal_move(journal, folder, prefix))
            place = place_of(journal->path, journal->home, table);
        free(folder);
    } else {
        scores_leave_unranked(journal);
    }
    free(table);
    return place;
}
