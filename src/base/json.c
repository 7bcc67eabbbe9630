#include "base/json.h"

#include <stdlib.h>
#include <strings.h>

void json_bool(struct text *out, const char *key, bool value)
{
    json_key(out, key);
    text_add(out, value ? "true" : "false");
}

void json_string(struct text *out, const char *key, const char *value)
{
    json_key(out, key);
    text_add_char(out, '"');
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            text_add_char(out, '\\');
        if ((unsigned char)*value < ' ' || *value == '\177')
            text_addf(out, "\\u%04x", (unsigned)*value);
        else
            text_add_char(out, *value);
    }
    text_add_char(out, '"');
}

void json_plain(struct text *out, const char *key, const char *bytes, size_t count)
{
    json_key(out, key);
    text_add_char(out, '"');
    text_add_bytes(out, bytes, count);
    text_add_char(out, '"');
}

/* The comma, colon or closing bracket that follows a key or a value. */
static const char *end_of(const char *at)
{
    bool quoted = false;
    for (int depth = 0; *at; at++) {
        if (*at == '\\')
            at++;
        else if (*at == '"')
            quoted = !quoted;
        else if (quoted)
            continue;
        else if (depth == 0 && strchr(",:]}", *at))
            break;
        else
            depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    }
    return at;
}

static const char *member_of(const char *at, const char *name, size_t length)
{
    while (*at == '{' || *at == ',') {
        const char *colon = end_of(++at);
        if (*colon != ':')
            break;
        if ((size_t)(colon - at) == length + 2 && strncasecmp(at + 1, name, length) == 0)
            return colon + 1;
        at = end_of(colon + 1);
    }
    return NULL;
}

static const char *item_of(const char *at, const char *digits, size_t length)
{
    if (length == 0 || strspn(digits, "0123456789") != length)
        return NULL;
    for (long index = strtol(digits, NULL, 10); *at != ']' && at[1] != ']'; index--) {
        if (index == 0)
            return at + 1;
        at = end_of(at + 1);
    }
    return NULL;
}

const char *json_find(const char *json, const char *path, size_t *length)
{
    do {
        size_t part = strcspn(path, ".");
        json = *json == '[' ? item_of(json, path, part) : member_of(json, path, part);
        path += part;
    } while (json && *path++);
    if (!json)
        return NULL;
    bool quoted = *json == '"';
    *length = (size_t)(end_of(json) - json) - (quoted ? 2 : 0);
    return json + quoted;
}
