#include "store/quota.h"

#include "format/daily.h"
#include "store/clears.h"
#include "store/recording_lock.h"
#include "store/recording_name.h"
#include "store/recordings.h"
#include "store/scores.h"

#include <stdlib.h>
#include <unistd.h>

/* In the order in which they go. Each list has the one that matters most first. */
enum worth { UNRANKED, BARELY_BEGUN, LESSER_SCORE, UNFINISHED, OWN_BEST, TOP_PLACE, WORTH_COUNT };

/* A walk-in also pays for the inodes of a recording and of the table that it may have begun. */
static off_t size_of(const char *path, enum tier tier)
{
    enum { BLOCK_BYTES = 4096, INODES_BYTES = 20 << 10 };
    struct stat status = {0};
    stat(path, &status);
    return (status.st_size + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES +
           (tier == TIER_INVITED ? 0 : INODES_BYTES);
}

static bool is_a_newcomers(const char *entry, const struct home *home)
{
    if (!recording_name_is_a_guests(entry))
        return false;
    char id[GUEST_ID_SIZE];
    const char *owner = strrchr(entry, '-') + 1;
    snprintf(id, sizeof id, "%.*s", (int)strcspn(owner, "."), owner);
    return walk_ins_is_newcomer(home->data, id);
}

/* Newcomers cannot push another's score out of the places that are spared. */
static bool is_in_top_places(const struct names *entries, int place, const struct home *home)
{
    int ahead = 0;
    for (int i = 0; place >= TOP_PLACES && i < place && ahead < TOP_PLACES; i++)
        ahead += recording_name_is_own(entries->items[i], home) ||
                 !is_a_newcomers(entries->items[i], home);
    return ahead < TOP_PLACES;
}

static void sort_out_scores(struct names *by_worth, const struct home *home)
{
    struct names tables = {0};
    scores_tables(&tables, home);
    for (int table = 0; table < tables.count; table++) {
        struct names entries = {0};
        scores_entries(&entries, tables.items[table]);
        bool is_top = true;
        for (int place = 0, own = 0; place < entries.count; place++) {
            if (!recording_name_is_own(entries.items[place], home))
                continue;
            is_top = is_top && is_in_top_places(&entries, place, home);
            enum worth worth = is_top ? TOP_PLACE : own ? LESSER_SCORE : OWN_BEST;
            names_keep(&by_worth[worth], string_copy(entries.items[place]));
            own++;
        }
        names_free(&entries);
    }
    names_free(&tables);
    recording_name_sort(&by_worth[LESSER_SCORE]);
    recording_name_sort(&by_worth[OWN_BEST]);
}

static bool can_go(const char *path, const char *spared)
{
    return (!spared || strcmp(path, spared) != 0) && recording_lock_use_of(path) == RECORDING_LEFT;
}

/*
 * Moves paths from the end of the list to `doomed`, and returns how much is still too much.
 * The game that `resume` would open is the first, and does not count as barely begun.
 */
static off_t doom_from_end(struct names *doomed, struct names *paths, bool only_barely_begun,
                           off_t excess, const char *spared, enum tier tier)
{
    for (int i = paths->count - 1; i >= only_barely_begun && excess > 0; i--) {
        char *path = paths->items[i];
        if (path && (!only_barely_begun || summary_is_barely_begun(path)) && can_go(path, spared)) {
            excess -= size_of(path, tier);
            names_keep(doomed, path);
            paths->items[i] = NULL;
        }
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

bool quota_allows(const struct home *home, off_t recording_bytes)
{
    return !home_is_guest(home) || recording_bytes <= QUOTA_WALK_IN_RECORDING_BYTES ||
           (recording_bytes <= QUOTA_RECORDING_BYTES &&
            walk_ins_tier(home->data, home->guest_id) == TIER_INVITED);
}

/* A walk-in's share must also hold their games in play, and their settings, name and keys. */
off_t quota_kept_bytes(enum tier tier)
{
    enum { OTHER_BYTES = WALK_IN_CONNECTIONS * QUOTA_WALK_IN_RECORDING_BYTES + (1 << 20) };
    if (tier == TIER_INVITED)
        return QUOTA_KEPT_BYTES;
    return ((tier == TIER_REGULAR ? REGULAR_MIB : NEWCOMER_MIB) << 20) - OTHER_BYTES;
}

bool quota_make_room(const struct home *home, const char *spared)
{
    if (!home_is_guest(home))
        return true;
    enum tier tier = walk_ins_tier(home->data, home->guest_id);
    if (tier == TIER_NEWCOMER && !walk_ins_disk_has_room(home->data))
        return false;
    drop_old_days(home);
    struct names by_worth[WORTH_COUNT] = {0};
    recordings_unranked(&by_worth[UNRANKED], home);
    recordings_unfinished(&by_worth[UNFINISHED], home);
    sort_out_scores(by_worth, home);

    char *progress = files_join(home->own, "progress");
    off_t excess = (tier == TIER_INVITED ? 0 : size_of(progress, tier)) - quota_kept_bytes(tier);
    free(progress);
    for (enum worth worth = 0; worth < WORTH_COUNT; worth++)
        for (int i = 0; i < by_worth[worth].count; i++)
            excess += size_of(by_worth[worth].items[i], tier);
    struct names doomed = {0};
    for (enum worth worth = 0; worth < TOP_PLACE && excess > 0; worth++) {
        bool is_barely_begun = worth == BARELY_BEGUN; /* only reading each file can tell */
        excess = doom_from_end(&doomed, &by_worth[is_barely_begun ? UNFINISHED : worth],
                               is_barely_begun, excess, spared, tier);
    }
    if (doomed.count)
        clears_keep(home, &doomed);
    for (int i = 0; i < doomed.count; i++)
        if (unlink(doomed.items[i]) != 0)
            excess += size_of(doomed.items[i], tier);
    names_free(&doomed);
    for (enum worth worth = 0; worth < WORTH_COUNT; worth++)
        names_free(&by_worth[worth]);
    return excess <= 0;
}
