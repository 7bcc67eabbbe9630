/* The second machine's half of adding a key to a guest. */
#ifndef CLI_CONFIRM_H
#define CLI_CONFIRM_H

#include "base/base.h"

/*
 * Call it before guest_find. It answers `confirm`, and in a closed arcade it turns away a key that
 * was let in only to confirm. It also notes a renewed certificate.
 * True means that the connection is over, with this outcome.
 */
bool confirm_intercept(const char *data, const char *identity, bool is_open, enum outcome *outcome);

#endif
