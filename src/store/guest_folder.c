#include "store/guest_folder.h"

#include "base/rng.h"
#include "store/config.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

bool guests_list(struct names *ids, const char *data)
{
    struct names folders = {0};
    char *all = files_join(data, "guests");
    bool listed = files_list(&folders, all, FOLDERS, NULL, alphasort);
    for (int i = 0; i < folders.count; i++)
        if (strlen(files_base_name(folders.items[i])) < GUEST_ID_SIZE)
            names_keep(ids, string_copy(files_base_name(folders.items[i])));
    names_free(&folders);
    free(all);
    return listed;
}

bool guests_lock(struct whole_file *lock, const char *data, struct problems *problems)
{
    char *path = files_join(data, ".guests-lock");
    bool locked = whole_file_open(lock, path) ||
                  problem(problems, 0, "nothing can be saved: %s", strerror(errno));
    free(path);
    return locked;
}

bool guests_read_lines(struct names *lines, const char *path)
{
    struct text contents = {0};
    bool done = whole_file_read(path, &contents) || errno == ENOENT;
    for (size_t at = 0; done && at < contents.length;) {
        const char *line = text_string(&contents) + at;
        size_t length = strcspn(line, "\n");
        names_keep(lines, string_format("%.*s", (int)length, line));
        at += length + 1;
    }
    text_free(&contents);
    return done;
}

bool guests_write_lines(const struct names *lines, const char *path, struct problems *problems)
{
    struct text contents = {0};
    for (int i = 0; i < lines->count; i++)
        text_addf(&contents, "%s\n", lines->items[i]);
    const char *name = files_base_name(path);
    char *draft = string_format("%.*s.%s.new", (int)(name - path), path, name);
    unlink(draft);
    bool done = (whole_file_create(draft, &contents) && rename(draft, path) == 0) ||
                problem(problems, 0, "cannot write %s: %s", name, strerror(errno));
    free(draft);
    text_free(&contents);
    return done;
}

void guests_spell_hash(char name[GUEST_ID_SIZE], uint64_t hash)
{
    snprintf(name, GUEST_ID_SIZE, "%016llx", (unsigned long long)rng_scramble(hash));
}

char *guest_path(const char *data, const char *id, const char *file)
{
    return string_format("%s/guests/%s%s%s", data, id, *file ? "/" : "", file);
}

bool guest_identities(struct names *identities, const char *data, const char *id)
{
    char *path = guest_path(data, id, "identity");
    bool done = guests_read_lines(identities, path);
    free(path);
    return done;
}

bool guest_given_name(char name[NAME_SIZE], const char *identity)
{
    bool is_given = strncmp(identity, "player ", strlen("player ")) == 0;
    text_clean(name, NAME_SIZE, is_given ? identity + strlen("player ") : "");
    return is_given;
}

bool guest_name(char name[NAME_SIZE], const char *data, const char *id)
{
    struct names identities = {0};
    guest_identities(&identities, data, id);
    bool is_given = identities.count && guest_given_name(name, identities.items[0]);
    names_free(&identities);
    if (is_given)
        return true;
    struct config config;
    char *path = guest_path(data, id, "config");
    config_salvage(&config, path);
    memcpy(name, config.player, NAME_SIZE);
    free(path);
    return false;
}

/* Or -1 if there is no such file. */
static int64_t changed_at(const char *data, const char *id, const char *file)
{
    struct stat status;
    char *path = guest_path(data, id, file);
    bool found = stat(path, &status) == 0;
    free(path);
    return found ? status.st_mtime : -1;
}

bool guest_is_banned(const char *data, const char *id)
{
    return changed_at(data, id, "banned") >= 0;
}

/* With no note of a visit, the last game or else the first visit is the best that is known. */
int64_t guest_last_seen(const char *data, const char *id)
{
    int64_t seen = changed_at(data, id, "seen");
    return seen >= 0 ? seen
                     : later_of(changed_at(data, id, ""), changed_at(data, id, "unfinished"));
}
