/* Notices when a file that is being followed has been rewritten rather than added to. */
#ifndef BASE_GROWING_FILE_H
#define BASE_GROWING_FILE_H

#include "base/base.h"

/* Starts as {0}, at the start of the file. */
struct growing_file {
    int64_t length_read;
    uint64_t hash;
    int64_t size, changed_at; /* when the file was last compared */
};

/* Call it after each read. Returns whether the file still starts with all that was read. */
bool growing_file_agrees(struct growing_file *file, int fd, const char *bytes, size_t count);

#endif
