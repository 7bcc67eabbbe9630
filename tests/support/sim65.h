/* Calls the routines of the folder 6502 under sim65, through tests/6502/driver.inc. */
#ifndef SUPPORT_SIM65_H
#define SUPPORT_SIM65_H

#include "support/support.h"

/* A machine is a struct of bytes that starts with these, and goes on as its driver's RAM does. */
#define SIM65_REGISTERS uint8_t routine, a, x, y, flags
enum { SIM65_CARRY = 1 };

/* Ends the suite, as skipped or in CI as failed, if one of these programs is missing. */
void sim65_require(const char *programs);

/* Builds tests/6502/DRIVER.s in the current folder. Its routine 0 must be `nothing`. */
void sim65_assemble(const char *driver, size_t machine_size);

/* The cycles of one call, with its JSR and RTS. The machine is left as the call left it. */
int sim65_call(void *machine, int routine);

#endif
