/* Folders and paths. On failure errno says why. */
#ifndef CORE_FILES_H
#define CORE_FILES_H

#include "core/text.h"

/* Starts as {0}. */
struct names {
    char **items;
    int count;
};

void names_add(struct names *names, const char *name);
void names_free(struct names *names);

/* Appends the entries of a folder in byte order, less the hidden ones. A missing one is empty. */
void files_list(struct names *names, const char *folder);

/* Makes the folder and any above it, for the owner alone. */
bool files_make_folder(const char *folder);

const char *files_base_name(const char *path);

/* The caller frees these. */
char *files_join(const char *folder, const char *name);
char *string_copy(const char *string);

#endif
