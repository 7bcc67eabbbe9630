/* Locks of fcntl on runs of bytes. They never wait. A run of no bytes goes on for ever. */
#ifndef BASE_FILE_LOCK_H
#define BASE_FILE_LOCK_H

#include <fcntl.h>
#include <stdbool.h>
#include <unistd.h>

/* The kind is F_RDLCK, F_WRLCK or F_UNLCK. */
static inline bool file_lock(int fd, off_t first, off_t bytes, int kind)
{
    struct flock lock = {
        .l_type = (short)kind, .l_whence = SEEK_SET, .l_start = first, .l_len = bytes};
    return fcntl(fd, F_SETLK, &lock) == 0;
}

/* By another process. */
static inline bool file_lock_is_held(int fd, off_t byte)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

#endif
