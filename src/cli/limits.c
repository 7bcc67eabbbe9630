#include "cli/limits.h"

#include "core/base.h"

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

void limits_for_guest_script(void)
{
    snprintf(message, sizeof message,
             "overscan: stopped; a guest's script may use %d seconds of CPU and last %d minutes\n",
             GUEST_SCRIPT_CPU_SECONDS, GUEST_SCRIPT_MINUTES);
    signal(SIGXCPU, give_up);
    signal(SIGALRM, give_up);
    setrlimit(RLIMIT_CPU, &(struct rlimit){GUEST_SCRIPT_CPU_SECONDS, GUEST_SCRIPT_CPU_SECONDS + 1});
    alarm(GUEST_SCRIPT_MINUTES * 60);
}
