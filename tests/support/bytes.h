/* Numbers as a 6502 keeps them, and checks of a call, for the suites that use sim65.h. */
#ifndef SUPPORT_BYTES_H
#define SUPPORT_BYTES_H

#include "support/sim65.h"

/* Low byte first, in two's complement. */
static inline void bytes_put(uint8_t *bytes, int count, int64_t number)
{
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)((uint64_t)number >> 8 * i);
}

#define ck_assert_bytes(bytes, count, number)             \
    do {                                                  \
        uint8_t wanted[sizeof(int64_t)];                  \
        bytes_put(wanted, count, number);                 \
        ck_assert_mem_eq(bytes, wanted, (size_t)(count)); \
    } while (0)

/* The routine must take all that the account has been charged. This empties the account. */
#define ck_assert_call(machine, routine, spent)                         \
    do {                                                                \
        ck_assert_int_eq(sim65_call(machine, routine), (spent)->total); \
        *(spent) = (struct account){0};                                 \
    } while (0)

#endif
