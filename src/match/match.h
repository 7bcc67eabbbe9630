/* One game in progress. Every source of controls plays through match_play. */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "format/control_run.h"
#include "format/setup.h"

/* All that ticks change. The game's state and the pilot's mind follow it in the same block. */
struct snapshot {
    struct cycles cycles;
    struct controls applied; /* on the last tick */
    bool piloting;           /* the last tick was the pilot's */
    bool piloted;            /* some tick was */
    bool skipped;
};

struct match {
    struct setup setup;
    struct snapshot *now;
    struct progress *progress; /* the start of the game's state */
    void *mind;
    size_t snapshot_size; /* a snapshot is a copy of this many bytes at `now` */
};

/* The match shares the setup's pack. */
void match_start(struct match *match, const struct setup *setup);
void match_free(struct match *match);

/* Returns the ticks played, which are fewer if the game finishes. */
int64_t match_play(struct match *match, struct control_run run);

uint64_t match_hash(const struct match *match);

/* Whether the game may enter a score table once it has finished. */
bool match_is_ranked(const struct match *match);

/* Clears the frame and draws the game. The view's pilot is filled in. */
void match_draw(const struct match *match, struct view view, struct frame *frame);

#endif
