/* A recording that is played beside the player's own game, which it never touches. */
#ifndef MATCH_RIVAL_H
#define MATCH_RIVAL_H

#include "match/timeline.h"

struct rival {
    struct timeline timeline;
};

/* The file may be a script too. Close the rival only if this succeeds. */
bool rival_open(struct rival *rival, const char *file, const struct choices *choices,
                struct problems *problems);

/* For a recording that is being played now. On failure the rival is left as {0}. */
bool rival_follow(struct rival *rival, const char *recording);

void rival_close(struct rival *rival);

/* The same pack, level and seed, for a new game. The pack lasts as long as the rival. */
struct setup rival_setup(const struct rival *rival);

/* One tick of play. Time spent waiting to start counts for neither side, so that is passed over. */
void rival_keep_pace(struct rival *rival);

struct ghost rival_ghost(const struct rival *rival, int colour);

/* The score at which the recording ends. */
static inline int64_t rival_last_score(const struct rival *rival)
{
    return rival->timeline.runner->match.progress->score;
}

#endif
