#include "collision/arithmetic.h"

/* A byte of 0 is passed over. Any other takes eight shifts, and a sum for each bit that is set. */
#define MULTIPLIER_BYTE(bytes, ones) \
    ((ones) ? 111 + 40 * (bytes) + (ones) * (9 * (bytes) + 1) : 20 + 6 * (bytes))
#define QUOTIENT_BYTE(bytes, ones) \
    ((ones) ? 133 + 94 * (bytes) + (ones) * (9 * (bytes)-1) : 23 + 12 * (bytes))

/* F of the number of bits that are set, for every value of so many bits. */
#define BITS_2(F, bytes, n) F(bytes, n), F(bytes, (n) + 1), F(bytes, (n) + 1), F(bytes, (n) + 2)
#define BITS_4(F, bytes, n)                                                    \
    BITS_2(F, bytes, n), BITS_2(F, bytes, (n) + 1), BITS_2(F, bytes, (n) + 1), \
        BITS_2(F, bytes, (n) + 2)
#define BITS_6(F, bytes, n)                                                    \
    BITS_4(F, bytes, n), BITS_4(F, bytes, (n) + 1), BITS_4(F, bytes, (n) + 1), \
        BITS_4(F, bytes, (n) + 2)
#define BITS_8(F, bytes) \
    BITS_6(F, bytes, 0), BITS_6(F, bytes, 1), BITS_6(F, bytes, 1), BITS_6(F, bytes, 2)

const struct byte_cycles multiplier_cycles = {{BITS_8(MULTIPLIER_BYTE, 2)},
                                              {BITS_8(MULTIPLIER_BYTE, 4)}};
const struct byte_cycles quotient_cycles = {{BITS_8(QUOTIENT_BYTE, 2)}, {BITS_8(QUOTIENT_BYTE, 4)}};
