#include "store/scores.h"

#include "match/runner.h"
#include "store/recording_name.h"

#include <stdlib.h>

#define CHOSEN_SEEDS ".chosen-seeds"

char *scores_folder(const struct home *home, const char *table)
{
    struct text folder = {0};
    text_addf(&folder, "%s/scores/%s", home->data, table);
    return folder.bytes;
}

static bool is_table(const char *name)
{
    return scores_terms(&(struct table_terms){0}, name);
}

bool scores_tables(struct names *tables, const struct home *home)
{
    if (!home->data)
        return true;
    char *folder = scores_folder(home, "");
    bool listed = files_list_some(tables, folder, FOLDERS, is_table);
    names_sort(tables, 0, in_byte_order);
    free(folder);
    return listed;
}

char *scores_table_of(const struct match *match, bool piloted)
{
    const struct setup *setup = &match->setup;
    struct text name = {0};
    text_addf(&name, "%s.%s.%s.", setup->game->name, piloted ? "piloted" : "manual",
              setup->rules->name);
    text_add_hash(&name, pack_hash(&setup->pack));
    text_addf(&name, ".%d.%d.%s%s", setup->first_level, setup->speed, tv_standards[setup->tv].name,
              setup->seed_is_chosen ? CHOSEN_SEEDS : "");
    return name.bytes;
}

bool scores_terms(struct table_terms *terms, const char *table)
{
    char game[16];
    char control[8];
    char level[8];
    char speed[8];
    int end = 0;
    if (sscanf(table, "%15[a-z].%7[a-z].%15[a-z].%16[0-9a-f].%7[0-9].%7[0-9].%7[a-z]%n", game,
               control, terms->rules, terms->pack_hash, level, speed, terms->tv, &end) != 7)
        return false;
    terms->game = catalog_find(game);
    terms->piloted = strcmp(control, "piloted") == 0;
    terms->level = (int)strtol(level, NULL, 10);
    terms->speed = (int)strtol(speed, NULL, 10);
    terms->chosen_seeds = strcmp(table + end, CHOSEN_SEEDS) == 0;
    return terms->game && (terms->chosen_seeds || !table[end]);
}

static void describe_terms(const struct table_terms *terms, const char *pack, struct text *out)
{
    /* The start of the hash tells apart the tables of a pack that has been edited. */
    text_addf(out, "%s%s%s, pack %s/%.4s", terms->game->title, terms->piloted ? " with AUTO" : "",
              terms->chosen_seeds ? ", chosen seeds" : "", *pack ? pack : "unnamed",
              terms->pack_hash);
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
    struct summary best = {0};
    if (entries->count)
        summary_read(&best, entries->items[0]);
    if (scores_terms(&terms, table))
        describe_terms(&terms, best.pack, out);
}

/* Scores have no leading zeros, so a longer one is a higher one. The date follows the score. */
static int best_first(const void *first, const void *second)
{
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    int a_digits = (int)strcspn(a, "-");
    int b_digits = (int)strcspn(b, "-");
    int by_score = a_digits != b_digits ? b_digits - a_digits : strncmp(b, a, (size_t)a_digits);
    return by_score ? by_score : strcmp(a, b);
}

bool scores_entries(struct names *entries, const struct home *home, const char *table)
{
    if (!home->data)
        return true;
    char *folder = scores_folder(home, table);
    bool listed = files_list_some(entries, folder, REGULAR_FILES, recording_name_has_score);
    names_sort(entries, 0, best_first);
    names_prefix(entries, 0, folder);
    free(folder);
    return listed;
}

int64_t scores_best(const struct home *home, const struct match *match, bool piloted)
{
    struct names entries = {0};
    char *table = scores_table_of(match, piloted);
    scores_entries(&entries, home, table);
    int64_t best = entries.count ? recording_name_score(entries.items[0]) : 0;
    names_free(&entries);
    free(table);
    return best;
}

static void compare_result(struct runner *runner, const char *table, int64_t score)
{
    const struct match *match = &runner->match;
    char *earned_table = scores_table_of(match, match->now->piloted);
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

int scores_place_of(const char *path, const struct home *home, const char *table)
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
