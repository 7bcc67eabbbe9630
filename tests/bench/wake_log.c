/*
 * Preloaded into a game. For each wait that reached its deadline, it writes to $WAKE_LOG the
 * deadline and how long after it the game began its next wait, both in seconds.
 */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <time.h>

typedef int waiter(int, fd_set *, fd_set *, fd_set *, const struct timespec *, const sigset_t *);

static double seconds_in(const struct timespec *time)
{
    return (double)time->tv_sec + (double)time->tv_nsec / 1e9;
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return seconds_in(&time);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
int pselect(int count, fd_set *readable, fd_set *writable, fd_set *failed,
            const struct timespec *timeout, const sigset_t *signals)
{
    static waiter *real;
    static FILE *log;
    static double reached;
    if (!real) {
        real = (waiter *)dlsym(RTLD_NEXT, "pselect");
        log = fopen(getenv("WAKE_LOG"), "w");
    }
    double began = now();
    if (reached)
        fprintf(log, "%f %f\n", reached, began - reached);
    int ready = real(count, readable, writable, failed, timeout, signals);
    double deadline = timeout ? began + seconds_in(timeout) : 0;
    reached = now() >= deadline ? deadline : 0;
    return ready;
}
