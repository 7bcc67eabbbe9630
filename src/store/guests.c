#include "store/guests.h"

#include "base/file_lock.h"
#include "store/guest_keys.h"
#include "store/guest_names.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

static void settle(struct home *home, const char *data, const char *id, const char *identity)
{
    home_of_guest(home, data, id);
    guest_given_name(home->given_name, identity);
}

enum guest_standing guest_find(struct home *home, const char *data, const char *identity)
{
    struct key_owner owner = guest_key_owner(data, identity);
    bool is_banned = owner.id[0] && guest_is_banned(data, owner.id);
    *home = (struct home){0};
    if (!owner.id[0] || (owner.has_dropped && !is_banned))
        return GUEST_UNKNOWN;
    settle(home, data, owner.id, identity);
    return is_banned ? GUEST_BANNED : GUEST_KNOWN;
}

static void choose_id(char id[GUEST_ID_SIZE], const char *data, const char *identity)
{
    bool is_taken = true;
    for (int attempt = 0; is_taken; attempt++) {
        guest_key_likely_id(id, identity, attempt);
        char *path = guest_path(data, id, "identity");
        is_taken = access(path, F_OK) == 0;
        free(path);
    }
}

static bool write_first_identity(const struct home *home, const char *identity)
{
    struct text line = {0};
    text_addf(&line, "%s\n", identity);
    char *path = files_join(home->own, "identity");
    bool done = whole_file_create(path, &line);
    if (!done)
        rmdir(home->own);
    free(path);
    text_free(&line);
    return done;
}

static bool make_guest(struct home *home, const char *identity, bool is_locked,
                       struct problems *problems)
{
    const char *name = home->given_name;
    struct problems naming = {0};
    if (name[0] && !guest_name_is_free(home->data, home->guest_id, name, NAMER_HOST, &naming))
        return problem(problems, 0, "the host's --player cannot be '%s': %s", name, naming.first);
    if (!is_locked || !write_first_identity(home, identity)) {
        free(home->own);
        free(home->config_file);
        home->own = home->config_file = NULL;
    } else if (name[0]) {
        guest_name_claim(home->data, home->guest_id, name, &naming);
    }
    return true;
}

bool guest_create(struct home *home, const char *data, const char *identity,
                  struct problems *problems)
{
    struct whole_file lock;
    bool is_locked = guests_lock(&lock, data, &(struct problems){0});
    struct key_owner owner = guest_key_owner(data, identity);
    bool is_new = !owner.id[0]; /* unless another connection has just made them */
    if (is_new)
        choose_id(owner.id, data, identity);
    settle(home, data, owner.id, identity);
    bool done = is_new ? make_guest(home, identity, is_locked, problems)
                       : !owner.has_dropped ||
                             problem(problems, 0,
                                     "this key was dropped; 'keys add' on another machine of "
                                     "yours brings it back");
    whole_file_close(&lock);
    return done;
}

/* Closing any descriptor of this file would end all of the process's locks on it. */
static int open_seen(const char *data, const char *id, int flags)
{
    char *path = guest_path(data, id, "seen");
    int fd = open(path, O_RDWR | O_NOFOLLOW | flags, S_IRUSR | S_IWUSR);
    if (fd >= 0 && (flags & O_CREAT))
        files_give_to_folder_owner(fd, path);
    free(path);
    return fd;
}

/* The descriptor stays open, and so the lock stays held, until the process ends. */
bool guest_count_connection(const struct home *home, struct problems *problems)
{
    int fd = home->own ? open_seen(home->data, home->guest_id, O_CREAT) : -1;
    if (fd < 0) /* on a read-only disk nothing is stored, so there is nothing to limit */
        return !home->own || errno != ENOENT || problem(problems, 0, "please connect again");
    futimens(fd, NULL);
    for (int i = 0; i < GUEST_CONNECTIONS; i++)
        if (file_lock(fd, i, 1, F_WRLCK)) /* a ban from now on will find this process */
            return !guest_is_banned(home->data, home->guest_id) ||
                   problem(problems, 0, "the host has banned you from this arcade");
    return problem(problems, 0, "you have %d connections open, which is the limit",
                   GUEST_CONNECTIONS);
}

