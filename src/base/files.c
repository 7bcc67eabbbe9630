#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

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

static bool is_of_kind(const char *path, const struct dirent *entry, enum file_kind kind)
{
    struct stat status;
    if (entry->d_type == DT_REG || entry->d_type == DT_DIR)
        return (entry->d_type == DT_DIR) == (kind == FOLDERS);
    return stat(path, &status) == 0 &&
           (kind == FOLDERS ? S_ISDIR(status.st_mode) : S_ISREG(status.st_mode));
}

bool files_list(struct names *paths, const char *folder, enum file_kind kind,
                int (*is_wanted)(const struct dirent *),
                int (*order)(const struct dirent **, const struct dirent **))
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_wanted, order);
    for (int i = 0; i < count; i++) {
        char *path = files_join(folder, entries[i]->d_name);
        if (entries[i]->d_name[0] != '.' && is_of_kind(path, entries[i], kind))
            names_keep(paths, path);
        else
            free(path);
        free(entries[i]);
    }
    free(entries);
    return count >= 0 || errno == ENOENT;
}

int64_t files_changed_at(const struct stat *status)
{
#ifdef __APPLE__
    struct timespec changed = status->st_mtimespec;
#else
    struct timespec changed = status->st_mtim;
#endif
    return changed.tv_sec * INT64_C(1000000000) + changed.tv_nsec;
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
