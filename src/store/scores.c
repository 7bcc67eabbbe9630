#include "store/scores.h"

#include "match/runner.h"
#include "store/recording_name.h"

#include <stdlib.h>

#define CHOSEN_SEEDS ".chosen-seeds"
#define DAILY ".daily-"

static int is_table(const struct dirent *entry)
{
    return scores_terms(&(struct table_terms){0}, entry->d_name);
}

/* The usual tables first, and the days last, from the latest back. */
static int plainest_first(const struct dirent **first, const struct dirent **second)
{
    struct table_terms a;
    struct table_terms b;
    scores_terms(&a, (*first)->d_name);
    scores_terms(&b, (*second)->d_name);
    const int differences[] = {
        !b.day - !a.day,       b.day - a.day,     strcmp(a.game->name, b.game->name),
        a.piloted - b.piloted, a.level - b.level, a.chosen_seeds - b.chosen_seeds};
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i])
            return differences[i];
    return alphasort(first, second);
}

bool scores_tables(struct names *tables, const struct home *home)
{
    char *folder = home->data ? files_join(home->data, "scores") : NULL;
    bool listed = !folder || files_list(tables, folder, FOLDERS, is_table, plainest_first);
    free(folder);
    return listed;
}

static char *table_in(const char *folder, const struct setup *setup, bool piloted)
{
    char seeds[32];
    if (setup->is_daily)
        snprintf(seeds, sizeof seeds, DAILY "%lld", (long long)setup->seed);
    else
        snprintf(seeds, sizeof seeds, "%s", setup->seed_is_chosen ? CHOSEN_SEEDS : "");
    return string_format("%s%s.%s.%s.%016llx.%d.%d.%s%s", folder, setup->game->name,
                         piloted ? "piloted" : "manual", setup->rules->name,
                         (unsigned long long)setup_pack_hash(setup), setup->first_level,
                         setup->speed, tv_standards[setup->tv].name, seeds);
}

char *scores_table_of(const struct home *home, const struct setup *setup, bool piloted)
{
    char *folder = files_join(home->data, "scores/");
    char *table = table_in(folder, setup, piloted);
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
    char day[9] = "0";
    int day_end = 0;
    (void)sscanf(table + end, DAILY "%8[0-9]%n", day, &day_end);
    terms->day = (int)strtol(day, NULL, 10);
    return terms->game && (terms->chosen_seeds || !table[end + day_end]);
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

static void add_table_of(struct names *entries, const struct home *home, const struct setup *setup,
                         bool piloted)
{
    char *table = home->data ? scores_table_of(home, setup, piloted) : NULL;
    if (table)
        scores_entries(entries, table);
    free(table);
}

struct standing scores_standing(const struct home *home, const struct setup *setup, bool piloted)
{
    struct names entries = {0};
    add_table_of(&entries, home, setup, piloted);
    struct standing standing = {.count = entries.count};
    for (int i = 0; i < entries.count && !standing.has_own; i++) {
        int64_t score = recording_name_score(entries.items[i]);
        standing.best = later_of(standing.best, score);
        standing.has_own = recording_name_is_own(entries.items[i], home);
        standing.own_best = standing.has_own ? score : 0;
    }
    names_free(&entries);
    return standing;
}

static bool has_seed(const char *path, int64_t seed)
{
    struct summary summary;
    summary_read(&summary, path);
    return summary.seed == seed;
}

char *scores_best_game(const struct home *home, const struct setup *setup, bool piloted)
{
    struct names entries = {0};
    struct setup terms = *setup;
    for (int chosen = false; chosen <= !setup->is_daily; chosen++) {
        terms.seed_is_chosen = chosen;
        add_table_of(&entries, home, &terms, piloted);
    }
    const char *best = NULL;
    for (int i = 0; i < entries.count; i++) {
        const char *path = entries.items[i];
        if ((!best || recording_name_score(path) > recording_name_score(best)) &&
            (!setup->seed_is_chosen || has_seed(path, setup->seed)))
            best = path;
    }
    char *copy = best ? string_copy(best) : NULL;
    names_free(&entries);
    return copy;
}

bool scores_verify(const char *path, const char *table, int64_t score, struct problems *problems)
{
    struct match match;
    if (!runner_replay(path, &match, problems))
        return false;
    struct problems found = {.file = path};
    char *earned_table = table_in("", &match.setup, match.now->piloted);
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
