#include "cli/limits.h"

#include "base/base.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static char message[160];

static void give_up(int signal_number)
{
    (void)signal_number;
    fcntl(STDERR_FILENO, F_SETFL, O_NONBLOCK); /* a guest who is not reading must not keep us */
    ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written;
    _exit(OUTCOME_ERROR);
}

/* A lower limit of the host's own stands. */
static int limit_cpu(void)
{
    struct rlimit cpu;
    if (getrlimit(RLIMIT_CPU, &cpu) == 0 && cpu.rlim_cur <= GUEST_SCRIPT_CPU_SECONDS)
        return (int)cpu.rlim_cur;
    setrlimit(RLIMIT_CPU, &(struct rlimit){GUEST_SCRIPT_CPU_SECONDS, GUEST_SCRIPT_CPU_SECONDS + 1});
    return GUEST_SCRIPT_CPU_SECONDS;
}

void limits_for_guest_script(void)
{
    snprintf(message, sizeof message,
             "overscan: stopped; a guest's script may use %d s of CPU and last %d minutes\n",
             limit_cpu(), GUEST_SCRIPT_MINUTES);
    signal(SIGXCPU, give_up);
    signal(SIGALRM, give_up);
    alarm(GUEST_SCRIPT_MINUTES * 60);
}
