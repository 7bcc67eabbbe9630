/*
 * The recording of a game in play, on disk. A failure to write never stops the game: what could not
 * be written is kept, and tried again at each flush.
 *
 * A game that is paused, stuck or idly waiting for a serve may be resumed by another process. The
 * one that adds to the file first has the game, and the other finds that it is `taken`.
 */
#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include "match/recorder.h"
#include "store/home.h"

struct journal {
    int error, copy_error; /* why the recording, or its copy, is not up to date */
    bool is_hopeless;      /* trying again would not help */
    bool taken;
    bool begun; /* a game that has not begun leaves no file */

    const struct home *home;
    time_t started;
    struct recorder recorder;
    struct text unwritten;
    char *path;
    int fd;
    off_t size;
    bool may_be_cut_off; /* its last line, as it was found */
    bool has_end;        /* the game's last tick has been written */
    bool is_synced;
    bool is_released, was_played;
    int copy_fd; /* for --record, or -1 */
};

/* The journal does not close copy_fd. */
void journal_start(struct journal *journal, const struct home *home, const struct match *match,
                   int copy_fd);

/* Replays an unfinished game into `match`, and carries on in its file. */
bool journal_resume(struct journal *journal, const struct home *home, const char *path,
                    struct match *match, struct problems *problems);

void journal_tick(struct journal *journal, const struct match *match);

/* Call it every second or sooner while the game runs. */
void journal_flush(struct journal *journal, const struct match *match);

/* Between flushes: writes the latest ticks in few bytes, for those who follow the file. */
void journal_publish(struct journal *journal, const struct match *match);

/* Flushes, and if that worked, lets another process take the game over. */
void journal_pause(struct journal *journal, const struct match *match);

/* Returns false if another process has taken it over meanwhile. */
bool journal_continue(struct journal *journal, const struct match *match);

/* Records the result and the player. It can be done again, to change the name. */
void journal_sign(struct journal *journal, const struct match *match, const char *player);

/* These two return false on failure. The first waits for the disk, so it is not for mid-game. */
bool journal_sync(struct journal *journal);
bool journal_move(struct journal *journal, const char *folder, const char *name);

void journal_close(struct journal *journal);

#endif
