/* What all games keep alike. It is the first member of every game's state. */
#ifndef GAMES_PROGRESS_H
#define GAMES_PROGRESS_H

#include "base/hash.h"
#include "base/rng.h"
#include "games/pack.h"

enum status { STATUS_READY, STATUS_PLAYING, STATUS_OVER, STATUS_WON };

struct progress {
    enum status status;
    int lives;
    int level_number; /* from 1 */
    int64_t score;
    int64_t ticks; /* the match counts these; effects may use them as a clock */
    struct rng rng;
    const struct pack *pack;
    const struct level *level; /* NULL under rules that have no levels */
};

static inline bool progress_finished(const struct progress *progress)
{
    return progress->status >= STATUS_OVER;
}

static inline void progress_gain_lives(struct progress *progress, int lives)
{
    enum { MOST_LIVES = 99 };
    progress->lives = min_int(progress->lives + lives, MOST_LIVES);
}

/* Returns whether there is a life left to be ready with. */
static inline bool progress_lose_life(struct progress *progress)
{
    progress->lives--;
    progress->status = progress->lives > 0 ? STATUS_READY : STATUS_OVER;
    return progress->lives > 0;
}

/* Returns whether there is another level to begin. If not, the game is won. */
static inline bool progress_next_level(struct progress *progress)
{
    if (progress->level_number >= progress->pack->count) {
        progress->status = STATUS_WON;
        return false;
    }
    progress->level = &progress->pack->levels[progress->level_number++];
    progress->status = STATUS_READY;
    return true;
}

#endif
