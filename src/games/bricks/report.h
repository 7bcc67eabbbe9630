/* The state of the `standard` rules as others see it: its hash, and its part of the report. */
#ifndef GAMES_BRICKS_REPORT_H
#define GAMES_BRICKS_REPORT_H

#include "base/text.h"

void bricks_hash(const void *state, uint64_t *hash);
void bricks_report(const void *state, struct text *json);

#endif
