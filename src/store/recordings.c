#include "store/recordings.h"

#include "store/recording_lock.h"
#include "store/recording_name.h"
#include "store/scores.h"

#include <stdlib.h>

/* An editor's spare copy would be a second attempt at the same game. */
static bool is_no_spare_copy(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return !suffix || strcmp(suffix, ".txt") == 0;
}

static void add_folder(struct names *paths, const char *parent, const char *name,
                       enum file_kind kind)
{
    if (!parent)
        return;
    int first = paths->count;
    char *folder = files_join(parent, name);
    files_list_some(paths, folder, kind, is_no_spare_copy);
    names_prefix(paths, first, folder);
    free(folder);
}

void recordings_unranked(struct names *paths, const struct home *home)
{
    add_folder(paths, home->own, "unranked", REGULAR_FILES);
    names_sort(paths, 0, recording_name_newest_first);
}

void recordings_own(struct names *paths, const struct home *home)
{
    add_folder(paths, home->own, "unfinished", REGULAR_FILES);
    add_folder(paths, home->own, "unranked", REGULAR_FILES);
    struct names tables = {0};
    scores_tables(&tables, home);
    for (int table = 0; table < tables.count; table++) {
        struct names entries = {0};
        scores_entries(&entries, home, tables.items[table]);
        for (int i = 0; i < entries.count; i++)
            if (recording_name_is_own(entries.items[i], home))
                names_add(paths, entries.items[i]);
        names_free(&entries);
    }
    names_free(&tables);
    names_sort(paths, 0, recording_name_newest_first);
}

struct played {
    char *path;
    int64_t at;
};

static int last_played_first(const void *first, const void *second)
{
    const struct played *a = first;
    const struct played *b = second;
    return a->at != b->at ? (b->at > a->at) - (b->at < a->at)
                          : recording_name_newest_first(&a->path, &b->path);
}

void recordings_unfinished(struct names *paths, const struct home *home)
{
    add_folder(paths, home->own, "unfinished", REGULAR_FILES);
    struct played *games = memory_zeroed((size_t)paths->count * sizeof *games);
    for (int i = 0; i < paths->count; i++) {
        struct stat status = {0};
        stat(paths->items[i], &status);
        games[i] = (struct played){paths->items[i], files_changed_at(&status)};
    }
    qsort(games, (size_t)paths->count, sizeof *games, last_played_first);
    for (int i = 0; i < paths->count; i++)
        paths->items[i] = games[i].path;
    free(games);
}

void recordings_live(struct names *paths, const struct home *home)
{
    struct names guests = {0};
    struct names unfinished = {0};
    add_folder(&guests, home->data, "guests", FOLDERS);
    add_folder(&unfinished, home->data, "unfinished", REGULAR_FILES);
    for (int i = 0; i < guests.count; i++)
        add_folder(&unfinished, guests.items[i], "unfinished", REGULAR_FILES);
    for (int i = 0; i < unfinished.count; i++)
        if (recording_lock_use_of(unfinished.items[i]) != RECORDING_LEFT)
            names_add(paths, unfinished.items[i]);
    names_free(&guests);
    names_free(&unfinished);
    names_sort(paths, 0, recording_name_newest_first);
}
