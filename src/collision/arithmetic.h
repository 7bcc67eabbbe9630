/*
 * Multiplying and dividing, charged as 6502/arithmetic.s does them: the cost depends on the signs,
 * and on the bits of the multiplier or the quotient.
 *
 * The answers are C's own. A width only says which routine a 6502 would need for the numbers that
 * the caller can meet, not counting their signs, and is two or four bytes here.
 */
#ifndef COLLISION_ARITHMETIC_H
#define COLLISION_ARITHMETIC_H

#include "timing/cycles.h"

#include <stdlib.h>

enum width { ONE_BYTE = 1, TWO_BYTES, THREE_BYTES, FOUR_BYTES };

/* The cycles for each value of one byte of a multiplier or a quotient. */
struct byte_cycles {
    uint16_t of_two[UINT8_MAX + 1], of_four[UINT8_MAX + 1];
};

extern const struct byte_cycles multiplier_cycles, quotient_cycles;

static inline int cycles_of_bytes(const struct byte_cycles *each, int64_t number, enum width width)
{
    uint32_t bits = (uint32_t)llabs(number);
    if (width == TWO_BYTES)
        return each->of_two[(uint8_t)bits] + each->of_two[(uint8_t)(bits >> 8)];
    return each->of_four[(uint8_t)bits] + each->of_four[(uint8_t)(bits >> 8)] +
           each->of_four[(uint8_t)(bits >> 16)] + each->of_four[bits >> 24];
}

/* What it adds to a test of a sign, if the number must then be negated. */
static inline int negation_cycles(int64_t number, int bytes)
{
    return number < 0 ? 1 + 8 * bytes : 0;
}

static inline int sign_cycles(int64_t a, int64_t b, int bytes, int answer_bytes)
{
    return negation_cycles(a, bytes) + negation_cycles(b, bytes) +
           negation_cycles(a ^ b, answer_bytes);
}

static inline int product_cycles(int64_t a, int64_t times, enum width width)
{
    int bytes = (int)width;
    return 48 + 3 * bytes + sign_cycles(a, times, bytes, 2 * bytes) +
           cycles_of_bytes(&multiplier_cycles, times, width);
}

/* It is quicker if `times` is the smaller. */
static inline int64_t product_of(int64_t a, int64_t times, enum width width, struct account *cost)
{
    cycles_charge(cost, ROUTINE_MULTIPLY, product_cycles(a, times, width));
    return a * times;
}

/* Rounds toward zero. `over` must leave the top bit of its width clear. */
static inline int quotient_of(int a, int over, enum width width, struct account *cost)
{
    int bytes = (int)width;
    int quotient = a / over;
    cycles_charge(cost, ROUTINE_DIVIDE,
                  48 + 9 * bytes + sign_cycles(a, over, bytes, bytes) +
                      cycles_of_bytes(&quotient_cycles, quotient, width));
    return quotient;
}

/* a * times / over, for a positive `over`. Only the product may be wider than the width. */
static inline int scaled_by(int64_t a, int64_t times, int64_t over, enum width width,
                            struct account *cost)
{
    int bytes = (int)width;
    int quotient = (int)(a * times / over);
    cycles_charge(cost, ROUTINE_MULTIPLY,
                  48 + 3 * bytes + sign_cycles(a, times, bytes, bytes) +
                      cycles_of_bytes(&multiplier_cycles, times, width));
    cycles_charge(cost, ROUTINE_DIVIDE, 13 + cycles_of_bytes(&quotient_cycles, quotient, width));
    return quotient;
}

#endif
