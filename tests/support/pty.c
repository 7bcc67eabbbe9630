#include "pty.h"

#include "timing/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define HANG_TIME (60 * SECOND)
#define RETYPE_TIME (3 * SECOND)
#define QUIT_INTERVAL (100 * MILLISECOND)

enum { MISSED_SIGNAL_MILLISECONDS = 100 };
enum { MOST_PTYS = 128, MOST_FDS = 1024, POLL_MILLISECONDS = 10, SIGNALLED = 128, NOT_RUN = 127 };

static struct pty ptys[MOST_PTYS];
static int pty_count;

nanos pty_now(void)
{
    return clock_now();
}

static void become_job(const char *command)
{
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (int signal_number = 1; signal_number < NSIG; signal_number++)
        signal(signal_number, SIG_DFL);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    unsetenv("LC_ALL");
    unsetenv("LC_CTYPE");
    execl("/bin/sh", "sh", "-c", format("exec env %s", command), (char *)NULL);
    _exit(NOT_RUN);
}

static void report(int reports, int value)
{
    if (write(reports, &value, sizeof value) < 0)
        _exit(EXIT_FAILURE);
}

/* A job sees its line close and leaves by itself, which lets ASan look for leaks; ssh does not. */
static void see_job_out(pid_t job)
{
    enum { PATIENCE = 50 };
    for (int waits = 0; waitpid(job, NULL, WNOHANG) == 0; waits++) {
        if (waits == PATIENCE)
            kill(-job, SIGKILL);
        poll(NULL, 0, MISSED_SIGNAL_MILLISECONDS);
    }
}

static void only_wake(int signal_number)
{
    (void)signal_number;
}

/*
 * Stands in for the shell, without which Ctrl-Z would stop nothing. It reports the job's id and
 * then each change of its status, and stays until the test ends, as the line dies with it.
 */
