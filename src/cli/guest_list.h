/* Shows guests and their keys. */
#ifndef CLI_GUEST_LIST_H
#define CLI_GUEST_LIST_H

#include "base/names.h"
#include "base/text.h"

void guest_list_write(struct text *out, const char *data, const struct names *ids, bool as_json);

/* A line for each key that starts with the indent, or with NULL the items of a JSON array. */
void guest_list_write_keys(struct text *out, const char *data, const char *id, const char *indent);

#endif
