#include "store/scores.h"

#include "match/runner.h"
#include "store/recording_name.h"

#include <stdlib.h>

#define CHOSEN_SEEDS ".chosen-seeds"

static int is_table(const struct dirent *entry)
{
    return scores_terms(&(struct table_terms){0}, entry->d_name);
}

bool scores_tables(struct names *tables, const struct home *home)
{
    char *folder = home->data ? files_join(home->data, "scores") : NULL;
    bool listed = !folder || files_list(tables, folder, FOLDERS, is_table, alphasort);
    free(folder);
    return listed;
}

static char *table_in(const char *folder, const struct match *match, bool piloted)
{
    const struct setup *setup = &match->setup;
    return string_format(
        "%s%s.%s.%s.%016llx.%d.%d.%s%s", folder, setup->game->name, piloted ? "piloted" : "manual",
        setup->rules->name, (unsigned long long)setup_pack_hash(setup), setup->first_level,
        setup->speed, tv_standards[setup->tv].name, setup->seed_is_chosen ? CHOSEN_SEEDS : "");
}

char *scores_table_of(const struct home *home, const struct match *match, bool piloted)
{
    char *folder = files_join(home->data, "scores/");
    char *table = table_in(folder, match, piloted);
    free(folder);
    return table;
}

bool scores_terms(struct table_terms *terms, const char *table)
{
    char game[16];
    char control[8];
    char level[8];
    char speed[8];
    int end = 0;
    table = files_base_name(table);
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

void scores_describe(const char *table, const struct names *entries, struct text *out)
{
    struct table_terms terms;
    struct summary best = {0};
    if (!scores_terms(&terms, table))
        return;
    if (entries->count)
        summary_read(&best, entries->items[0]);
    /* The start of the hash tells apart the tables of a pack that has been edited. */
    text_addf(out, "%s%s%s, pack %s/%.4s", terms.game->title, terms.piloted ? " with AUTO" : "",
              terms.chosen_seeds ? ", chosen seeds" : "", best.pack[0] ? best.pack : "unnamed",
              terms.pack_hash);
    if (strcmp(terms.rules, terms.game->rules[0]->name) != 0)
        text_addf(out, ", %s rules", terms.rules);
    if (terms.level != 1)
        text_addf(out, ", from level %d", terms.level);
    if (terms.speed != FULL_SPEED)
        text_addf(out, ", speed %d%%", terms.speed);
    if (strcmp(terms.tv, tv_standards[TV_NTSC].name) != 0)
        text_addf(out, ", %s", terms.tv);
}

/* Scores have no leading zeros, so a longer one is a higher one. The date follows the score. */
static int best_first(const struct dirent **first, const struct dirent **second)
{
    const char *a = (*first)->d_name;
    const char *b = (*second)->d_name;
    int a_digits = (int)strcspn(a, "-");
    int b_digits = (int)strcspn(b, "-");
    int by_score = a_digits != b_digits ? b_digits - a_digits : strncmp(b, a, (size_t)a_digits);
    return by_score ? by_score : strcmp(a, b);
}

bool scores_entries(struct names *entries, const char *table)
{
    return files_list(entries, table, REGULAR_FILES, recording_name_has_score, best_first);
}

int64_t scores_best(const struct home *home, const struct match *match, bool piloted)
{
    if (!home->data)
        return 0;
    struct names entries = {0};
    char *table = scores_table_of(home, match, piloted);
    scores_entries(&entries, table);
    int64_t best = entries.count ? recording_name_score(entries.items[0]) : 0;
    names_free(&entries);
    free(table);
    return best;
}

int scores_count(const struct home *home, const struct match *match)
{
    struct names entries = {0};
    char *table = scores_table_of(home, match, match->now->piloted);
    scores_entries(&entries, table);
    int count = entries.count;
    names_free(&entries);
    free(table);
    return count;
}

bool scores_verify(const char *path, const char *table, int64_t score, struct problems *problems)
{
    struct match match;
    if (!runner_replay(path, &match, problems))
        return false;
    struct problems found = {.file = path};
    char *earned_table = table_in("", &match, match.now->piloted);
    if (!progress_finished(match.progress))
        problem(&found, 0, "the game does not reach its end");
    else if (match.progress->score != score)
        problem(&found, 0, "it is entered with %lld points, but plays to %lld", (long long)score,
                (long long)match.progress->score);
    else if (!match_is_ranked(&match) || strcmp(earned_table, files_base_name(table)) != 0)
        problem(&found, 0, "it was not played on the terms of this table");
    free(earned_table);
    match_free(&match);
    return problems_adopt(problems, &found);
}

int scores_place_of(const char *path, const char *table)
{
    struct names entries = {0};
    int place = 0;
    scores_entries(&entries, table);
    for (int i = 0; i < entries.count; i++)
        if (strcmp(entries.items[i], path) == 0)
            place = i + 1;
    names_free(&entries);
    return place;
}
