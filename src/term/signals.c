#include "term/signals.h"

#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

static const int caught[] = {SIGHUP, SIGTERM, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
static volatile sig_atomic_t arrived[COUNT_OF(caught)];
static sigset_t while_waiting;

static void note_arrival(int signal_number)
{
    for (int i = 0; i < COUNT_OF(caught); i++)
        if (caught[i] == signal_number)
            arrived[i] = 1;
}

static void handle(int signal_number, void (*handler)(int), int blocking)
{
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, signal_number);
    sigaction(signal_number, &(struct sigaction){.sa_handler = handler}, NULL);
    sigprocmask(blocking, &one, NULL);
}

void signals_catch(void)
{
    sigemptyset(&while_waiting);
    for (int i = 0; i < COUNT_OF(caught); i++)
        handle(caught[i], note_arrival, SIG_BLOCK);
    /* A recording that can take no more must not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
}

bool signals_wait(int fd, nanos timeout)
{
    fd_set readable;
    FD_ZERO(&readable);
    if (fd >= 0)
        FD_SET(fd, &readable);
    struct timespec limit = {.tv_sec = (time_t)(timeout / SECOND),
                             .tv_nsec = (long)(timeout % SECOND)};
    return pselect(fd + 1, &readable, NULL, NULL, timeout == NEVER ? NULL : &limit,
                   &while_waiting) > 0;
}

int signals_take(void)
{
    for (int i = 0; i < COUNT_OF(caught); i++) {
        if (arrived[i]) {
            arrived[i] = 0;
            return caught[i];
        }
    }
    return 0;
}

void signals_stop(bool whole_job)
{
    handle(SIGCONT, SIG_DFL, SIG_UNBLOCK);
    handle(SIGTSTP, SIG_DFL, SIG_UNBLOCK);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    signals_catch();
}

void signals_die_of(int signal_number)
{
    handle(signal_number, SIG_DFL, SIG_UNBLOCK);
    raise(signal_number);
}
