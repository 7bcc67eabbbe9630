#include "core/whole_file.h"

#include "core/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool put_in_place(const char *path, struct text *contents,
                         int (*put)(const char *, const char *))
{
    struct text draft = {0};
    text_addf(&draft, "%.*s.", (int)(files_base_name(path) - path), path);
    bool has_folder = files_make_folder(text_string(&draft));
    text_add(&draft, "XXXXXX");
    text_string(&draft);
    int fd = has_folder ? mkstemp(draft.bytes) : -1;
    bool done =
        fd >= 0 && text_flush(contents, fd) && fsync(fd) == 0 && put(draft.bytes, path) == 0;
    int error = errno;
    if (fd >= 0) {
        close(fd);
        unlink(draft.bytes);
    }
    text_free(&draft);
    errno = error;
    return done;
}

bool whole_file_create(const char *path, struct text *contents)
{
    return put_in_place(path, contents, link);
}

bool whole_file_replace(const char *path, struct text *contents)
{
    char *target = realpath(path, NULL); /* a settings file is often a link into a repository */
    bool done = put_in_place(target ? target : path, contents, rename);
    free(target);
    return done;
}
