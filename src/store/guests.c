#include "store/guests.h"

#include "base/file_lock.h"
#include "base/hash.h"
#include "base/rng.h"
#include "base/whole_file.h"
#include "term/keys.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum claim { CLAIM_OURS, CLAIM_TAKEN, CLAIM_FAILED };

/* Whoever first links a whole file to the path owns it, so there is no race and no half a file. */
static enum claim claim(const char *folder, const char *name, const char *owner)
{
    char *path = files_join(folder, name);
    struct text contents = {0};
    text_addf(&contents, "%s\n", owner);
    size_t length = contents.length;
    if (access(path, F_OK) != 0)
        whole_file_create(path, &contents);

    char *found = memory_zeroed(length + 1);
    int fd = open(path, O_RDONLY | O_NONBLOCK);
    enum claim result = CLAIM_FAILED;
    if (fd >= 0) {
        bool ours = read(fd, found, length + 1) == (ssize_t)length &&
                    memcmp(found, contents.bytes, length) == 0;
        result = ours ? CLAIM_OURS : CLAIM_TAKEN;
        close(fd);
    }
    free(found);
    free(path);
    text_free(&contents);
    return result;
}

static void name_by_hash(char name[GUEST_ID_SIZE], uint64_t hash)
{
    snprintf(name, GUEST_ID_SIZE, "%016llx", (unsigned long long)rng_scramble(hash));
}

static char *guest_path(const char *data, const char *id, const char *file)
{
    return string_format("%s/guests/%s%s", data, id, file);
}

static void settle(struct home *home, const char *data, const char *id, const char *identity)
{
    *home = (struct home){.data = string_copy(data),
                          .own = guest_path(data, id, ""),
                          .config_file = guest_path(data, id, "/config")};
    snprintf(home->guest_id, sizeof home->guest_id, "%s", id);
    if (strncmp(identity, "player ", strlen("player ")) == 0)
        text_clean(home->given_name, sizeof home->given_name, identity + strlen("player "));
}

/* The hash only says where to look first. It is the whole identity that must match. */
static bool probe(char id[GUEST_ID_SIZE], const char *data, const char *identity)
{
    uint64_t hash = 0;
    hash_add_bytes(&hash, identity, (int)strlen(identity));
    char *line = string_format("%s\n", identity);
    bool exists = true, matches = false;
    for (; exists && !matches; hash++) {
        name_by_hash(id, hash);
        char *path = guest_path(data, id, "/identity");
        struct text found = {0};
        int fd = open(path, O_RDONLY | O_NONBLOCK);
        exists = fd >= 0;
        text_reserve(&found, strlen(line) + 1);
        matches = exists && read(fd, found.bytes, strlen(line) + 1) == (ssize_t)strlen(line) &&
                  memcmp(found.bytes, line, strlen(line)) == 0;
        if (exists)
            close(fd);
        text_free(&found);
        free(path);
    }
    free(line);
    return matches;
}

enum guest_standing guest_find(struct home *home, const char *data, const char *identity)
{
    char id[GUEST_ID_SIZE];
    *home = (struct home){0};
    if (!probe(id, data, identity))
        return GUEST_UNKNOWN;
    settle(home, data, id, identity);
    return guest_is_banned(data, id) ? GUEST_BANNED : GUEST_KNOWN;
}

bool guest_create(struct home *home, const char *data, const char *identity,
                  struct problems *problems)
{
    char id[GUEST_ID_SIZE];
    (void)problems;
    probe(id, data, identity);
    settle(home, data, id, identity);
    if (claim(home->own, "identity", identity) != CLAIM_OURS) {
        free(home->own);
        free(home->config_file);
        home->own = home->config_file = NULL;
    }
    if (home->given_name[0])
        guest_claim_name(home, home->given_name);
    return true;
}

static int open_identity(const char *data, const char *id)
{
    char *path = guest_path(data, id, "/identity");
    int fd = open(path, O_RDWR);
    free(path);
    return fd;
}

/* The descriptor stays open, and so the lock stays held, until the process ends. */
bool guest_count_connection(const struct home *home, struct problems *problems)
{
    int fd = open_identity(home->data, home->guest_id);
    if (fd < 0) /* on a read-only disk nothing is stored, so there is nothing to limit */
        return true;
    futimens(fd, NULL);
    for (int i = 0; i < GUEST_CONNECTIONS; i++)
        if (file_lock(fd, i, 1, F_WRLCK))
            return true;
    return problem(problems, 0, "you have %d connections open, which is the limit",
                   GUEST_CONNECTIONS);
}

bool guests_list(struct names *ids, const char *data)
{
    struct names folders = {0};
    char *all = files_join(data, "guests");
    bool listed = files_list(&folders, all, FOLDERS, NULL, alphasort);
    for (int i = 0; i < folders.count; i++)
        names_keep(ids, string_copy(files_base_name(folders.items[i])));
    names_free(&folders);
    free(all);
    return listed;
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

static void free_names(const char *data, const char *id)
{
    struct names claims = {0};
    char *folder = files_join(data, "names");
    files_list(&claims, folder, REGULAR_FILES, NULL, NULL);
    for (int i = 0; i < claims.count; i++)
        if (claim(folder, files_base_name(claims.items[i]), id) == CLAIM_OURS)
            unlink(claims.items[i]);
    names_free(&claims);
    free(folder);
}

bool guest_remove(const char *data, const char *id)
{
    int fd = open_identity(data, id);
    bool is_connected = fd >= 0 && !file_lock(fd, 0, GUEST_CONNECTIONS, F_WRLCK);
    char *own = guest_path(data, id, "");
    bool removed = !is_connected && remove_tree(AT_FDCWD, own);
    int error = is_connected ? EBUSY : errno;
    if (removed)
        free_names(data, id);
    if (fd >= 0)
        close(fd);
    free(own);
    errno = error;
    return removed;
}

bool guest_is_banned(const char *data, const char *id)
{
    char *path = guest_path(data, id, "/banned");
    bool is_banned = access(path, F_OK) == 0;
    free(path);
    return is_banned;
}

int64_t guest_last_seen(const char *data, const char *id)
{
    struct stat status;
    char *path = guest_path(data, id, "/identity");
    bool found = stat(path, &status) == 0;
    free(path);
    return found ? status.st_mtime : 0;
}

bool guest_claim_name(const struct home *home, const char *name)
{
    uint64_t hash = 0;
    while (*name)
        hash_add(&hash, key_fold((int)text_next_character(&name)));
    char file[GUEST_ID_SIZE];
    name_by_hash(file, hash);
    char *folder = files_join(home->data, "names");
    enum claim result = claim(folder, file, home->guest_id);
    free(folder);
    return result != CLAIM_TAKEN;
}
