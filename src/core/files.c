#include "core/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

char *string_copy(const char *string)
{
    return memcpy(memory_zeroed(strlen(string) + 1), string, strlen(string));
}

char *files_join(const char *folder, const char *name)
{
    struct text path = {0};
    text_addf(&path, "%s/%s", folder, name);
    return path.bytes;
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

static int in_byte_order(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void files_list(struct names *names, const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    int first = names->count;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (entry->d_name[0] != '.')
            names_add(names, entry->d_name);
    closedir(entries);
    if (names->count > first)
        qsort(names->items + first, (size_t)(names->count - first), sizeof *names->items,
              in_byte_order);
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
