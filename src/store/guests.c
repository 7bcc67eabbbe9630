#include "store/guests.h"

#include "base/file_lock.h"
#include "base/hash.h"
#include "base/rng.h"
#include "base/whole_file.h"
#include "term/keys.h"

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

/* The descriptor stays open, and so the lock stays held, until the process ends. */
static bool count_connection(const struct home *home)
{
    char *path = files_join(home->own, "identity");
    int fd = open(path, O_RDWR);
    free(path);
    for (int i = 0; fd >= 0 && i < GUEST_CONNECTIONS; i++)
        if (file_lock(fd, i, 1, F_WRLCK))
            return true;
    return fd < 0; /* on a read-only disk nothing is stored, so there is nothing to limit */
}

bool guest_arrive(struct home *home, const char *data_folder, const char *identity,
                  struct problems *problems)
{
    *home = (struct home){.data = string_copy(data_folder)};
    uint64_t hash = 0;
    hash_add_bytes(&hash, identity, (int)strlen(identity));

    /* The hash only says where to look first. It is the whole identity that must match. */
    enum claim result = CLAIM_TAKEN;
    for (; result == CLAIM_TAKEN; hash++) {
        name_by_hash(home->guest_id, hash);
        free(home->own);
        home->own = string_format("%s/guests/%s", data_folder, home->guest_id);
        result = claim(home->own, "identity", identity);
    }
    if (result == CLAIM_FAILED) { /* a newcomer on a full disk still plays, and keeps nothing */
        free(home->own);
        home->own = NULL;
        return true;
    }
    home->config_file = files_join(home->own, "config");
    return count_connection(home) ||
           problem(problems, 0, "you have %d connections open, which is the limit",
                   GUEST_CONNECTIONS);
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
