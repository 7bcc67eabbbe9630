/* Folders and paths. On failure errno says why. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/text.h"

#include <sys/stat.h>

/* Starts as {0}. */
struct names {
    char **items;
    int count;
};

void names_add(struct names *names, const char *name);
void names_free(struct names *names);

/* As for qsort, over pointers to the names. */
typedef int name_order(const void *a, const void *b);

/* These two act on the names from `first` on. */
void names_sort(struct names *names, int first, name_order *order);
void names_prefix(struct names *names, int first, const char *folder);

name_order in_byte_order;

enum file_kind { REGULAR_FILES, FOLDERS };

/*
 * Appends the names in a folder, in no order, less the hidden ones and any that the optional test
 * refuses. A missing folder is empty; one that cannot be read is a failure.
 */
bool files_list_some(struct names *names, const char *folder, enum file_kind kind,
                     bool (*is_wanted)(const char *name));

/* All the regular files, sorted. */
void files_list(struct names *names, const char *folder);

/* In nanoseconds since 1970. */
int64_t files_changed_at(const struct stat *status);

/* Waits until the folder's list of names is on the disk. */
bool files_sync_folder(const char *folder);

/* Locks of fcntl on one byte, which never wait. The kind is F_RDLCK, F_WRLCK or F_UNLCK. */
bool files_lock(int fd, off_t byte, int kind);
bool files_is_locked(int fd, off_t byte);

/* What root makes in another user's folder must be that user's, or they could not use it. */
bool files_give_to_folder_owner(int fd, const char *path);

/* Makes the folder and any above it, for the owner alone. */
bool files_make_folder(const char *folder);

const char *files_base_name(const char *path);

/* The caller frees these. */
char *files_join(const char *folder, const char *name);
char *files_folder_of(const char *path);
char *string_copy(const char *string);

#endif
