/* Whether one name could pass for another. */
#ifndef STORE_NAME_LOOK_H
#define STORE_NAME_LOOK_H

#include "base/base.h"

/*
 * True if they differ only in case, width, accents, spacing, invisible characters, or letters that
 * are drawn alike. Marks that are a part of spelling, as in Hindi or Japanese, do count.
 */
bool names_look_alike(const char *first, const char *second);

#endif
