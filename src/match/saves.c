#include "match/saves.h"

#include <stdlib.h>

enum { BUCKETS = 1 << 15 };

static struct save **bucket_of(const struct saves *saves, const char *name)
{
    uint64_t hash = 0;
    hash_add_bytes(&hash, name, (int)strlen(name));
    return &saves->buckets[hash % BUCKETS];
}

struct save *saves_find(const struct saves *saves, const char *name)
{
    struct save *save = saves->count ? *bucket_of(saves, name) : NULL;
    while (save && strcmp(save->name, name) != 0)
        save = save->next;
    return save;
}

struct save *saves_add(struct saves *saves, const char *name, size_t snapshot_size)
{
    if (!saves->count++)
        saves->buckets = memory_zeroed(BUCKETS * sizeof(struct save *));
    size_t name_size = strlen(name) + 1;
    struct save **bucket = bucket_of(saves, name);
    struct save *save = memory_resize(NULL, sizeof *save + name_size);
    *save = (struct save){.next = *bucket, .snapshot = memory_resize(NULL, snapshot_size)};
    memcpy(save->name, name, name_size);
    *bucket = save;
    return save;
}

void saves_free(struct saves *saves)
{
    for (int i = 0; saves->count; i++) {
        for (struct save *save = saves->buckets[i], *next; save; save = next, saves->count--) {
            next = save->next;
            history_forget(save->mark);
            free(save->snapshot);
            free(save);
        }
    }
    free(saves->buckets);
    *saves = (struct saves){0};
}
