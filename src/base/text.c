#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void text_grow(struct text *text, size_t extra)
{
    text->capacity = 2 * (text->length + extra) + 64;
    text->bytes = memory_resize(text->bytes, text->capacity);
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

/* By hand, because printf would be most of the cost of a trace. */
void text_add_int(struct text *text, int64_t value)
{
    enum { MOST_BYTES = 20 };
    text_reserve(text, MOST_BYTES);
    char *first = text->bytes + text->length;
    if (value < 0)
        *first++ = '-';
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    char *end = first + 1;
    for (uint64_t power = 10; power <= rest; power *= 10)
        end++;
    text->length = (size_t)(end - text->bytes);
    for (; end > first; rest /= 10)
        *--end = (char)('0' + rest % 10);
}

void text_add_hash(struct text *text, uint64_t hash)
{
    char digits[16];
    for (int i = COUNT_OF(digits) - 1; i >= 0; i--, hash >>= 4)
        digits[i] = "0123456789abcdef"[hash & 15];
    text_add_bytes(text, digits, sizeof digits);
}

void text_addf(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    text_reserve(text, count);
    va_start(arguments, format);
    vsnprintf(text->bytes + text->length, count + 1, format, arguments);
    va_end(arguments);
    text->length += count;
}

const char *text_string(struct text *text)
{
    text_add_char(text, '\0');
    text->length--;
    return text->bytes;
}

bool text_flush(struct text *text, int fd)
{
    size_t length = text->length;
    text->length = 0;
    for (size_t done = 0; done < length;) {
        ssize_t written = write(fd, text->bytes + done, length - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

void text_use_utf8(void)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8"); /* macOS 13 has only this kind */
}

/* These reorder the text around them, so a name could disguise the rest of its line. */
static bool is_direction_mark(wchar_t character)
{
    return (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

wchar_t text_next_character(const char **string)
{
    wchar_t character = (unsigned char)**string;
    int length = character < 0x80 ? 1 : mbtowc(&character, *string, MB_LEN_MAX);
    *string += max_int(length, 1);
    return length < 0 || wcwidth(character) < 0 || is_direction_mark(character) ? L'?' : character;
}

static wchar_t straightened(wchar_t character)
{
    if (character == L'‘' || character == L'’')
        return L'\'';
    return character == L'“' || character == L'”' ? L'"' : character;
}

void text_clean(char *clean, size_t size, const char *raw)
{
    size_t length = 0;
    while (*raw) {
        size_t blanks = strspn(raw, " \t");
        raw += blanks;
        if (!*raw)
            break;
        char encoded[1 + MB_LEN_MAX] = " ";
        size_t count = blanks && length ? 1 : 0;
        count += (size_t)wctomb(encoded + count, straightened(text_next_character(&raw)));
        if (length + count >= size)
            break;
        memcpy(clean + length, encoded, count);
        length += count;
    }
    clean[length] = '\0';
}

void text_add_printable(struct text *text, const char *raw)
{
    while (*raw)
        text_addf(text, "%lc", (wint_t)text_next_character(&raw));
}

const char *text_find_non_utf8(const char *text)
{
    for (int length; *text; text += length)
        if ((length = mblen(text, MB_LEN_MAX)) < 0)
            return text;
    return NULL;
}

static bool is_wide_or_narrow_space(wchar_t character)
{
    return (character >= 0x2000 && character <= 0x200a) ||
           wcschr(L"\u00a0\u1680\u202f\u205f\u3000", character);
}

/* Not the joiners U+200C and U+200D, which belong to the spelling of names. */
static bool is_invisible(wchar_t character)
{
    return is_direction_mark(character) || (character >= 0x2060 && character <= 0x2064) ||
           wcschr(L"\u00ad\u061c\u180e\u200b\u200e\u200f\ufeff", character);
}

void text_drop_invisible(char *text)
{
    text += strcspn(text, "\xc2\xd8\xe1\xe2\xe3\xef"); /* the first bytes of all those above */
    if (!*text)
        return;
    char *kept = text;
    while (*text) {
        wchar_t character = 0;
        int length = mbtowc(&character, text, MB_LEN_MAX);
        if (length > 1 && is_wide_or_narrow_space(character)) {
            *kept++ = ' ';
            text += length;
        } else if (length > 1 && is_invisible(character)) {
            text += length;
        } else {
            *kept++ = *text++;
        }
    }
    *kept = '\0';
}
