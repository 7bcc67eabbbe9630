/*
 * Random numbers (SplitMix64) and the state hash. Recordings depend on both, bit for bit.
 *
 * Draw once per statement: C leaves the order of two calls in one expression to the compiler.
 */
#ifndef CORE_RNG_H
#define CORE_RNG_H

#include <stdint.h>

struct rng {
    uint64_t state;
};

/* Stateless, so drawing code can scatter sparks without touching the rules' generator. */
static inline uint64_t rng_scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t rng_next(struct rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    return rng_scramble(rng->state);
}

/* From 0 to limit - 1. The limit must be positive. */
static inline int rng_below(struct rng *rng, int limit)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)limit) >> 32);
}

/* Both ends can be drawn. */
static inline int rng_between(struct rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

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
