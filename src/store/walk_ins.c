#include "store/walk_ins.h"

#include "base/file_lock.h"
#include "store/guests.h"
#include "store/recordings.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/statvfs.h>
#include <time.h>

enum { MINUTE_SECONDS = 60, HOUR_SECONDS = 60 * 60, DAY_SECONDS = 24 * 60 * 60 };

static const char *const marks[] = {[TIER_NEWCOMER] = "newcomer", [TIER_REGULAR] = "regular"};

static char *path_of(const char *data, const char *id, const char *file)
{
    return string_format("%s/guests/%s/%s", data, id, file);
}

static bool has_file(const char *data, const char *id, const char *file, struct stat *status)
{
    char *path = path_of(data, id, file);
    bool found = stat(path, status) == 0;
    free(path);
    return found;
}

bool walk_ins_is_newcomer(const char *data, const char *id)
{
    return has_file(data, id, marks[TIER_NEWCOMER], &(struct stat){0});
}

enum tier walk_ins_tier(const char *data, const char *id)
{
    struct stat status;
    if (walk_ins_is_newcomer(data, id))
        return TIER_NEWCOMER;
    if (has_file(data, id, marks[TIER_REGULAR], &status))
        return TIER_REGULAR;
    return has_file(data, id, "identity", &status) ? TIER_INVITED : TIER_NEWCOMER;
}

bool walk_ins_disk_has_room(const char *data)
{
    enum { FILES_A_MIB = 64 };
    struct statvfs disk;
    return statvfs(data, &disk) == 0 &&
           (uint64_t)disk.f_bavail * disk.f_frsize >> 20 >= KNOWN_GUESTS_FREE_MIB &&
           (!disk.f_files || disk.f_favail / FILES_A_MIB >= KNOWN_GUESTS_FREE_MIB);
}

/* A tally is the length of a file, and starts again with each period of the clock. */
static off_t tally_read(const char *path, int period_seconds)
{
    struct stat status;
    bool is_current =
        stat(path, &status) == 0 && status.st_mtime / period_seconds == time(NULL) / period_seconds;
    return is_current ? status.st_size : 0;
}

/* The stamp is from time(), so that it cannot fall in another period than the one that is read. */
static bool set_length(int fd, off_t length)
{
    struct timespec now = {.tv_sec = time(NULL)};
    return ftruncate(fd, length) == 0 && futimens(fd, (struct timespec[]){now, now}) == 0;
}

