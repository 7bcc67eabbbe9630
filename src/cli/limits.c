#include "cli/limits.h"

#include "base/words.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NEWCOMER_NICENESS = 10, BATCH_NICENESS = 19 };

static char message[160];

static bool read_number(int *number, const struct options *options, enum option option, int least,
                        struct problems *problems)
{
    char what[NAME_SIZE];
    snprintf(what, sizeof what, "--%s", options_name(option));
    return !options->given[option] ||
           words_int(&(struct words){.problems = problems}, options->given[option], what,
                     (struct range){least, LIMITS_MOST}, number);
}

bool limits_read(struct limits *limits, const struct options *options, struct problems *problems)
{
    enum { TWO_PLACES_MIB = NEWCOMER_MIB + REGULAR_MIB };
    int disk_mib = OPEN_DISK_MIB;
    *limits = (struct limits){0};
    if (options->given[OPTION_OPEN])
        *limits = (struct limits){true, OPEN_CONNECTIONS, OPEN_SCRIPTS, {OPEN_NEW_GUESTS, 0}};
    bool fits = limits->is_open
                    ? options_lack(options, TAKES(OPTION_PLAYER),
                                   "one person's account; with --open everyone would be that guest",
                                   problems)
                    : options_lack(options, TAKES(OPTION_NEW_GUESTS) | TAKES(OPTION_DISK),
                                   "an arcade with --open", problems);
    bool is_read =
        fits && read_number(&limits->connections, options, OPTION_CONNECTIONS, 1, problems) &&
        read_number(&limits->scripts, options, OPTION_SCRIPTS, 1, problems) &&
        read_number(&limits->walk_ins.an_hour, options, OPTION_NEW_GUESTS, 0, problems) &&
        read_number(&disk_mib, options, OPTION_DISK, TWO_PLACES_MIB, problems);
    limits->walk_ins.places = disk_mib / TWO_PLACES_MIB;
    return is_read;
}

/* Newcomers get a sixth, but never the only one. The last twentieth is for invited guests. */
int limits_share(int total, enum tier tier)
{
    if (tier == TIER_NEWCOMER)
        return min_int((total + 5) / 6, total - 1);
    return tier == TIER_REGULAR ? total - total / 20 : total;
}

/* ncurses takes a window to be as large as the guest says, and fills memory to match. */
static void limit_memory(void)
{
    struct rlimit memory;
    rlim_t most = (rlim_t)WALK_IN_MEMORY_MIB << 20;
    if (!HAS_ADDRESS_SANITIZER && getrlimit(RLIMIT_DATA, &memory) == 0 && memory.rlim_cur > most)
        setrlimit(RLIMIT_DATA, &(struct rlimit){most, most});
}

/* Linux may share the processor by session first. sshd gives each guest one, which is theirs alone.
 */
static void give_way(int niceness)
{
    setpriority(PRIO_PROCESS, 0, niceness);
    int fd = getsid(0) == getpid() ? open("/proc/self/autogroup", O_WRONLY) : -1;
    if (fd >= 0) {
        dprintf(fd, "%d", niceness);
        close(fd);
    }
}

void limits_for_guest(enum tier tier)
{
    if (tier != TIER_INVITED)
        limit_memory();
    if (!isatty(STDOUT_FILENO))
        give_way(BATCH_NICENESS);
    else if (tier == TIER_NEWCOMER)
        give_way(NEWCOMER_NICENESS);
}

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
    give_way(BATCH_NICENESS);
    signal(SIGXCPU, give_up);
    signal(SIGALRM, give_up);
    alarm(GUEST_SCRIPT_MINUTES * 60);
}
