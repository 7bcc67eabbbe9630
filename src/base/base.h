/* Small helpers that every folder uses. */
#ifndef BASE_BASE_H
#define BASE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* A tick is a few dozen instructions, so what is rare is kept out of it and the rest in. */
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))

/* Exit statuses. */
enum outcome { OUTCOME_OK, OUTCOME_CHECK_FAILED, OUTCOME_ERROR };

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int64_t earlier_of(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t later_of(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

static inline int sign_of(int value)
{
    return (value > 0) - (value < 0);
}

/* These never return NULL: without memory the program says so and exits. */
void *memory_zeroed(size_t size);
void *memory_resize(void *block, size_t size);
char *string_copy(const char *string);
char *string_format(const char *format, ...) PRINTF_LIKE(1);

/* Room for one more item in an array that has only ever grown through this call. */
void *memory_for_one_more(void *items, int count, size_t item_size);

#endif
