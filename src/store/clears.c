#include "store/clears.h"

#include "base/whole_file.h"
#include "match/runner.h"
#include "store/recordings.h"

#include <stdlib.h>
#include <time.h>

/* These keys are stored, so they never change. */
static uint64_t key_of(const struct setup *setup, const char *words, uint64_t number)
{
    const char *const parts[] = {setup->game->name, setup->rules->name, words};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        hash_add_bytes(&hash, parts[i], (int)strlen(parts[i]) + 1);
    hash_add(&hash, (int64_t)number);
    return rng_scramble(hash);
}

static uint64_t key_by_contents(const struct setup *setup, int level)
{
    struct setup alone = *setup;
    alone.pack = &(struct pack){.levels = &setup->pack->levels[level - 1], .count = 1};
    return key_of(setup, "", setup_pack_hash(&alone) + (uint64_t)setup->speed);
}

/* A title that several levels have, or none, does not say which one it is. */
static uint64_t key_by_name(const struct setup *setup, int level)
{
    const char *title = setup->pack->levels[level - 1].title;
    int namesakes_before = 0;
    for (int i = 0; i < level - 1; i++)
        namesakes_before += strcmp(setup->pack->levels[i].title, title) == 0;
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "%s\n%s", setup->pack_name, title);
    return key_of(setup, name, (uint64_t)namesakes_before);
}

/* Where the key is, or would go. */
static int place_of(const struct clears *clears, uint64_t key)
{
    int low = 0;
    for (int high = clears->count; low < high;) {
        int middle = (low + high) / 2;
        if (clears->items[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int64_t points_of(const struct clears *clears, uint64_t key)
{
    int place = place_of(clears, key);
    return place < clears->count && clears->items[place].key == key ? clears->items[place].points
                                                                    : -1;
}

static void note(struct clears *clears, struct clear clear)
{
    int place = place_of(clears, clear.key);
    if (!clears->count || place == clears->count || clears->items[place].key != clear.key) {
        clears->items = memory_for_one_more(clears->items, clears->count, sizeof clear);
        memmove(clears->items + place + 1, clears->items + place,
                (size_t)(clears->count++ - place) * sizeof clear);
    } else if (clears->items[place].points > clear.points) {
        return;
    }
    clears->items[place] = clear;
}

static bool can_count(const struct match *match)
{
    return match->setup.recorded[0] && !match->setup.is_daily && !match->now->piloted &&
           !match->setup.is_takeover && !setup_starts_midway(&match->setup) &&
           !match->setup.rules->is_practice;
}

static void note_recording(struct clears *clears, const char *path)
{
    static const struct choices self_contained = {.names_only = true};
    struct runner *runner = runner_open(path, &self_contained);
    const struct match *match = &runner->match;
    int level = 0;
    int64_t score_before = 0;
    while (runner_next(runner, 1) < STEP_END && can_count(match)) {
        const struct progress *progress = match->progress;
        if (progress->level_number == level && progress->status != STATUS_WON)
            continue;
        if (level && !(match->now->applied.held & (HELD_SKIP | HELD_RETRY))) {
            note(clears, (struct clear){key_by_name(&match->setup, level), 0});
            note(clears, (struct clear){key_by_contents(&match->setup, level),
                                        later_of(progress->score - score_before, 0)});
        }
        level = progress->level_number;
        score_before = progress->score;
    }
    runner_close(runner);
}

/* Returns the time from which recordings have yet to be played. */
static time_t read_notes(struct clears *clears, const char *text)
{
    char *rest = NULL;
    time_t since = (time_t)strtoll(text, &rest, 10);
    for (;;) {
        const char *line = rest;
        uint64_t key = strtoull(line, &rest, 16);
        if (rest == line)
            return line[strspn(line, " \r\n")] ? 0 : since; /* if damaged, it is made again */
        note(clears, (struct clear){key, strtoll(rest, &rest, 10)});
    }
}

static void write_notes(struct whole_file *file, const struct clears *clears, time_t since)
{
    struct text text = {0};
    text_addf(&text, "%lld\n", (long long)since);
    for (int i = 0; i < clears->count; i++) {
        text_add_hash(&text, clears->items[i].key);
        text_addf(&text, " %lld\n", (long long)clears->items[i].points);
    }
    whole_file_replace(file, &text);
    text_free(&text);
}

/* Unlike the time of the last write, this one is new when a file has been copied in. */
static bool has_changed_since(const char *path, time_t since)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_ctime >= since;
}

/* Unless these are all of the player's recordings, the rest are still to be played afterwards. */
static void catch_up(struct clears *clears, const struct home *home, const struct names *paths,
                     time_t all_listed_at)
{
    char *path = files_join(home->own, "progress");
    struct whole_file file = {.fd = -1};
    bool can_write = paths->count && whole_file_open(&file, path);
    if (!can_write)
        whole_file_read(path, &file.contents);
    time_t since = read_notes(clears, text_string(&file.contents));
    if (since > time(NULL))
        since = 0;
    bool any = false;
    for (int i = 0; i < paths->count; i++) {
        if (has_changed_since(paths->items[i], since)) {
            note_recording(clears, paths->items[i]);
            any = true;
        }
    }
    if (any && can_write)
        write_notes(&file, clears, all_listed_at ? all_listed_at : since);
    whole_file_close(&file);
    free(path);
}

void clears_load(struct clears *clears, const struct home *home)
{
    *clears = (struct clears){0};
    if (!home->own)
        return;
    time_t now = time(NULL) - 1; /* the clock that stamps files lags a little */
    struct names paths = {0};
    recordings_own(&paths, home);
    catch_up(clears, home, &paths, now);
    names_free(&paths);
}

void clears_keep(const struct home *home, const struct names *paths)
{
    struct clears clears = {0};
    catch_up(&clears, home, paths, 0);
    clears_free(&clears);
}

void clears_free(struct clears *clears)
{
    free(clears->items);
    *clears = (struct clears){0};
}

bool clears_has(const struct clears *clears, const struct setup *setup, int level)
{
    return clears->count && (points_of(clears, key_by_name(setup, level)) >= 0 ||
                             clears_best(clears, setup, level) >= 0);
}

int64_t clears_best(const struct clears *clears, const struct setup *setup, int level)
{
    return points_of(clears, key_by_contents(setup, level));
}
