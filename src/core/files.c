#include "core/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

char *string_copy(const char *string)
{
    return memcpy(memory_zeroed(strlen(string) + 1), string, strlen(string));
}

char *files_join(const char *folder, const char *name)
{
    char *path = memory_zeroed(strlen(folder) + strlen("/") + strlen(name) + 1);
    stpcpy(stpcpy(stpcpy(path, folder), "/"), name);
    return path;
}

const char *files_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void names_add(struct names *names, const char *name)
{
    names->items = memory_for_one_more(names->items, names->count, sizeof *names->items);
    names->items[names->count++] = string_copy(name);
}

void names_free(struct names *names)
{
    while (names->count)
        free(names->items[--names->count]);
    free(names->items);
    names->items = NULL;
}

void names_sort(struct names *names, int first, name_order *order)
{
    if (names->count > first)
        qsort(names->items + first, (size_t)(names->count - first), sizeof *names->items, order);
}

void names_prefix(struct names *names, int first, const char *folder)
{
    for (int i = first; i < names->count; i++) {
        char *path = files_join(folder, names->items[i]);
        free(names->items[i]);
        names->items[i] = path;
    }
}

void files_list_by(struct names *names, const char *folder, name_order *order)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    int first = names->count;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (entry->d_name[0] != '.')
            names_add(names, entry->d_name);
    closedir(entries);
    names_sort(names, first, order);
}

static int in_byte_order(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void files_list(struct names *names, const char *folder)
{
    files_list_by(names, folder, in_byte_order);
}

bool files_make_folder(const char *folder)
{
    char *path = files_join(folder, "");
    bool made = true;
    for (char *slash = path; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
        *slash = '/';
    }
    free(path);
    return made;
}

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

bool files_create(const char *path, struct text *contents)
{
    return put_in_place(path, contents, link);
}

bool files_replace(const char *path, struct text *contents)
{
    char *target = realpath(path, NULL); /* a settings file is often a link into a repository */
    bool done = put_in_place(target ? target : path, contents, rename);
    free(target);
    return done;
}

static struct flock lock_on(int byte, int kind)
{
    return (struct flock){.l_type = (short)kind, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

bool files_lock(int fd, int byte, int kind)
{
    struct flock lock = lock_on(byte, kind);
    return fcntl(fd, F_SETLK, &lock) == 0;
}

bool files_is_locked(int fd, int byte)
{
    struct flock lock = lock_on(byte, F_WRLCK);
    return fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}
