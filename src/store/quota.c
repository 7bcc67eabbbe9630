#include "store/quota.h"

#include "format/daily.h"
#include "store/clears.h"
#include "store/recording_lock.h"
#include "store/recording_name.h"
#include "store/recordings.h"
#include "store/scores.h"

#include <unistd.h>

/* In the order in which they go. Each list has the one that matters most first. */
enum worth { UNRANKED, BARELY_BEGUN, LESSER_SCORE, UNFINISHED, OWN_BEST, TOP_PLACE, WORTH_COUNT };

static off_t size_of(const char *path)
{
    enum { BLOCK_BYTES = 4096 };
    struct stat status = {0};
    stat(path, &status);
    return (status.st_size + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;
}

static void sort_out_scores(struct names *by_worth, const struct home *home)
{
    struct names tables = {0};
    scores_tables(&tables, home);
    for (int table = 0; table < tables.count; table++) {
        struct names entries = {0};
        scores_entries(&entries, tables.items[table]);
        for (int place = 0, own = 0; place < entries.count; place++) {
            if (!recording_name_is_own(entries.items[place], home))
                continue;
            enum worth worth = place < TOP_PLACES ? TOP_PLACE : own ? LESSER_SCORE : OWN_BEST;
            names_keep(&by_worth[worth], string_copy(entries.items[place]));
            own++;
        }
        names_free(&entries);
    }
    names_free(&tables);
    recording_name_sort(&by_worth[LESSER_SCORE]);
    recording_name_sort(&by_worth[OWN_BEST]);
}

/* The game that `resume` would open counts as saved, however short it is. */
static void pick_out_barely_begun(struct names *by_worth, const char *spared)
{
    struct names all = by_worth[UNFINISHED];
    by_worth[UNFINISHED] = (struct names){0};
    for (int i = 0; i < all.count; i++) {
        struct summary summary = {0};
        if (i > 0 && (!spared || strcmp(all.items[i], spared) != 0))
            summary_read(&summary, all.items[i]);
        names_keep(&by_worth[summary.is_barely_begun ? BARELY_BEGUN : UNFINISHED],
                   string_copy(all.items[i]));
    }
    names_free(&all);
}

/* Returns how much is still too much. */
static off_t delete_from_end(const struct names *paths, off_t excess, const char *spared)
{
    for (int i = paths->count - 1; i >= 0 && excess > 0; i--) {
        const char *path = paths->items[i];
        off_t size = size_of(path);
        if ((!spared || strcmp(path, spared) != 0) &&
            recording_lock_use_of(path) == RECORDING_LEFT && unlink(path) == 0)
            excess -= size;
    }
    return excess;
}

/* The host's own games stay, and with them their table. */
static void drop_old_days(const struct home *home)
{
    enum { DAY_SECONDS = 24 * 60 * 60 };
    int oldest_kept = daily_day_at(time(NULL) - (time_t)QUOTA_DAYS * DAY_SECONDS);
    struct names tables = {0};
    scores_tables(&tables, home);
    for (int table = 0; table < tables.count; table++) {
        struct table_terms terms;
        if (!scores_terms(&terms, tables.items[table]) || !terms.day || terms.day >= oldest_kept)
            continue;
        struct names entries = {0};
        scores_entries(&entries, tables.items[table]);
        for (int i = 0; i < entries.count; i++)
            if (recording_name_is_a_guests(entries.items[i]))
                unlink(entries.items[i]);
        rmdir(tables.items[table]);
        names_free(&entries);
    }
    names_free(&tables);
}

bool quota_make_room(const struct home *home, const char *spared)
{
    if (!home_is_guest(home))
        return true;
    drop_old_days(home);
    struct names by_worth[WORTH_COUNT] = {0};
    recordings_unranked(&by_worth[UNRANKED], home);
    recordings_unfinished(&by_worth[UNFINISHED], home);
    sort_out_scores(by_worth, home);

    off_t excess = -QUOTA_KEPT_BYTES;
    for (enum worth worth = 0; worth < WORTH_COUNT; worth++)
        for (int i = 0; i < by_worth[worth].count; i++)
            excess += size_of(by_worth[worth].items[i]);
    if (excess > 0) {
        struct clears clears;
        clears_load(&clears, home);
        clears_free(&clears);
    }
    for (enum worth worth = 0; worth < TOP_PLACE && excess > 0; worth++) {
        if (worth == BARELY_BEGUN) /* only now, as it reads every file */
            pick_out_barely_begun(by_worth, spared);
        excess = delete_from_end(&by_worth[worth], excess, spared);
    }
    for (enum worth worth = 0; worth < WORTH_COUNT; worth++)
        names_free(&by_worth[worth]);
    return excess <= 0;
}
