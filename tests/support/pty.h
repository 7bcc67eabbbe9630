/*
 * Runs a command on a pty, as a foreground job, and reads its screen through an emulator. Tests
 * wait for a condition, never for a time; one that does not come fails with the screen. While any
 * pty is waited on, all of them are served. A game that pauses itself because the machine stalled
 * is told to go on.
 */
#ifndef TESTS_PTY_H
#define TESTS_PTY_H

#include "pty_emulator.h"
#include "support.h"

#include <sys/types.h>
#include <termios.h>

#define PRESS_UP "\033[A"
#define PRESS_DOWN "\033[B"
#define PRESS_RIGHT "\033[C"
#define PRESS_LEFT "\033[D"
#define PRESS_ENTER "\r"
#define PRESS_ESCAPE "\033[27u" /* unlike a bare ESC, it cannot join the bytes that follow */
#define LOSE_FOCUS "\033[O"

enum job { JOB_RUNNING, JOB_STOPPED, JOB_ENDED };

struct pty {
    struct emulator emulator;
    bool withholds_answers; /* as a stalled link does; they are sent once this is cleared */
    bool keeps_stalls;      /* leave a game paused that has paused itself */
    pid_t pid;              /* of the command, and of its process group */
    enum job job;
    int status; /* once it has ended: as the shell's $? */

    int master, slave, reports;
    struct termios found;
    nanos stall_dismissed;
};

/* The command is a line of sh that may start with VARIABLE=VALUE. TERM is xterm-256color. */
struct pty *pty_start(const char *command);
struct pty *pty_start_as(struct pose pose, const char *command);

void pty_type(struct pty *pty, const char *bytes);
void pty_resize(struct pty *pty, int columns, int rows);
void pty_signal(struct pty *pty, int signal_number);

/* Closes the line, as when a window is closed. A shell would pass SIGHUP on: use pty_signal. */
void pty_hang_up(struct pty *pty);

/* The output is every byte so far. Both are valid until the next wait. */
const char *pty_screen(struct pty *pty);
const char *pty_output(struct pty *pty);
bool pty_shows(struct pty *pty, const char *text);
bool pty_shows_stall(struct pty *pty);

#define PTY_AWAIT(pty, condition)                 \
    for (nanos since_ = pty_now(); !(condition);) \
    pty_keep_waiting((pty), since_, #condition, __FILE__, __LINE__)
#define pty_await(pty, text) PTY_AWAIT(pty, pty_shows((pty), (text)))
#define pty_await_gone(pty, text) PTY_AWAIT(pty, !pty_shows((pty), (text)))

/* Types the keys again every so often, for when a self-made pause may swallow them. */
#define PTY_TYPE_UNTIL(pty, keys, condition)                                                  \
    for (nanos since_ = pty_now(), typed_ = 0; pty_retype(pty, keys, &typed_), !(condition);) \
    pty_keep_waiting((pty), since_, #condition, __FILE__, __LINE__)

/* For showing that nothing happens. */
void pty_pass_time(nanos time);

/* Waits for the command to end, and returns its status. */
int pty_finish(struct pty *pty);

/* The line settings and the terminal's modes. */
void pty_assert_as_found(struct pty *pty);

/* Presses q until the program ends, with status 0 and the terminal as it was found. */
void pty_quit(struct pty *pty);

/* For the macros. */
nanos pty_now(void);
void pty_keep_waiting(struct pty *pty, nanos since, const char *wanted, const char *file, int line);
void pty_retype(struct pty *pty, const char *keys, nanos *typed);

#endif
