/*
 * A race in progress, as one racer or a watcher sees it. Each rival is a recording that is still
 * growing, and is replayed here, so their scores are verified as they arrive. Nothing waits for
 * one.
 */
#ifndef STORE_RACE_H
#define STORE_RACE_H

#include "match/rival.h"
#include "store/seats.h"

/* With a frame's wait at each end, these two keep a rival within 150 ms. */
#define RACE_PUBLISH_INTERVAL (25 * MILLISECOND)
#define RACE_SLACK (50 * MILLISECOND)

enum racer_state { RACER_PLAYING, RACER_STILL, RACER_FINISHED, RACER_LEFT };

struct racer {
    ticket ticket;
    char name[NAME_SIZE];
    enum racer_state state;
    const struct match *match; /* as far as it has been played; NULL until it has begun */
    struct rival rival;        /* unless it is this process's own */
    nanos moved_at;
};

struct race {
    struct seats *seats;
    const char *data_folder;
    struct racer racers[RACERS];
    int count;
    int subject; /* whose game is on the screen */
    nanos next_roll_call;
    const struct racer *news_of; /* the last to have finished or left, or NULL */
    nanos news_at;
};

/* For the race that this process's seat is in. It plays `own`. */
void race_enter(struct race *race, struct seats *seats, const char *data_folder,
                const struct match *own);

/* For the race that this recording is part of. Returns false, with no racers, if there is none. */
bool race_watch(struct race *race, struct seats *seats, const char *data_folder,
                const char *recording);

void race_close(struct race *race);

/* Tells the others where this process's recording is. The path may be NULL. */
void race_show_recording(const struct race *race, const char *path);

/* Reads what the others have played. */
void race_read(struct race *race, nanos now);

/* Moves the ghosts on by a tick, and further if they are late. */
void race_keep_pace(struct race *race);

/* Puts the ghosts so many ticks before the latest that has been read. */
void race_show_past(struct race *race, int64_t ticks);

/* Everyone but the subject who has begun. Returns how many. */
int race_ghosts(const struct race *race, struct ghost ghosts[GHOSTS_LIMIT]);
int race_colour(const struct race *race, const struct racer *racer);

/* By score, but those who left come last. */
void race_order(const struct race *race, const struct racer *order[RACERS]);

/* Whether everyone has finished or left. */
bool race_is_decided(const struct race *race);

static inline int64_t racer_score(const struct racer *racer)
{
    return racer->match ? racer->match->progress->score : 0;
}

/* The path of the recording, or NULL. The caller frees it. */
char *race_recording_of(const struct race *race, const struct racer *racer);

#endif
