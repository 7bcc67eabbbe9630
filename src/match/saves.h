/* The moments of one game that a script has saved, by name. */
#ifndef MATCH_SAVES_H
#define MATCH_SAVES_H

#include "match/history.h"

enum { SAVES_LIMIT = 100000, GUEST_SAVES_LIMIT = 100 };

struct save {
    struct save *next; /* in its bucket */
    struct timed_run *mark;
    char *snapshot;
    char name[];
};

/* Starts as {0}. */
struct saves {
    struct save **buckets;
    int count;
};

/* Or NULL. */
struct save *saves_find(const struct saves *saves, const char *name);

/* The name must be new. The caller fills in the snapshot and the mark. */
struct save *saves_add(struct saves *saves, const char *name, size_t snapshot_size);

void saves_free(struct saves *saves);

#endif
