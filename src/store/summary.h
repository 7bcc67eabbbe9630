/* What a list shows of a recording, read from its two ends without playing it. */
#ifndef STORE_SUMMARY_H
#define STORE_SUMMARY_H

#include "format/setup.h"
#include "store/home.h"

/* Whatever the file does not say is left empty. */
struct summary {
    const struct game *game;
    char date[DATE_SIZE];
    char pack[NAME_SIZE];
    char player[NAME_SIZE]; /* for a guest who is still one, their name of today */
    char guest_id[GUEST_ID_SIZE];
    int64_t seed;
    bool is_barely_begun;          /* it holds only a few seconds of play */
    char status[sizeof "playing"]; /* these three are known only for a finished game */
    int level;
    int64_t score;
};

void summary_read(struct summary *summary, const char *path);

/* Quicker, where that is all that is wanted. */
bool summary_is_barely_begun(const char *path);

#endif
