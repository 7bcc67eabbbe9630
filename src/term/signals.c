#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

/* The first few ask the program to quit. */
static const int caught[] = {SIGHUP, SIGTERM, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
enum { QUITTING_SIGNALS = 4, PATIENCE_SECONDS = 1 };

static volatile sig_atomic_t arrived[COUNT_OF(caught)];
static volatile sig_atomic_t is_quitting, has_cut_output;
static sigset_t while_waiting;
static struct termios line_as_found;

static void note_arrival(int signal_number)
{
    for (int i = 0; i < COUNT_OF(caught); i++) {
        if (caught[i] != signal_number)
            continue;
        arrived[i] = 1;
        if (i < QUITTING_SIGNALS && !is_quitting) {
            is_quitting = 1;
            alarm(PATIENCE_SECONDS);
        }
    }
}

/* ncurses would try a blocked write for ever, so the write is given somewhere else to go. */
static void cut_blocked_output(int signal_number)
{
    (void)signal_number;
    int saved_error = errno;
    if (poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, 0) > 0) {
        alarm(PATIENCE_SECONDS);
    } else {
        tcsetattr(STDOUT_FILENO, TCSANOW, &line_as_found);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        has_cut_output = 1;
    }
    errno = saved_error;
}

bool signals_have_cut_output(void)
{
    return has_cut_output;
}

static void handle(int signal_number, void (*handler)(int), int blocking)
{
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, signal_number);
    sigaction(signal_number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
              NULL);
    sigprocmask(blocking, &one, NULL);
}

void signals_catch(void)
{
    sigemptyset(&while_waiting);
    tcgetattr(STDOUT_FILENO, &line_as_found);
    handle(SIGALRM, cut_blocked_output, SIG_UNBLOCK);
    for (int i = 0; i < COUNT_OF(caught); i++)
        handle(caught[i], note_arrival, i < QUITTING_SIGNALS ? SIG_UNBLOCK : SIG_BLOCK);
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
