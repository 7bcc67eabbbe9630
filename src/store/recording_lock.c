#include "store/recording_lock.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <time.h>
#include <unistd.h>

/* A lease covers a byte for each second until it ends, so it needs no write to the disk. */
enum { ON_SCREEN_BYTE, WRITING_BYTE, FIRST_LEASE_BYTE };
enum { LEASE_SECONDS = 3 };

static void set_lease(int fd, int kind, off_t seconds)
{
    struct flock lease = {
        .l_type = (short)kind, .l_whence = SEEK_SET, .l_start = FIRST_LEASE_BYTE, .l_len = seconds};
    fcntl(fd, F_SETLK, &lease);
}

void recording_lock_show(int fd)
{
    if (!files_lock(fd, ON_SCREEN_BYTE, F_RDLCK)) /* it is open for writing only */
        files_lock(fd, ON_SCREEN_BYTE, F_WRLCK);
}

void recording_lock_renew_lease(int fd)
{
    set_lease(fd, F_RDLCK, time(NULL) + LEASE_SECONDS);
}

void recording_lock_end_lease(int fd)
{
    set_lease(fd, F_UNLCK, 0);
}

bool recording_lock_begin_write(int fd)
{
    return files_lock(fd, WRITING_BYTE, F_WRLCK) || (errno != EAGAIN && errno != EACCES);
}

void recording_lock_end_write(int fd)
{
    files_lock(fd, WRITING_BYTE, F_UNLCK);
}

enum recording_use recording_lock_use(int fd)
{
    if (files_is_locked(fd, FIRST_LEASE_BYTE + time(NULL)) || files_is_locked(fd, WRITING_BYTE))
        return RECORDING_RUNNING;
    return files_is_locked(fd, ON_SCREEN_BYTE) ? RECORDING_PAUSED : RECORDING_LEFT;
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
