#include "base/names.h"

#include <stdlib.h>

void names_keep(struct names *names, char *name)
{
    names->items = memory_for_one_more(names->items, names->count, sizeof *names->items);
    names->items[names->count++] = name;
}

void names_free(struct names *names)
{
    while (names->count)
        free(names->items[--names->count]);
    free(names->items);
    names->items = NULL;
}
