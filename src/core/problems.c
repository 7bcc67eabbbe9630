#include "core/problems.h"

#include "core/text.h"

#include <stdarg.h>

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
