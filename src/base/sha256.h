/* SHA-256, of FIPS 180-4, by which OpenSSH names keys. */
#ifndef BASE_SHA256_H
#define BASE_SHA256_H

#include "base/base.h"

enum { SHA256_BYTES = 32 };

void sha256(uint8_t digest[SHA256_BYTES], const void *bytes, size_t count);

#endif
