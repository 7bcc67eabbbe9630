#include "store/recording_name.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { GUEST_ID_DIGITS = 16, MOST_SCORE_DIGITS = 18 };

char *recording_name_make(const char *game, const struct home *home)
{
    struct timespec now;
    char date[sizeof "20270102T170000Z"];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(date, sizeof date, "%Y%m%dT%H%M%SZ", gmtime(&now.tv_sec));
    return string_format("%s-%s-%09ld-%ld%s%s.txt", date, game, now.tv_nsec, (long)getpid(),
                         home_is_guest(home) ? "-" : "", home->guest_id);
}

/* What follows a run of characters in this range and the ending, or NULL. `text` may be NULL. */
static inline const char *after(const char *text, const char range[2], const char *ending)
{
    const char *end = text;
    while (end && *end >= range[0] && *end <= range[1])
        end++;
    return end != text && strncmp(end, ending, strlen(ending)) == 0 ? end + strlen(ending) : NULL;
}

bool recording_name_is_plain(const char *name)
{
    const char *game = after(after(name, "09", "T"), "09", "Z-");
    const char *rest = after(after(after(game, "az", "-"), "09", "-"), "09", "");
    if (rest && *rest == '-' && strspn(rest + 1, "0123456789abcdef") == GUEST_ID_DIGITS)
        rest += 1 + GUEST_ID_DIGITS;
    return rest && strcmp(rest, ".txt") == 0;
}

int recording_name_has_score(const struct dirent *entry)
{
    const char *name = entry->d_name;
    const char *rest = after(name, "09", "-");
    return rest && rest - name <= MOST_SCORE_DIGITS + 1 && recording_name_is_plain(rest);
}

int64_t recording_name_score(const char *path)
{
    return strtoll(files_base_name(path), NULL, 10);
}

const char *recording_name_less_score(const char *path)
{
    const char *name = files_base_name(path);
    const char *rest = after(name, "09", "-");
    return rest ? rest : name;
}

bool recording_name_is_own(const char *path, const struct home *home)
{
    const char *owner = strrchr(path, '-');
    size_t length = strlen(home->guest_id);
    return !home_is_guest(home) ||
           (owner && strncmp(owner + 1, home->guest_id, length) == 0 && owner[1 + length] == '.');
}

bool recording_name_is_a_guests(const char *path)
{
    const char *owner = strrchr(path, '-');
    return owner && strspn(owner + 1, "0123456789abcdef") == GUEST_ID_DIGITS;
}

static int newest_first(const void *a, const void *b)
{
    return strcmp(recording_name_less_score(*(char *const *)b),
                  recording_name_less_score(*(char *const *)a));
}

void recording_name_sort(struct names *paths)
{
    if (paths->count)
        qsort(paths->items, (size_t)paths->count, sizeof *paths->items, newest_first);
}
