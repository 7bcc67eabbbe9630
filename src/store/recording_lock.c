#include "store/recording_lock.h"

#include "base/file_lock.h"

#include <errno.h>
#include <time.h>

/* A lease covers a byte for each second until it ends, so it needs no write to the disk. */
enum { ON_SCREEN_BYTE, WRITING_BYTE, FIRST_LEASE_BYTE };
enum { LEASE_SECONDS = 3 };

void recording_lock_show(int fd)
{
    if (!file_lock(fd, ON_SCREEN_BYTE, 1, F_RDLCK)) /* it is open for writing only */
        file_lock(fd, ON_SCREEN_BYTE, 1, F_WRLCK);
}

void recording_lock_renew_lease(int fd)
{
    file_lock(fd, FIRST_LEASE_BYTE, time(NULL) + LEASE_SECONDS, F_RDLCK);
}

void recording_lock_end_lease(int fd)
{
    file_lock(fd, FIRST_LEASE_BYTE, 0, F_UNLCK);
}

bool recording_lock_begin_write(int fd)
{
    return file_lock(fd, WRITING_BYTE, 1, F_WRLCK) || (errno != EAGAIN && errno != EACCES);
}

void recording_lock_end_write(int fd)
{
    file_lock(fd, WRITING_BYTE, 1, F_UNLCK);
}

enum recording_use recording_lock_use(int fd)
{
    if (file_lock_is_held(fd, FIRST_LEASE_BYTE + time(NULL)) || file_lock_is_held(fd, WRITING_BYTE))
        return RECORDING_RUNNING;
    return file_lock_is_held(fd, ON_SCREEN_BYTE) ? RECORDING_PAUSED : RECORDING_LEFT;
}

enum recording_use recording_lock_use_of(const char *path)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK);
    if (fd < 0)
        return RECORDING_LEFT;
    enum recording_use use = recording_lock_use(fd);
    close(fd);
    return use;
}
