/*
 * Random numbers (SplitMix64). Recordings depend on them, bit for bit.
 *
 * Draw once per statement: C leaves the order of two calls in one expression to the compiler.
 */
#ifndef BASE_RNG_H
#define BASE_RNG_H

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

#endif
