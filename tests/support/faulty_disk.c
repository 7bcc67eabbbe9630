/*
 * Linked into a copy of the program, in place of write, fsync and rename. DISK_FAULT="KIND N"
 * spoils call number N on a file or a folder, from 0. Each call is logged as a letter in DISK_LOG.
 */
#include "faulty_disk.h"

#include "timing/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
ssize_t __real_write(int fd, const void *bytes, size_t count);
int __real_fsync(int fd);
int __real_rename(const char *from, const char *to);

static void log_call(char letter)
{
    const char *path = getenv("DISK_LOG");
    int fd = path ? open(path, O_WRONLY | O_CREAT | O_APPEND, 0600) : -1;
    if (fd >= 0) {
        __real_write(fd, &letter, 1);
        close(fd);
    }
}

/* Returns the fault that this call meets, or FAULT_KINDS. */
static enum fault next_fault(char letter)
{
    static int calls;
    static nanos struck_at;
    char *number = getenv("DISK_FAULT");
    log_call(letter);
    if (!number)
        return FAULT_KINDS;
    enum fault fault = (enum fault)strtol(number, &number, 10);
    if (calls++ < strtol(number, NULL, 10))
        return FAULT_KINDS;
    if (!struck_at)
        struck_at = clock_now();
    errno = ENOSPC;
    if (fault == FAULT_KILL)
        raise(SIGKILL);
    return fault == FAULT_FOR_A_WHILE && clock_now() - struck_at > 1500 * MILLISECOND ? FAULT_KINDS
                                                                                      : fault;
}

ssize_t __wrap_write(int fd, const void *bytes, size_t count)
{
    static bool has_been_cut_short;
    struct stat status;
    bool is_file = fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
    enum fault fault = is_file ? next_fault('w') : FAULT_KINDS;
    if (fault == FAULT_KINDS)
        return __real_write(fd, bytes, count);
    if (has_been_cut_short)
        return -1;
    has_been_cut_short = true;
    ssize_t written = __real_write(fd, bytes, count / 2);
    if (fault == FAULT_KILL_MIDWAY)
        raise(SIGKILL);
    return written;
}

int __wrap_fsync(int fd)
{
    struct stat status;
    enum fault fault = next_fault(fstat(fd, &status) == 0 && S_ISDIR(status.st_mode) ? 'd' : 's');
    if (fault == FAULT_KILL_MIDWAY)
        raise(SIGKILL);
    return fault == FAULT_KINDS ? __real_fsync(fd) : -1;
}

int __wrap_rename(const char *from, const char *to)
{
    enum fault fault = next_fault('r');
    if (fault == FAULT_KILL_MIDWAY && __real_rename(from, to) == 0)
        raise(SIGKILL);
    return fault == FAULT_KINDS ? __real_rename(from, to) : -1;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
