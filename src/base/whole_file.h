/* Writes small files so that a reader sees all of one or none of it. On failure errno says why. */
#ifndef BASE_WHOLE_FILE_H
#define BASE_WHOLE_FILE_H

#include "base/text.h"

/* Fails if there is one already. */
bool whole_file_create(const char *path, struct text *contents);

/* Never waits for a pipe or a device: for those errno is ESPIPE. */
bool whole_file_read(const char *path, struct text *contents);

/* A text file that is being changed. Nobody else who uses these functions can change it now. */
struct whole_file {
    int fd;
    char *path; /* with no symbolic link in it */
    bool is_new;
    struct text contents;
};

/* Makes the file if it is absent. Call whole_file_close even if this fails. */
bool whole_file_open(struct whole_file *file, const char *path);

/* Changes the contents, once, and nothing else: the owner, mode, attributes and links all stay. */
bool whole_file_replace(struct whole_file *file, const struct text *contents);

void whole_file_close(struct whole_file *file);

#endif
