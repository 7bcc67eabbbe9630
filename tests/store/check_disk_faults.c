/* A disk that fails, and a process that dies, at each point in a game's life. */
#include "support/faulty_disk.h"
#include "support/pty_games.h"

#include <signal.h>

enum { ROWS_PER_SECOND = FAST_TICKS_PER_SECOND / TICKS_PER_ROW, ROWS = 2 * ROWS_PER_SECOND };
enum { POINTS = 24 }; /* more than such a game makes calls, as the last test sees */

struct trial {
    struct pty *pty;
    int score_seen;
};

static struct pty *start(const char *variables, int folder)
{
    if (!count_files("cave.txt"))
        write_file("cave.txt", straight_cave("Cave", ROWS));
    return pty_start(format("%s " FAULTY_OVERSCAN " flyer --auto " FAST
                            " --levels cave.txt --data data%d",
                            variables, folder));
}

static bool all_have_ended(struct trial *trials)
{
    bool all = true;
    for (struct trial *trial = trials; trial < trials + POINTS; trial++) {
        trial->score_seen = max_int(trial->score_seen, shown_score(trial->pty));
        all &= trial->pty->job == JOB_ENDED || pty_shows(trial->pty, "YOU WON");
    }
    return all;
}

static void run_trials(struct trial *trials, enum fault fault)
{
    for (int i = 0; i < POINTS; i++)
        trials[i] = (struct trial){start(format("DISK_FAULT='%d %d'", fault, i), i), 0};
    struct pty *bystander = pty_start("cat");
    PTY_AWAIT(bystander, all_have_ended(trials));
}

static bool is_in_its_table_once(int folder)
{
    if (!count_files(format("data%d/scores/*/*", folder)))
        return false;
    ck_assert_int_eq(count_files(format("data%d/un*/*", folder)), 0);
    ck_assert_contains(must_run(format("overscan scores --verify --data data%d", folder)),
                       "1 of 1 scores verified");
    return true;
}

/* Its report, or NULL if there is no game to resume. */
static const char *resumable(int folder)
{
    const char *pattern = format("data%d/unfinished/*", folder);
    ck_assert_int_le(count_files(pattern), 1);
    return count_files(pattern) ? replay(last_file(pattern)) : NULL;
}

START_TEST(after_a_kill_the_game_is_in_its_table_or_resumes_within_a_second)
{
    struct trial trials[POINTS];
    run_trials(trials, _i);
    for (int i = 0; i < POINTS; i++) {
        pty_signal(trials[i].pty, SIGKILL);
        const char *report = resumable(i);
        if (!is_in_its_table_once(i))
            ck_assert_int_ge(report ? report_int(report, "score") : 0,
                             trials[i].score_seen - ROWS_PER_SECOND);
    }
}
END_TEST

START_TEST(a_disk_that_recovers_loses_nothing)
{
    struct trial trials[POINTS];
    run_trials(trials, FAULT_FOR_A_WHILE);
    int told = 0;
    for (int i = 0; i < POINTS; i++) {
        struct pty *pty = trials[i].pty;
        for (nanos since = pty_now();
             !pty_shows(pty, "Place 1 of 1 in the AUTO table") && pty_now() - since < 3 * SECOND;)
            pty_pass_time(MILLISECOND);
        pty_quit(pty);
        /* Only a failed sync of the file itself is not tried again, and then the game is whole. */
        if (!is_in_its_table_once(i))
            ck_assert_str_eq(report_text(resumable(i), "status"), "won");
        ck_assert(!resumable(i) || pty_shows(pty, "Not saved"));
        told += pty_shows(pty, "Not saved");
    }
    ck_assert_int_le(told, 2);
}
END_TEST

START_TEST(a_disk_that_stays_broken_is_reported)
{
    struct trial trials[POINTS];
    run_trials(trials, FAULT_FOR_GOOD);
    for (int i = 0; i < POINTS; i++) {
        bool announced = pty_shows(trials[i].pty, "Place 1 of");
        pty_quit(trials[i].pty);
        ck_assert(announced ? is_in_its_table_once(i) : pty_shows(trials[i].pty, "Not saved"));
        ck_assert(!announced || i > POINTS / 2);
    }
}
END_TEST

START_TEST(a_score_is_announced_only_when_it_and_its_name_are_on_the_disk)
{
    struct pty *pty = start("DISK_LOG=log", 0);
    pty_await(pty, "Place 1 of 1 in the AUTO table");
    const char *calls = read_file("log");
    const char *last_write = strrchr(calls, 'w');
    ck_assert_msg(strpbrk(calls, "sd") > last_write, "a sync in mid-game: %s", calls);
    ck_assert(strchr(last_write, 's') < strchr(last_write, 'r'));
    ck_assert(strchr(strrchr(calls, 'r'), 'd'));
    ck_assert_uint_le(strlen(calls), POINTS);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("disk faults");
    tcase_add_loop_test(tests, after_a_kill_the_game_is_in_its_table_or_resumes_within_a_second,
                        FAULT_KILL, FAULT_KINDS);
    tcase_add_test(tests, a_disk_that_recovers_loses_nothing);
    tcase_add_test(tests, a_disk_that_stays_broken_is_reported);
    tcase_add_test(tests, a_score_is_announced_only_when_it_and_its_name_are_on_the_disk);
    return suite_run();
}
