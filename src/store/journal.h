/*
 * The recording of a game in play, on disk. A failure to write never stops the game: the journal
 * goes quiet and keeps the first error.
 *
 * A process holds one lock on the file while the game is on its screen, and another only while
 * the game runs. So a game left paused behind a dead link can be resumed from a new one.
 */
#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include "match/recorder.h"
#include "store/home.h"

#include <sys/types.h>

struct journal {
    const struct home *home;
    time_t started;
    struct recorder recorder;
    struct text unwritten; /* a game that has not begun leaves no file */
    bool begun;
    char *path;
    int fd;
    off_t size;
    int copy_fd; /* for --record, or -1 */
    int error, copy_error;
};

/* The journal does not close copy_fd. */
void journal_start(struct journal *journal, const struct home *home, const struct match *match,
                   int copy_fd);

/* Replays an unfinished game into `match`, and carries on in its file. */
bool journal_resume(struct journal *journal, const struct home *home, const char *path,
                    struct match *match, struct problems *problems);

void journal_tick(struct journal *journal, const struct match *match);
void journal_flush(struct journal *journal, const struct match *match);

/* Flushes, and lets another process take the game over. */
void journal_pause(struct journal *journal, const struct match *match);

/* Returns false if another process has taken it over meanwhile. */
bool journal_continue(struct journal *journal);

/* Records the result and the player. It can be done again, to change the name. */
void journal_sign(struct journal *journal, const struct match *match, const char *player);

/* Renames the file into a folder, with a prefix to its name. */
bool journal_move(struct journal *journal, const char *folder, const char *prefix);

void journal_close(struct journal *journal);

enum journal_use { JOURNAL_LEFT, JOURNAL_PAUSED, JOURNAL_RUNNING };

/* What other processes are doing with a file. Not for one that this process has open. */
enum journal_use journal_use_of(const char *path);
bool journal_is_on_screen(int fd);

#endif
