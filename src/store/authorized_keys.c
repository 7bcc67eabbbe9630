#include "store/authorized_keys.h"

#include "store/guest_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>

#define FILE_NAME "authorized_keys"
#define WITHDRAWAL_FILE_NAME "key-withdrawn"

static void read_own_line(struct listed_key *listed)
{
    struct ssh_key key;
    const char *start = listed->line + (listed->line[0] == '#');
    size_t length = ssh_key_parse(&key, start);
    const char *mark = start + length;
    char until[20];
    if (!length)
        return;
    if (strncmp(mark, GUEST_MARK, strlen(GUEST_MARK)) == 0 &&
        sscanf(mark, GUEST_MARK "%23s", listed->id) == 1) {
        listed->kind = LISTED_FOR_GUEST;
    } else if (sscanf(mark, OFFER_MARK "%23s %19s %8s", listed->id, until, listed->code) == 3) {
        listed->kind = LISTED_AS_OFFER;
        listed->until = strtoll(until, NULL, 10);
        listed->is_struck_out = listed->until < time(NULL);
    }
    listed->key = key;
}

void authorized_keys_add(struct authorized_keys *keys, char *line)
{
    keys->lines = memory_for_one_more(keys->lines, keys->count, sizeof *keys->lines);
    struct listed_key *listed = &keys->lines[keys->count++];
    *listed = (struct listed_key){.line = line, .kind = LISTED_BY_HOST};
    listed->admits = ssh_key_find(&listed->key, line);
    read_own_line(listed);
}

bool authorized_keys_read(struct authorized_keys *keys, const char *data, struct problems *problems)
{
    *keys = (struct authorized_keys){.data = data};
    struct names lines = {0};
    char *path = files_join(data, FILE_NAME);
    bool done = guests_read_lines(&lines, path) ||
                problem(problems, 0, "cannot read " FILE_NAME ": %s", strerror(errno));
    for (int i = 0; i < lines.count; i++)
        authorized_keys_add(keys, string_copy(lines.items[i]));
    keys->count_read = keys->count;
    names_free(&lines);
    free(path);
    return done;
}

static bool matches(const struct listed_key *listed, unsigned kinds, const char *fingerprint,
                    const char *id)
{
    return (listed->kind & kinds) && (!id || strcmp(listed->id, id) == 0) &&
           (!fingerprint || strcmp(listed->key.fingerprint, fingerprint) == 0);
}

void authorized_keys_strike(struct authorized_keys *keys, unsigned kinds, const char *fingerprint,
                            const char *id)
{
    for (int i = 0; i < keys->count; i++)
        keys->lines[i].is_struck_out |= matches(&keys->lines[i], kinds, fingerprint, id);
}

bool authorized_keys_admit(const struct authorized_keys *keys, unsigned kinds,
                           const char *fingerprint, const char *id)
{
    for (int i = 0; i < keys->count; i++)
        if (keys->lines[i].admits && !keys->lines[i].is_struck_out &&
            matches(&keys->lines[i], kinds, fingerprint, id))
            return true;
    return false;
}

static bool write_file(const struct names *lines, const char *data, const char *name,
                       struct problems *problems)
{
    char *path = files_join(data, name);
    bool done = guests_write_lines(lines, path, problems);
    free(path);
    return done;
}

bool authorized_keys_write(const struct authorized_keys *keys, struct problems *problems)
{
    struct names kept = {0};
    bool withdraws = false;
    for (int i = 0; i < keys->count; i++) {
        const struct listed_key *listed = &keys->lines[i];
        if (!listed->is_struck_out)
            names_keep(&kept, string_copy(listed->line));
        else if (listed->admits)
            withdraws |= !authorized_keys_admit(keys, ~0U, listed->key.fingerprint, NULL);
    }
    bool is_unchanged = kept.count == keys->count && keys->count == keys->count_read;
    bool done = is_unchanged || ((!withdraws || write_file(&(struct names){0}, keys->data,
                                                           WITHDRAWAL_FILE_NAME, problems)) &&
                                 write_file(&kept, keys->data, FILE_NAME, problems));
    names_free(&kept);
    return done;
}

void authorized_keys_free(struct authorized_keys *keys)
{
    for (int i = 0; i < keys->count; i++)
        free(keys->lines[i].line);
    free(keys->lines);
    *keys = (struct authorized_keys){0};
}

int64_t authorized_keys_last_withdrawal(const char *data)
{
    struct stat status;
    char *path = files_join(data, WITHDRAWAL_FILE_NAME);
    bool found = stat(path, &status) == 0;
    free(path);
    return found ? status.st_mtime : 0;
}