static bool can_take_keys(const char *data, const char *id, const struct names *identities,
                          struct problems *problems)
{
    int more = 0;
    for (int i = 0; i < identities->count; i++) {
        struct key_owner owner = guest_key_owner(data, identities->items[i]);
        bool is_repeated = false;
        for (int earlier = 0; earlier < i; earlier++)
            is_repeated |= strcmp(identities->items[earlier], identities->items[i]) == 0;
        more += !is_repeated && !guest_key_is_of(&owner, id);
        if (!owner.id[0] || strcmp(owner.id, id) == 0 ||
            (owner.has_dropped && !guest_is_banned(data, owner.id)))
            continue;
        struct ssh_key key;
        char name[NAME_SIZE];
        guest_key_parse(&key, identities->items[i]);
        guest_name(name, data, owner.id);
        return problem(problems, 0, "the key %s belongs to %s (%s)", key.fingerprint,
                       name[0] ? name : "a guest with no name", owner.id);
    }
    return guest_keys_have_room(data, id, more, problems);
}

static void mark_as_never_seen(const char *data, const char *id)
{
    int fd = open_seen(data, id, O_CREAT);
    if (fd >= 0) {
        futimens(fd, (struct timespec[2]){{0}});
        close(fd);
    }
}

bool guest_add(const char *data, char id[GUEST_ID_SIZE], const char *name,
               const struct names *identities, struct problems *problems)
{
    struct key_change change;
    bool is_new = !id[0];
    bool done = key_change_begin(&change, data, problems);
    if (is_new)
        choose_id(id, data, identities->items[0]);
    done = done && can_take_keys(data, id, identities, problems) &&
           (!is_new || (guest_name_is_free(data, id, name, NAMER_HOST, problems) &&
                        guest_name_save(data, id, name, problems)));
    if (done && is_new)
        mark_as_never_seen(data, id);
    for (int i = 0; done && i < identities->count; i++)
        done = key_change_give(&change, id, identities->items[i], true);
    return key_change_end(&change, done);
}

int guest_signal_connections(const char *data, const char *id, int signal_number)
{
    int count = 0;
    int fd = open_seen(data, id, 0);
    if (fd < 0)
        return 0;
    for (int i = 0; i < GUEST_CONNECTIONS; i++) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = i, .l_len = 1};
        if (fcntl(fd, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
            continue;
        count++;
        if (lock.l_pid > 0) /* a process in another container has no number here */
            kill(lock.l_pid, signal_number);
    }
    close(fd);
    return count;
}

bool guest_set_banned(const char *data, const char *id, bool is_banned)
{
    char *path = guest_path(data, id, "banned");
    bool done = is_banned ? whole_file_create(path, &(struct text){0}) || errno == EEXIST
                          : unlink(path) == 0 || errno == ENOENT;
    free(path);
    if (done && is_banned)
        guest_signal_connections(data, id, SIGHUP);
    return done;
}

/* It follows no link, since root may be running it in a folder that is another user's. */
static bool remove_tree(int parent, const char *name)
{
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    DIR *folder = fd < 0 ? NULL : fdopendir(fd);
    if (!folder)
        return unlinkat(parent, name, 0) == 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_tree(fd, entry->d_name);
    closedir(folder);
    return unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

/* The keys go first, since one that stayed listed would come back as a new guest. */
static bool take_away(struct key_change *change, const char *id)
{
    char name[NAME_SIZE];
    guest_name(name, change->data, id);
    authorized_keys_strike(&change->listed, LISTED_FOR_GUEST | LISTED_AS_OFFER, NULL, id);
    char *own = guest_path(change->data, id, "");
    bool done =
        authorized_keys_write(&change->listed, change->problems) && remove_tree(AT_FDCWD, own);
    free(own);
    if (done && name[0])
        guest_name_claim(change->data, id, name, change->problems);
    if (done)
        guest_names_release(change->data, id, "");
    return done;
}

bool guest_remove(const char *data, const char *id)
{
    struct key_change change;
    struct problems problems = {0};
    bool done = key_change_begin(&change, data, &problems);
    int fd = done ? open_seen(data, id, 0) : -1;
    bool is_connected = fd >= 0 && !file_lock(fd, 0, GUEST_CONNECTIONS, F_WRLCK);
    done = done && !is_connected && take_away(&change, id);
    int error = is_connected ? EBUSY : errno;
    if (fd >= 0)
        close(fd);
    key_change_end(&change, false);
    errno = error;
    return done;
}
