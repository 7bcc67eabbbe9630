/* A growing buffer of output, and the one gate that users' text passes through. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/base.h"

#include <string.h>
#include <wchar.h>

/* A title, an author or a player, once cleaned: UTF-8 with its terminator. */
enum { NAME_SIZE = 96 };

/* Starts as {0}. The bytes are not terminated. */
struct text {
    char *bytes;
    size_t length, capacity;
};

void text_grow(struct text *text, size_t extra);
void text_free(struct text *text);

/* Makes room for this many more bytes and a terminator. */
static inline void text_reserve(struct text *text, size_t count)
{
    if (text->capacity - text->length <= count)
        text_grow(text, count);
}

static inline void text_add_bytes(struct text *text, const char *bytes, size_t count)
{
    text_reserve(text, count);
    memcpy(text->bytes + text->length, bytes, count);
    text->length += count;
}

static inline void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

static inline void text_add_char(struct text *text, char byte)
{
    text_add_bytes(text, &byte, 1);
}

void text_add_int(struct text *text, int64_t value);
void text_add_hash(struct text *text, uint64_t hash);
void text_addf(struct text *text, const char *format, ...) PRINTF_LIKE(2);

/* The contents as a C string, valid until the next addition. */
const char *text_string(struct text *text);

/* Writes everything and empties the buffer. On failure errno says why. */
bool text_flush(struct text *text, int fd);

/* Makes the C library read and write UTF-8, whatever the user's locale. */
void text_use_utf8(void);

/* Takes one character from a string. What is not printable UTF-8 comes out as '?'. */
wchar_t text_next_character(const char **string);

/* For a path, which need not be UTF-8. Unlike text_clean, it changes no printable character. */
void text_add_printable(struct text *text, const char *raw);

/* The first byte that is not part of a UTF-8 character, or NULL. */
const char *text_find_non_utf8(const char *text);

/*
 * Makes every kind of space a plain one, and drops characters that have no width. Editors and web
 * pages put them in files unasked, and nobody can see them there.
 */
void text_drop_invisible(char *text);

/*
 * Copies as much as fits, as printable UTF-8: quotes are straightened and each run of blanks
 * becomes one space.
 */
void text_clean(char *clean, size_t size, const char *raw);

#endif
