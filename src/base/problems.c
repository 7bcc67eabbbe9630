#include "base/problems.h"

#include "base/text.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>

/* A quoted word can look right and not be, so the first character that is not ASCII is named. */
static void name_odd_character(struct text *out, const char *cause)
{
    const char *at = strchr(cause, '\'');
    while (at && *at && (*at == '\t' || (*at >= ' ' && *at <= '~')))
        at++;
    if (!at || !*at)
        return;
    wchar_t character = 0;
    if (mbtowc(&character, at, MB_LEN_MAX) > 0)
        text_addf(out, " (note the character U+%04X)", (unsigned)character);
    else
        text_addf(out, " (byte 0x%02X is not UTF-8; save the file as UTF-8)", (unsigned char)*at);
}

static void note(struct problems *problems, long line, bool is_error, const char *format,
                 va_list arguments)
{
    char cause[PROBLEM_SIZE];
    vsnprintf(cause, sizeof cause, format, arguments);
    struct text raw = {0};
    if (problems->file && line)
        text_addf(&raw, "%.300s:%ld: ", problems->file, line);
    else if (problems->file)
        text_addf(&raw, "%.300s: ", problems->file);
    text_addf(&raw, "%s%s", is_error ? "" : "warning: ", cause);
    name_odd_character(&raw, cause);

    char message[PROBLEM_SIZE];
    text_clean(message, sizeof message, text_string(&raw));
    text_free(&raw);
    if (problems->all)
        fprintf(problems->all, "%s\n", message);
    if (!is_error) {
        problems->warnings++;
    } else if (problems->errors++ == 0) {
        memcpy(problems->first, message, sizeof message);
        problems->first_names_file = problems->file != NULL;
    }
}

bool problem(struct problems *problems, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note(problems, line, true, format, arguments);
    va_end(arguments);
    return false;
}

void problem_warn(struct problems *problems, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note(problems, line, false, format, arguments);
    va_end(arguments);
}

bool problems_adopt(struct problems *problems, const struct problems *other)
{
    if (other->errors && !problems->errors) {
        memcpy(problems->first, other->first, sizeof problems->first);
        problems->first_names_file = other->first_names_file;
    }
    problems->errors += other->errors;
    problems->warnings += other->warnings;
    return !other->errors;
}
