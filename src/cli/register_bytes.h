/* PF1 and PF2 as a 2600 programmer types them: $F0, %11110000, 0xF0, 0b11110000 or #240. */
#ifndef CLI_REGISTER_BYTES_H
#define CLI_REGISTER_BYTES_H

#include "base/words.h"
#include "collision/playfield_row.h"

/* Whether the operand is meant as bytes, and not as a row of a map or a plain number. */
bool register_bytes_start(const char *operand);

/*
 * Reads the two bytes from one operand or from two, and returns how many it took, or 0 after a
 * complaint. A plain number could be the column, so it is a byte only beside a comma.
 */
int register_bytes_read(char *const *operands, int count, struct playfield_row *row,
                        struct problems *problems);

/* Eight digits, the high bit first. */
void register_bytes_add_bits(struct text *out, uint8_t byte);

#endif
