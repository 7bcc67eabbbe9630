/* Times, and the real clock. Whatever paces or waits is given the time, so that tests can set it.
 */
#ifndef TIMING_CLOCK_H
#define TIMING_CLOCK_H

#include "base/base.h"

typedef int64_t nanos;

#define MILLISECOND ((nanos)1000000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

/* It never goes back. */
nanos clock_now(void);

#endif
