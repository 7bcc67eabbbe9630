/*
 * What must hold for any input to the three readers. libFuzzer and check_properties both call
 * these. Each aborts, with the broken promise on stderr, if it does not hold.
 */
#ifndef TESTS_FUZZ_PROPERTIES_H
#define TESTS_FUZZ_PROPERTIES_H

#include <stdbool.h>
#include <stddef.h>

/*
 * The text is refused with FILE:LINE, or its games play, draw and make recordings that replay.
 * Returns whether a game was played.
 */
bool try_script(const char *bytes, size_t count);

/* The same for what follows the first line of an LBreakout2 set. */
bool try_lbreakout(const char *bytes, size_t count);

/* Every event is well formed, and the next key is understood. Returns whether there were any. */
bool try_decoder(const char *bytes, size_t count);

#endif