static void lead_session(const char *line, int reports, const char *command)
{
    for (int fd = 0; fd < MOST_FDS; fd++)
        if (fd != reports)
            close(fd);
    setsid();
    int slave = open(line, O_RDWR);
    ioctl(slave, TIOCSCTTY, 0);
    dup2(slave, STDOUT_FILENO);
    dup2(slave, STDERR_FILENO);
    signal(SIGHUP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    pid_t job = fork();
    if (job == 0)
        become_job(command);
    setpgid(job, job);
    report(reports, job);
    signal(SIGCHLD, only_wake);
    do {
        for (int status; waitpid(job, &status, WNOHANG | WUNTRACED | WCONTINUED) == job;)
            report(reports, status);
    } while (poll(&(struct pollfd){.fd = reports}, 1, MISSED_SIGNAL_MILLISECONDS) < 1);
    see_job_out(job);
    _exit(EXIT_SUCCESS);
}

static void set_size(const struct pty *pty)
{
    struct winsize size = {.ws_col = (unsigned short)pty->emulator.pose.columns,
                           .ws_row = (unsigned short)pty->emulator.pose.rows};
    ck_assert(ioctl(pty->master, TIOCSWINSZ, &size) == 0);
}

struct pty *pty_start_as(struct pose pose, const char *command)
{
    ck_assert(pty_count < MOST_PTYS);
    struct pty *pty = &ptys[pty_count++];
    emulator_open(&pty->emulator, pose);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
    ck_assert(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    const char *line = ptsname(pty->master);
    pty->slave = open(line, O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert(tcgetattr(pty->slave, &pty->found) == 0);
    set_size(pty);

    int ends[2];
    ck_assert(pipe2(ends, O_CLOEXEC) == 0);
    if (fork() == 0)
        lead_session(line, ends[1], command);
    close(ends[1]);
    pty->reports = ends[0];
    ck_assert(read(pty->reports, &pty->pid, sizeof pty->pid) == sizeof pty->pid);
    fcntl(pty->reports, F_SETFL, O_NONBLOCK);
    return pty;
}

struct pty *pty_start(const char *command)
{
    return pty_start_as((struct pose){0}, command);
}

static void read_reports(struct pty *pty)
{
    for (int status; read(pty->reports, &status, sizeof status) == sizeof status;) {
        pty->job = WIFSTOPPED(status)     ? JOB_STOPPED
                   : WIFCONTINUED(status) ? JOB_RUNNING
                                          : JOB_ENDED;
        pty->status = WIFSIGNALED(status) ? SIGNALLED + WTERMSIG(status) : WEXITSTATUS(status);
    }
}

/* The reports are read first, so that all that was written before an end has been seen by then. */
static void serve(struct pty *pty)
{
    char bytes[BUFSIZ];
    read_reports(pty);
    for (ssize_t count; (count = read(pty->master, bytes, sizeof bytes)) > 0;)
        emulator_feed(&pty->emulator, bytes, (size_t)count);
    if (!pty->withholds_answers && pty->job != JOB_ENDED)
        text_flush(&pty->emulator.answers, pty->master);
}

static void serve_all(void)
{
    struct pollfd watched[2 * MOST_PTYS];
    nfds_t count = 0;
    for (int i = 0; i < pty_count; i++) {
        if (ptys[i].job != JOB_ENDED) {
            watched[count++] = (struct pollfd){.fd = ptys[i].master, .events = POLLIN};
            watched[count++] = (struct pollfd){.fd = ptys[i].reports, .events = POLLIN};
        }
    }
    poll(watched, count, POLL_MILLISECONDS);
    for (int i = 0; i < pty_count; i++)
        if (ptys[i].job != JOB_ENDED)
            serve(&ptys[i]);
}

void pty_pass_time(nanos time)
{
    for (nanos end = pty_now() + time; pty_now() < end;)
        serve_all();
}

bool pty_shows_stall(struct pty *pty)
{
    const char *screen = pty_screen(pty);
    return strstr(screen, "The game was held up.") || strstr(screen, "The link stalled.");
}

static void dismiss_stall(struct pty *pty)
{
    if (pty->master >= 0 && pty_shows_stall(pty))
        pty_retype(pty, PRESS_ENTER, &pty->stall_dismissed);
    else
        pty->stall_dismissed = 0;
}

void pty_keep_waiting(struct pty *pty, nanos since, const char *wanted, const char *file, int line)
{
    if (pty->job == JOB_ENDED || pty_now() - since > HANG_TIME) {
        fprintf(stderr, "%s:%d: the screen was:\n%s", file, line, pty_screen(pty));
        if (pty->job == JOB_ENDED)
            ck_abort_msg("%s:%d: it ended with %d before %s", file, line, pty->status, wanted);
        pty_signal(pty, SIGKILL);
        ck_abort_msg("%s:%d: never %s", file, line, wanted);
    }
    if (!pty->keeps_stalls)
        dismiss_stall(pty);
    serve_all();
}

void pty_type(struct pty *pty, const char *bytes)
{
    for (size_t left = strlen(bytes); left && pty->job != JOB_ENDED;) {
        ssize_t count = write(pty->master, bytes, left);
        if (count < 0) {
            serve_all();
        } else {
            bytes += count;
            left -= (size_t)count;
        }
    }
}

void pty_retype(struct pty *pty, const char *keys, nanos *typed)
{
    if (*typed && pty_now() - *typed < RETYPE_TIME)
        return;
    pty_type(pty, keys);
    *typed = pty_now();
}

void pty_resize(struct pty *pty, int columns, int rows)
{
    emulator_resize(&pty->emulator, columns, rows);
    set_size(pty);
}

void pty_signal(struct pty *pty, int signal_number)
{
    if (pty->job != JOB_ENDED)
        kill(-pty->pid, signal_number);
}

void pty_hang_up(struct pty *pty)
{
    close(pty->master);
    pty->master = -1;
}

const char *pty_screen(struct pty *pty)
{
    return emulator_screen(&pty->emulator);
}

const char *pty_output(struct pty *pty)
{
    return text_string(&pty->emulator.received);
}

bool pty_shows(struct pty *pty, const char *text)
{
    return strstr(pty_screen(pty), text);
}

int pty_finish(struct pty *pty)
{
    PTY_AWAIT(pty, pty->job == JOB_ENDED);
    return pty->status;
}

void pty_assert_as_found(struct pty *pty)
{
    struct termios now;
    const struct termios *found = &pty->found;
    ck_assert(tcgetattr(pty->slave, &now) == 0);
    ck_assert_msg(now.c_iflag == found->c_iflag && now.c_oflag == found->c_oflag &&
                      now.c_cflag == found->c_cflag && now.c_lflag == found->c_lflag &&
                      memcmp(now.c_cc, found->c_cc, sizeof now.c_cc) == 0,
                  "the line settings were left changed");
    const char *changed = emulator_left_changed(&pty->emulator);
    ck_assert_msg(!changed, "left changed: %s", changed);
}

void pty_quit(struct pty *pty)
{
    for (nanos since = pty_now(), typed = 0; pty->job != JOB_ENDED;) {
        if (pty_now() - typed > QUIT_INTERVAL) {
            pty_type(pty, "q");
            typed = pty_now();
        }
        pty_keep_waiting(pty, since, "quit", __FILE__, __LINE__);
    }
    ck_assert_msg(pty->status == 0, "it quit with %d: %.1500s", pty->status, pty_screen(pty));
    pty_assert_as_found(pty);
}
