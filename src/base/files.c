#include "base/files.h"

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

static bool is_of_kind(DIR *folder, const struct dirent *entry, enum file_kind kind)
{
    struct stat status;
    if (entry->d_type == DT_REG || entry->d_type == DT_DIR)
        return (entry->d_type == DT_DIR) == (kind == FOLDERS);
    return fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 &&
           (kind == FOLDERS ? S_ISDIR(status.st_mode) : S_ISREG(status.st_mode));
}

bool files_list_some(struct names *names, const char *folder, enum file_kind kind,
                     bool (*is_wanted)(const char *name))
{
    DIR *entries = opendir(folder);
    if (!entries)
        return errno == ENOENT;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (entry->d_name[0] != '.' && (!is_wanted || is_wanted(entry->d_name)) &&
            is_of_kind(entries, entry, kind))
            names_add(names, entry->d_name);
    closedir(entries);
    return true;
}

int in_byte_order(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void files_list(struct names *names, const char *folder)
{
    int first = names->count;
    files_list_some(names, folder, REGULAR_FILES, NULL);
    names_sort(names, first, in_byte_order);
}

int64_t files_changed_at(const struct stat *status)
{
    return status->st_mtim.tv_sec * INT64_C(1000000000) + status->st_mtim.tv_nsec;
}

bool files_sync_folder(const char *folder)
{
    int fd = open(folder, O_RDONLY | O_DIRECTORY);
    if (fd < 0) /* one that we may not read was not made here */
        return errno == EACCES;
    int error = fsync(fd) == 0 ? 0 : errno;
    close(fd);
    errno = error;
    return !error || error == EINVAL; /* not every file system can */
}

char *files_folder_of(const char *path)
{
    const char *name = files_base_name(path);
    char *folder = string_copy(name > path ? path : ".");
    if (name > path)
        folder[max_int((int)(name - path) - 1, 1)] = '\0';
    return folder;
}

bool files_give_to_folder_owner(int fd, const char *path)
{
    if (geteuid() != 0)
        return true;
    struct stat status;
    char *folder = files_folder_of(path);
    bool known = stat(folder, &status) == 0;
    free(folder);
    return known && (status.st_uid == 0 || fchown(fd, status.st_uid, status.st_gid) == 0);
}

static bool make_one_folder(const char *path)
{
    if (mkdir(path, S_IRWXU) != 0)
        return errno == EEXIST;
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    if (fd >= 0) {
        files_give_to_folder_owner(fd, path);
        close(fd);
    }
    return true;
}

bool files_make_folder(const char *folder)
{
    char *path = files_join(folder, "");
    bool made = true;
    for (char *slash = path; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = make_one_folder(path);
        *slash = '/';
    }
    free(path);
    return made;
}

static struct flock lock_on(off_t byte, int kind)
{
    return (struct flock){.l_type = (short)kind, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

bool files_lock(int fd, off_t byte, int kind)
{
    struct flock lock = lock_on(byte, kind);
    return fcntl(fd, F_SETLK, &lock) == 0;
}

bool files_is_locked(int fd, off_t byte)
{
    struct flock lock = lock_on(byte, F_WRLCK);
    return fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}
