/* What all games keep alike. It is the first member of every game's state. */
#ifndef GAMES_PROGRESS_H
#define GAMES_PROGRESS_H

#include "base/hash.h"
#include "base/rng.h"
#include "games/pack.h"

/* These numbers are hashed, so they never change. */
enum status { STATUS_READY = 0, STATUS_PLAYING = 1, STATUS_OVER = 2, STATUS_WON = 3 };

enum { LIVES_LIMIT = 99 };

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
    return progress->status == STATUS_OVER || progress->status == STATUS_WON;
}

static inline void progress_gain_lives(struct progress *progress, int lives)
{
    progress->lives = min_int(progress->lives + lives, LIVES_LIMIT);
}

/*
 * Each multiple of `life_points` that the score reaches earns a life, up to `most_lives` for one
 * award. Returns whether any was earned. None is if `life_points` is 0.
 */
static inline bool progress_add_points(struct progress *progress, int points, int life_points,
                                       int most_lives)
{
    int earned = life_points ? ((int)(progress->score % life_points) + points) / life_points : 0;
    progress->score += points;
    if (earned > 0)
        progress_gain_lives(progress, min_int(earned, most_lives));
    return earned > 0;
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
