#include "cli/door.h"

#include "base/file_lock.h"
#include "base/hash.h"
#include "base/rng.h"
#include "store/guests.h"

#include <signal.h>
#include <stdlib.h>

/* The first byte of each run of locks. */
enum {
    NEWCOMERS_GATE = 0,
    SCRIPTS = 1,
    CONNECTIONS = SCRIPTS + LIMITS_MOST,
    IDENTITIES = CONNECTIONS + LIMITS_MOST,
};

static struct {
    int fd;
    enum tier tier;
    struct limits limits;
} door;

/* The tiers share the low bytes, so each starts at the highest that it may have. */
static bool take_one(off_t first, int total)
{
    if (!total || door.fd < 0) /* without the file, only known guests are let in */
        return !total || door.tier != TIER_NEWCOMER;
    for (int i = limits_share(total, door.tier) - 1; i >= 0; i--)
        if (file_lock(door.fd, first + i, 1, F_WRLCK))
            return true;
    return false;
}

static bool take_connection(enum tier tier, struct problems *problems)
{
    door.tier = tier;
    return take_one(CONNECTIONS, door.limits.connections) ||
           problem(problems, 0, "sorry, the arcade is full; please try again in a few minutes");
}

/* It is held only while files are read and written, never while a guest is waited for. */
static void wait_for(off_t byte)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    fcntl(door.fd, F_SETLKW, &lock);
}

/* A hang-up half way would leave a guest with no mark, who would pass for an invited one. */
static bool create_newcomer(struct home *home, const char *data, const char *identity,
                            struct problems *problems)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    wait_for(NEWCOMERS_GATE);
    sigprocmask(SIG_BLOCK, &all, &before);
    bool created = walk_ins_create(home, data, identity, door.limits.walk_ins, problems);
    sigprocmask(SIG_SETMASK, &before, NULL);
    file_lock(door.fd, NEWCOMERS_GATE, 1, F_UNLCK);
    return created;
}

static bool admit_stranger(struct home *home, const char *data, const char *identity,
                           struct problems *problems)
{
    return take_connection(TIER_NEWCOMER, problems) &&
           create_newcomer(home, data, identity, problems) &&
           guest_count_connection(home, problems) && walk_ins_visit(home, TIER_NEWCOMER, problems);
}

/* The connection is counted first, because from then on the guest cannot be removed. */
static bool admit_guest(const struct home *home, struct problems *problems)
{
    if (!guest_count_connection(home, problems))
        return false;
    enum tier tier = home->own ? walk_ins_tier(home->data, home->guest_id) : TIER_INVITED;
    if (tier == TIER_NEWCOMER && !door.limits.is_open)
        return problem(problems, 0, "sorry, this arcade is no longer open to newcomers");
    if (!take_connection(tier, problems) ||
        (tier != TIER_INVITED && !walk_ins_visit(home, tier, problems)))
        return false;
    if (tier == TIER_NEWCOMER) {
        wait_for(NEWCOMERS_GATE);
        walk_ins_promote(home, door.limits.walk_ins);
        file_lock(door.fd, NEWCOMERS_GATE, 1, F_UNLCK);
    }
    return true;
}

/* sshd takes a certificate only from an authority that the host trusts. */
static bool is_vouched_for(const char *identity)
{
    return !door.limits.is_open || strstr(identity, "-cert-v01@openssh.com ");
}

static bool admit(struct home *home, const char *data, const char *identity,
                  struct problems *problems)
{
    enum guest_standing standing = guest_find(home, data, identity);
    if (standing == GUEST_BANNED)
        return problem(problems, 0, "the host has banned you from this arcade");
    if (standing == GUEST_UNKNOWN && !is_vouched_for(identity))
        return admit_stranger(home, data, identity, problems);
    return (standing == GUEST_KNOWN || guest_create(home, data, identity, problems)) &&
           admit_guest(home, problems);
}

bool door_admit(struct home *home, const char *data, const char *identity,
                const struct limits *limits, struct problems *problems)
{
    char *path = files_join(data, "locks");
    door.limits = *limits;
    door.fd = open(path, O_RDWR | O_CREAT | O_NOFOLLOW, S_IRUSR | S_IWUSR);
    if (door.fd >= 0)
        files_give_to_folder_owner(door.fd, path);
    free(path);

    /* A key's connections come in one at a time, so none finds a guest who is half made. */
    uint64_t hash = 0;
    hash_add_bytes(&hash, identity, (int)strlen(identity));
    off_t turn = IDENTITIES + (off_t)(rng_scramble(hash) % (1 << 30));
    wait_for(turn);
    bool admitted = admit(home, data, identity, problems);
    file_lock(door.fd, turn, 1, F_UNLCK);
    if (admitted)
        limits_for_guest(door.tier);
    return admitted;
}

bool door_admit_script(struct problems *problems)
{
    return take_one(SCRIPTS, door.limits.scripts) ||
           problem(problems, 0,
                   "sorry, the arcade is running all the scripts that it can; please try again in "
                   "a minute");
}
