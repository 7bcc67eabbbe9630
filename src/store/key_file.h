/* Files of public keys, as people save and send them. */
#ifndef STORE_KEY_FILE_H
#define STORE_KEY_FILE_H

#include "base/lines.h"
#include "base/names.h"

/*
 * Appends each key as an identity, with no comment and no options; options draw a warning.
 * Anything else in the file is an error, and so is a file with no key.
 */
bool key_file_read(struct names *identities, struct lines *lines, struct problems *problems);

#endif
