/* The hash of a state or a pack. Recordings and score tables depend on it, bit for bit. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stdint.h>

/* Fields go in by value, so padding, byte order and word size make no difference. */
static inline void hash_add(uint64_t *hash, int64_t field)
{
    uint64_t mixed = (*hash ^ (uint64_t)field) * 0x9e3779b97f4a7c15U;
    *hash = (mixed ^ (mixed >> 29)) + 1;
}

static inline void hash_add_all(uint64_t *hash, const int64_t *fields, int count)
{
    for (int i = 0; i < count; i++)
        hash_add(hash, fields[i]);
}

static inline void hash_add_bytes(uint64_t *hash, const void *bytes, int count)
{
    const uint8_t *next = bytes;
    for (; count >= 4; count -= 4, next += 4)
        hash_add(hash, (next[0] | next[1] << 8 | next[2] << 16) + ((int64_t)next[3] << 24));
    while (count-- > 0)
        hash_add(hash, *next++);
}

#endif
