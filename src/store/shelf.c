#include "store/shelf.h"

#include "store/scores.h"

#include <stdlib.h>
#include <sys/stat.h>

static void add_folder(struct names *paths, const char *parent, const char *name)
{
    int first = paths->count;
    char *folder = files_join(parent, name);
    files_list(paths, folder);
    names_prefix(paths, first, folder);
    free(folder);
}

/* A name starts with its date, or in a table with its score and then its date. */
static const char *date_in(const char *path)
{
    const char *name = files_base_name(path);
    const char *after_digits = name + strspn(name, DIGITS);
    return *after_digits == '-' ? after_digits + 1 : name;
}

static int newest_first(const void *a, const void *b)
{
    return strcmp(date_in(*(char *const *)b), date_in(*(char *const *)a));
}

static int64_t changed_at(const char *path)
{
    struct stat status = {0};
    stat(path, &status);
    return status.st_mtim.tv_sec * SECOND + status.st_mtim.tv_nsec;
}

static int last_played_first(const void *a, const void *b)
{
    int64_t later_by = changed_at(*(char *const *)b) - changed_at(*(char *const *)a);
    return later_by ? (later_by > 0) - (later_by < 0) : newest_first(a, b);
}

static bool is_own(const char *path, const struct home *home)
{
    /* A guest's recordings end in "-ID.txt". */
    const char *owner = strrchr(path, '-');
    size_t length = strlen(home->guest_id);
    return !home_is_guest(home) ||
           (owner && strncmp(owner + 1, home->guest_id, length) == 0 && owner[1 + length] == '.');
}

void shelf_own(struct names *paths, const struct home *home)
{
    if (!home->own)
        return;
    add_folder(paths, home->own, "unfinished");
    add_folder(paths, home->own, "unranked");
    struct names tables = {0};
    scores_tables(&tables, home);
    for (int table = 0; table < tables.count; table++) {
        struct names entries = {0};
        scores_entries(&entries, home, tables.items[table]);
        for (int i = 0; i < entries.count; i++)
            if (is_own(entries.items[i], home))
                names_add(paths, entries.items[i]);
        names_free(&entries);
    }
    names_free(&tables);
    names_sort(paths, 0, newest_first);
}

static void add_unfinished(struct names *paths, const char *own, enum journal_use left_out)
{
    struct names all = {0};
    add_folder(&all, own, "unfinished");
    for (int i = 0; i < all.count; i++)
        if (journal_use_of(all.items[i]) != left_out)
            names_add(paths, all.items[i]);
    names_free(&all);
}

void shelf_resumable(struct names *paths, const struct home *home)
{
    if (home->own)
        add_unfinished(paths, home->own, JOURNAL_RUNNING);
    names_sort(paths, 0, last_played_first);
}

bool shelf_resume(struct journal *journal, const struct home *home, struct match *match,
                  struct problems *problems)
{
    struct names paths = {0};
    bool resumed = false;
    shelf_resumable(&paths, home);
    if (!paths.count)
        problem(problems, 0, "there is no unfinished game to resume");
    for (int i = 0; i < paths.count && !resumed; i++)
        resumed = journal_resume(journal, home, paths.items[i], match, problems);
    names_free(&paths);
    return resumed;
}

void shelf_live(struct names *paths, const struct home *home)
{
    if (!home->data)
        return;
    struct names players = {0};
    names_add(&players, home->data);
    add_folder(&players, home->data, "guests");
    for (int i = 0; i < players.count; i++)
        add_unfinished(paths, players.items[i], JOURNAL_LEFT);
    names_free(&players);
    names_sort(paths, 0, newest_first);
}
