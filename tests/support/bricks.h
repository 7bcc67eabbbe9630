/* What the suites of Brick Bash share. */
#ifndef TESTS_SUPPORT_BRICKS_H
#define TESTS_SUPPORT_BRICKS_H

#include "games/bricks/state.h"
#include "support.h"

static inline struct bricks *bricks_of(const struct match *match)
{
    return (struct bricks *)match->progress;
}

/* Makes the next tick test everything, as it must after a test has moved something. */
void bricks_look_again(struct bricks *game);

/* What is wrong with the state, or NULL: a ball inside a brick, a count that has drifted... */
const char *bricks_fault(const struct bricks *game);

#endif
