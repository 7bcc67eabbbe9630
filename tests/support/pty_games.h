/* Small games for the tests on a pty, and what they leave on disk. */
#ifndef TESTS_PTY_GAMES_H
#define TESTS_PTY_GAMES_H

#include "pty.h"

/* From the test's folder, which is its HOME. */
#define DATA ".local/share/overscan"
#define SETTINGS_FILE ".config/overscan/config"

#define FAST "--speed 400"
enum { FAST_TICKS_PER_SECOND = 240, TICKS_PER_ROW = 4, SHORT_ROWS = 7, LONG_ROWS = 400000 };

/* A pack of one straight cave, which needs no steering and gives a point for each row. */
const char *straight_cave(const char *title, int rows);

/* Each writes a cave to a file and returns the command that flies it, fast. */
const char *short_flight(void);
const char *long_flight(void);

/* Presses fire, and returns once the cave has moved. */
struct pty *launch(struct pty *pty);

/* The score that Auto Flight shows, or -1 on any other screen. */
int shown_score(struct pty *pty);
void await_flight(struct pty *pty);

void pause_game(struct pty *pty);

/* For a key that asks before it acts. */
void press_and_confirm(struct pty *pty, const char *key);

/* From now on the program can make no file larger than this. */
void fill_disk_at(const struct pty *pty, size_t file_bytes);

/* In a menu or a list: moves down to the row that starts with the label, and presses Enter. */
void choose_row(struct pty *pty, const char *label);

/* Plays the short flight into the table of the usual data folder, and returns the entry. */
const char *set_a_score(void);

/* Leaves a long flight unfinished there, and returns its recording. */
const char *leave_a_game(void);

/* These take a pattern of glob(3). The last file is by name, and there must be one. */
int count_files(const char *pattern);
const char *last_file(const char *pattern);

/* The report of a recording, which must replay with every hash matching. */
const char *replay(const char *path);

/* Runs a line of sh that must succeed, and returns its output. */
const char *must_run(const char *command);

#endif
