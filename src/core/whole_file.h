/* Writes small files so that a reader sees all of one or none of it. On failure errno says why. */
#ifndef CORE_WHOLE_FILE_H
#define CORE_WHOLE_FILE_H

#include "core/text.h"

/* Fails if there is one already. */
bool whole_file_create(const char *path, struct text *contents);

bool whole_file_replace(const char *path, struct text *contents);

#endif
