#include "store/recordings.h"

#include "store/recording_lock.h"
#include "store/recording_name.h"
#include "store/scores.h"

#include <stdlib.h>

/* An editor's spare copy would be a second attempt at the same game. */
static int is_no_spare_copy(const struct dirent *entry)
{
    const char *suffix = strrchr(entry->d_name, '.');
    return !suffix || strcmp(suffix, ".txt") == 0;
}

static void add_folder(struct names *paths, const char *parent, const char *name,
                       enum file_kind kind)
{
    if (!parent)
        return;
    char *folder = files_join(parent, name);
    files_list(paths, folder, kind, is_no_spare_copy, NULL);
    free(folder);
}

void recordings_unranked(struct names *paths, const struct home *home)
{
    add_folder(paths, home->own, "unranked", REGULAR_FILES);
    recording_name_sort(paths);
}

void recordings_own(struct names *paths, const struct home *home)
{
    add_folder(paths, home->own, "unfinished", REGULAR_FILES);
    add_folder(paths, home->own, "unranked", REGULAR_FILES);
    struct names tables = {0};
    scores_tables(&tables, home);
    for (int table = 0; table < tables.count; table++) {
        struct names entries = {0};
        scores_entries(&entries, tables.items[table]);
        for (int i = 0; i < entries.count; i++)
            if (recording_name_is_own(entries.items[i], home))
                names_keep(paths, string_copy(entries.items[i]));
        names_free(&entries);
    }
    names_free(&tables);
    recording_name_sort(paths);
}

struct played {
    char *path;
    int64_t at;
};

static int last_played_first(const void *first, const void *second)
{
    const struct played *a = first;
    const struct played *b = second;
    return a->at != b->at ? (b->at > a->at) - (b->at < a->at) : strcmp(b->path, a->path);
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
            names_keep(paths, string_copy(unfinished.items[i]));
    names_free(&guests);
    names_free(&unfinished);
    recording_name_sort(paths);
}