static bool tally_write(const char *path, off_t count)
{
    int fd = open(path, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return false;
    bool written = set_length(fd, count);
    close(fd);
    return written;
}

struct census {
    int count;
    char first_to_go[GUEST_ID_SIZE];
    time_t kept_until;
};

static struct census take_census(const char *data, enum tier tier)
{
    struct census census = {.kept_until = time(NULL) + (time_t)DAYS_KEPT_IF_RETURNED * DAY_SECONDS};
    struct names ids = {0};
    guests_list(&ids, data);
    for (int i = 0; i < ids.count; i++) {
        struct stat mark;
        if (!has_file(data, ids.items[i], marks[tier], &mark))
            continue;
        census.count++;
        time_t days = mark.st_size > 1 ? DAYS_KEPT_IF_RETURNED : 1;
        time_t kept_until = mark.st_mtime + days * DAY_SECONDS;
        if (kept_until < census.kept_until && !guest_is_banned(data, ids.items[i])) {
            census.kept_until = kept_until;
            snprintf(census.first_to_go, sizeof census.first_to_go, "%s", ids.items[i]);
        }
    }
    names_free(&ids);
    return census;
}

static void delete_scores(const char *data, const char *id)
{
    struct home gone = {.data = string_copy(data)};
    snprintf(gone.guest_id, sizeof gone.guest_id, "%s", id);
    struct names scores = {0};
    recordings_own(&scores, &gone);
    for (int i = 0; i < scores.count; i++) {
        char *table = files_folder_of(scores.items[i]);
        unlink(scores.items[i]);
        rmdir(table);
        free(table);
    }
    names_free(&scores);
    home_free(&gone);
}

/*
 * The scores go first, or they would keep the name taken. One who cannot go, as they are still
 * connected, counts as having just come. Returns false if neither can be done.
 */
static bool send_away(const char *data, const char *id)
{
    char *mark = path_of(data, id, marks[TIER_NEWCOMER]);
    int fd = open(mark, O_RDWR);
    free(mark);
    if (fd < 0)
        return false;
    bool is_absent = file_lock(fd, 0, WALK_IN_CONNECTIONS, F_WRLCK);
    if (is_absent)
        delete_scores(data, id);
    bool is_done = (is_absent && guest_remove(data, id)) || futimens(fd, NULL) == 0;
    close(fd);
    return is_done;
}

static bool come_back_in(time_t seconds, struct problems *problems)
{
    bool is_long = seconds > HOUR_SECONDS;
    int unit = is_long ? HOUR_SECONDS : MINUTE_SECONDS;
    int count = max_int((int)((seconds + unit - 1) / unit), 1);
    return problem(problems, 0,
                   "sorry, the arcade has no room for a new guest just now; please try again in "
                   "%d %s%s",
                   count, is_long ? "hour" : "minute", count == 1 ? "" : "s");
}

static bool find_place(const char *data, int places, struct problems *problems)
{
    for (;;) {
        struct census census = take_census(data, TIER_NEWCOMER);
        time_t wait = census.kept_until - time(NULL);
        if (census.count < places)
            return true;
        if (wait > 0 || !send_away(data, census.first_to_go))
            return come_back_in(wait > 0 ? wait : DAY_SECONDS, problems);
    }
}

static bool create_marked(struct home *home, const char *data, const char *identity,
                          struct problems *problems)
{
    if (!guest_create(home, data, identity, problems))
        return false;
    char *mark = path_of(data, home->guest_id, marks[TIER_NEWCOMER]);
    bool is_marked = home->own && tally_write(mark, 1);
    free(mark);
    if (!is_marked)
        guest_remove(data, home->guest_id);
    return is_marked || come_back_in(DAY_SECONDS, problems);
}

bool walk_ins_create(struct home *home, const char *data, const char *identity,
                     struct walk_in_limits limits, struct problems *problems)
{
    char *tally = files_join(data, "new-this-hour");
    off_t count = tally_read(tally, HOUR_SECONDS);
    bool created = false;
    if (!limits.an_hour || !walk_ins_disk_has_room(data))
        come_back_in(DAY_SECONDS, problems);
    else if (count >= limits.an_hour)
        come_back_in(HOUR_SECONDS - time(NULL) % HOUR_SECONDS, problems);
    else if (find_place(data, limits.places, problems))
        created = tally_write(tally, count + 1) ? create_marked(home, data, identity, problems)
                                                : come_back_in(DAY_SECONDS, problems);
    free(tally);
    return created;
}

static bool has_a_score(const struct home *home)
{
    struct home in_tables = *home;
    in_tables.own = NULL;
    struct names scores = {0};
    recordings_own(&scores, &in_tables);
    bool has_one = scores.count;
    names_free(&scores);
    return has_one;
}

void walk_ins_promote(const struct home *home, struct walk_in_limits limits)
{
    char *tally = files_join(home->data, "regulars-today");
    char *newcomer = files_join(home->own, marks[TIER_NEWCOMER]);
    char *regular = files_join(home->own, marks[TIER_REGULAR]);
    off_t count = tally_read(tally, DAY_SECONDS);
    struct stat mark;
    if (stat(newcomer, &mark) == 0 && mark.st_size >= REGULAR_AFTER_DAYS &&
        count < NEW_REGULARS_A_DAY && take_census(home->data, TIER_REGULAR).count < limits.places &&
        has_a_score(home) && tally_write(tally, count + 1))
        rename(newcomer, regular);
    free(regular);
    free(newcomer);
    free(tally);
}

/* The descriptor stays open, and so the lock stays held, until the process ends. */
bool walk_ins_visit(const struct home *home, enum tier tier, struct problems *problems)
{
    char *path = files_join(home->own, marks[tier]);
    int fd = open(path, O_RDWR);
    bool is_read_only = fd < 0 && errno == EROFS;
    free(path);
    struct stat mark;
    if (fd < 0 || fstat(fd, &mark) != 0)
        return is_read_only || come_back_in(MINUTE_SECONDS, problems);
    set_length(fd, mark.st_size + (mark.st_mtime / DAY_SECONDS < time(NULL) / DAY_SECONDS));
    for (int i = 0; i < WALK_IN_CONNECTIONS; i++)
        if (file_lock(fd, i, 1, F_WRLCK))
            return true;
    return problem(problems, 0, "you have %d connections open, which is the limit",
                   WALK_IN_CONNECTIONS);
}

void walk_ins_invite(const char *data, const char *id)
{
    for (int tier = 0; tier < COUNT_OF(marks); tier++) {
        char *mark = path_of(data, id, marks[tier]);
        unlink(mark);
        free(mark);
    }
}
