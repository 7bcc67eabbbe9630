/*
 * Writes JSON on one line, and finds values in what it wrote.
 *
 * Commas look after themselves. Pass a NULL key for an item of an array or for the outer object.
 * Strings must be UTF-8 already: pass users' text through text_clean.
 */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/text.h"

/* Inlined, a key's length is a constant. */
static ALWAYS_INLINE void json_key(struct text *out, const char *key)
{
    int last = out->length ? (unsigned char)out->bytes[out->length - 1] : '\n';
    if (last != '{' && last != '[' && last != '\n')
        text_add_char(out, ',');
    if (key) {
        text_add_char(out, '"');
        text_add(out, key);
        text_add(out, "\":");
    }
}

/* The bracket is '{' or '['; close it with text_add_char. */
static inline void json_open(struct text *out, const char *key, char bracket)
{
    json_key(out, key);
    text_add_char(out, bracket);
}

static inline void json_int(struct text *out, const char *key, int64_t value)
{
    json_key(out, key);
    text_add_int(out, value);
}

void json_bool(struct text *out, const char *key, bool value);
void json_string(struct text *out, const char *key, const char *value);

/* For bytes that are known to need no escapes, such as a row of a map. */
void json_plain(struct text *out, const char *key, const char *bytes, size_t count);

static inline void json_word(struct text *out, const char *key, const char *word)
{
    json_plain(out, key, word, strlen(word));
}

/* A member that is costly to write may be left out unless `wanted` names it. NULL wants all. */
static inline bool json_is_wanted(const char *wanted, const char *key)
{
    return !wanted || strstr(wanted, key);
}

/*
 * The value at a path such as "state.balls.0.x", which a space may end. It is NULL if there is no
 * such member, and json_no_item if the path leads past the end of a list. The JSON must be an
 * object that came from this writer.
 */
const char *json_find(const char *json, const char *path, size_t *length);
extern const char json_no_item[];

/* The same, less any quotes, and NULL wherever there is no value. */
const char *json_find_text(const char *json, const char *path, size_t *length);

#endif
