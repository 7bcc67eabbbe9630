/* Folders and paths. On failure errno says why. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/names.h"
#include "base/text.h"

#include <dirent.h>
#include <sys/stat.h>

enum file_kind { REGULAR_FILES, FOLDERS };

/*
 * Appends the paths in a folder, less the hidden ones. The last two are as for scandir, and may be
 * NULL. A missing folder is empty; one that cannot be read is a failure.
 */
bool files_list(struct names *paths, const char *folder, enum file_kind kind,
                int (*is_wanted)(const struct dirent *),
                int (*order)(const struct dirent **, const struct dirent **));

/* In nanoseconds since 1970. */
int64_t files_changed_at(const struct stat *status);

/* Waits until the folder's list of names is on the disk. */
bool files_sync_folder(const char *folder);

/* What root makes in another user's folder must be that user's, or they could not use it. */
bool files_give_to_folder_owner(int fd, const char *path);

/* Makes the folder and any above it, for the owner alone. */
bool files_make_folder(const char *folder);

const char *files_base_name(const char *path);

/* The caller frees these. */
char *files_join(const char *folder, const char *name);
char *files_folder_of(const char *path);

#endif
