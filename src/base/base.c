#include "base/base.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *block)
{
    if (!block) {
        fputs("overscan: out of memory\n", stderr);
        exit(OUTCOME_ERROR);
    }
    return block;
}

void *memory_zeroed(size_t size)
{
    return or_exit(calloc(1, size ? size : 1));
}

char *string_copy(const char *string)
{
    return or_exit(strdup(string));
}

char *string_format(const char *format, ...)
{
    char *string;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&string, format, arguments);
    va_end(arguments);
    return or_exit(length < 0 ? NULL : string);
}

void *memory_resize(void *block, size_t size)
{
    return or_exit(realloc(block, size));
}

void *memory_for_one_more(void *items, int count, size_t item_size)
{
    /* The capacity is the next power of two, so it need not be stored. */
    if (count & (count - 1))
        return items;
    return memory_resize(items, (count ? 2 * (size_t)count : 1) * item_size);
}
