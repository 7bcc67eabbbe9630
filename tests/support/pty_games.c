#include "pty_games.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/resource.h>

const char *straight_cave(const char *title, int rows)
{
    return format("game flyer\nframes-per-row %d\nrow-points 1\ncave-points 0\nlife-points 0\n"
                  "map %s\n....#..............................#.... %d\nend\n",
                  TICKS_PER_ROW, title, rows);
}

static const char *flight(const char *name, const char *title, int rows)
{
    if (!count_files(name))
        write_file(name, straight_cave(title, rows));
    return format("overscan flyer " FAST " --levels %s", name);
}

const char *short_flight(void)
{
    return flight("short.txt", "Short Hop", SHORT_ROWS);
}

const char *long_flight(void)
{
    return flight("long.txt", "Long Haul", LONG_ROWS);
}

int shown_score(struct pty *pty)
{
    const char *label = strstr(pty_screen(pty), "SCORE ");
    return label ? (int)strtol(label + strlen("SCORE "), NULL, 10) : -1;
}

void await_flight(struct pty *pty)
{
    int before = max_int(shown_score(pty), 0);
    PTY_AWAIT(pty, shown_score(pty) > before);
}

struct pty *launch(struct pty *pty)
{
    PTY_AWAIT(pty, shown_score(pty) >= 0);
    PTY_TYPE_UNTIL(pty, " ", shown_score(pty) > 0);
    return pty;
}

void pause_game(struct pty *pty)
{
    PTY_TYPE_UNTIL(pty, PRESS_ESCAPE, pty_shows(pty, "PAUSED") && !pty_shows_stall(pty));
}

void press_and_confirm(struct pty *pty, const char *key)
{
    pty_type(pty, key);
    pty_await(pty, "y yes");
    pty_pass_time(150 * MILLISECOND);
    pty_type(pty, "y");
}

void fill_disk_at(const struct pty *pty, size_t file_bytes)
{
    struct rlimit limit = {file_bytes, RLIM_INFINITY};
    ck_assert(prlimit(pty->pid, RLIMIT_FSIZE, &limit, NULL) == 0);
}

void choose_row(struct pty *pty, const char *label)
{
    const char *chosen = format("▶ %s", label);
    pty_await(pty, label);
    PTY_AWAIT(pty, pty_shows(pty, "▶ "));
    for (int rows = 0; !pty_shows(pty, chosen); rows++) {
        ck_assert_int_lt(rows, STANDARD_ROWS);
        const char *was = format("%.24s", strstr(pty_screen(pty), "▶ "));
        pty_type(pty, PRESS_DOWN);
        PTY_AWAIT(pty, !pty_shows(pty, was) && pty_shows(pty, "▶ "));
    }
    pty_type(pty, PRESS_ENTER);
}

static const char *play_until_filed(const char *command, const char *pattern)
{
    int before = count_files(pattern);
    struct pty *pty = launch(pty_start(command));
    PTY_AWAIT(pty, count_files(pattern) > before || shown_score(pty) == SHORT_ROWS);
    pty_quit(pty);
    return last_file(pattern);
}

const char *set_a_score(void)
{
    return play_until_filed(short_flight(), DATA "/scores/*/*");
}

const char *leave_a_game(void)
{
    return play_until_filed(long_flight(), DATA "/unfinished/*");
}

int count_files(const char *pattern)
{
    glob_t found = {0};
    int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

const char *last_file(const char *pattern)
{
    glob_t found = {0};
    ck_assert_msg(glob(pattern, 0, NULL, &found) == 0, "there is no %s", pattern);
    const char *path = format("%s", found.gl_pathv[found.gl_pathc - 1]);
    globfree(&found);
    return path;
}

const char *must_run(const char *command)
{
    struct result result = shell("", command);
    ck_assert_msg(result.status == 0, "%.300s: status %d: %.1500s", command, result.status,
                  result.err);
    return result.out;
}

const char *replay(const char *path)
{
    return must_run(format("overscan run '%s'", path));
}
