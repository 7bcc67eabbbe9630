#include "base/json.h"

#include <stdlib.h>
#include <strings.h>

const char json_no_item[] = "null";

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

static const char *past_string(const char *at)
{
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at + 1;
}

/* The comma or closing bracket that follows a value. */
static const char *end_of(const char *at)
{
    for (int depth = 0; depth > 0 || (*at != ',' && *at != ']' && *at != '}');) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        at = *at == '"' ? past_string(at) : at + 1;
    }
    return at;
}

static const char *member_of(const char *at, const char *name, size_t length)
{
    while ((*at == '{' || *at == ',') && at[1] == '"') {
        const char *key = at + 2;
        if ((*key | ' ') == (*name | ' ') && strncasecmp(key, name, length) == 0 &&
            key[length] == '"' && key[length + 1] == ':')
            return key + length + 2;
        at = end_of(at + 1);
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
    return json_no_item;
}

const char *json_find(const char *json, const char *path, size_t *length)
{
    do {
        size_t part = 0;
        while (path[part] && path[part] != '.' && path[part] != ' ')
            part++;
        json = *json == '['   ? item_of(json, path, part)
               : *json == '{' ? member_of(json, path, part)
                              : NULL;
        path += part;
    } while (json && json != json_no_item && *path++ == '.');
    if (json)
        *length = json == json_no_item ? strlen(json) : (size_t)(end_of(json) - json);
    return json;
}

const char *json_find_text(const char *json, const char *path, size_t *length)
{
    const char *value = json_find(json, path, length);
    if (!value || value == json_no_item)
        return NULL;
    *length -= *value == '"' ? 2 : 0;
    return value + (*value == '"');
}
