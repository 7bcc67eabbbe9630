/*
 * How processes tell each other what they are doing with a recording. The locks say nothing about
 * the bytes that they cover, and a process loses all of them when it closes any descriptor of
 * the file.
 *
 * A running game holds a lease, which lapses unless it is renewed. So a process that is stopped,
 * or stuck behind a dead link, cannot keep a game from being resumed.
 */
#ifndef STORE_RECORDING_LOCK_H
#define STORE_RECORDING_LOCK_H

#include <stdbool.h>

enum recording_use { RECORDING_LEFT, RECORDING_PAUSED, RECORDING_RUNNING };

void recording_lock_show(int fd);

/* For at least two seconds. */
void recording_lock_renew_lease(int fd);
void recording_lock_end_lease(int fd);

/* Held only for as long as one write takes. Returns false if another process has it. */
bool recording_lock_begin_write(int fd);
void recording_lock_end_write(int fd);

/* By other processes. The second is not for a file that this process has open. */
enum recording_use recording_lock_use(int fd);
enum recording_use recording_lock_use_of(const char *path);

#endif
