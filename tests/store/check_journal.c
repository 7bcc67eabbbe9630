/* Recordings of live play, and resuming them. */
#include "games/catalog.h"
#include "support/pty_games.h"

#include <signal.h>
#include <stdlib.h>

START_TEST(a_game_with_pauses_resizes_and_auto_replays_after_its_pack_is_gone)
{
    const char *game = catalog_names[_i];
    must_run(
        format("sed 's/^map /lives 99\\nmap /' " SOURCE_FOLDER "/levels/%s.txt >own.txt", game));
    struct pty *pty = pty_start(format("overscan %s --levels own.txt --record copy.txt", game));
    pty_await(pty, "SCORE");
    PTY_TYPE_UNTIL(pty, " " PRESS_LEFT, count_files(DATA "/unfinished/*"));
    press_and_confirm(pty, "\t");
    PTY_AWAIT(pty, pty_shows(pty, "AUTO") && !pty_shows(pty, "y yes"));
    pause_game(pty);
    size_t before_resize = strlen(pty_output(pty));
    pty_resize(pty, 100, 30);
    PTY_AWAIT(pty, strstr(pty_output(pty) + before_resize, "PAUSED"));
    write_file("own.txt", "edited\n");
    PTY_TYPE_UNTIL(pty, PRESS_ENTER "\t" PRESS_RIGHT,
                   pty_shows(pty, "SCORE") && !pty_shows(pty, "AUTO"));
    pause_game(pty);
    pty_quit(pty);
    must_run("rm own.txt");

    const char *stored = last_file(DATA "/unfinished/*");
    const char *recording = read_file(stored);
    ck_assert_str_eq(recording, read_file("copy.txt"));
    ck_assert(strstr(recording, "\npiloted\n") && !strstr(recording, " auto\n"));
    const char *ending = format("expect hash %s\n", report_text(replay(stored), "hash"));
    ck_assert_str_eq(recording + strlen(recording) - strlen(ending), ending);
}
END_TEST

enum { CUT_GAMES = 50, CUT_BATCHES = 2, MOST_ROWS_BEFORE_CUT = 100 };
enum cut { CUT_BY_KILL, CUT_BY_HANG_UP, CUT_BY_SILENT_HANG_UP, CUT_KINDS };

struct cut_game {
    struct pty *pty;
    enum cut cut;
    int at_score; /* planned, and then as it was seen; -1 is before the first screen */
    bool done;
};

/* Returns whether all have been cut off. */
static bool cut_those_due(struct cut_game *games)
{
    bool all = true;
    for (struct cut_game *game = games; game < games + CUT_GAMES; game++) {
        int score = game->done ? 0 : shown_score(game->pty);
        if (!game->done && score >= game->at_score) {
            if (game->cut != CUT_BY_KILL)
                pty_hang_up(game->pty);
            if (game->cut != CUT_BY_SILENT_HANG_UP)
                pty_signal(game->pty, game->cut == CUT_BY_KILL ? SIGKILL : SIGHUP);
            game->at_score = score;
            game->done = true;
        }
        all &= game->done;
    }
    return all;
}

static void check_resume(struct pty *pty, int score_seen)
{
    enum { ROWS_PER_SECOND = FAST_TICKS_PER_SECOND / TICKS_PER_ROW };
    PTY_AWAIT(pty, pty_shows(pty, "as you left it") && shown_score(pty) >= 0);
    ck_assert_msg(!pty_shows(pty, "Any key"), "%s", pty_screen(pty));
    if (pty_shows(pty, "Earlier")) /* it was cut off before its first tick */
        ck_assert_int_le(score_seen, 0);
    ck_assert_int_ge(shown_score(pty), score_seen - ROWS_PER_SECOND);
    pty_quit(pty);
}

START_TEST(a_kill_or_a_hang_up_at_any_moment_loses_under_a_second_and_damages_nothing)
{
    set_a_score();
    write_file("long.txt", straight_cave("Earlier", LONG_ROWS));
    leave_a_game();
    write_file("long.txt", straight_cave("Cut Off", LONG_ROWS));
    must_run(format("for i in $(seq 0 %d); do cp -r " DATA " data$i; done", CUT_GAMES - 1));

    struct cut_game games[CUT_GAMES];
    for (int i = 0; i < CUT_GAMES; i++) {
        int moment =
            (int)(rng_scramble((uint64_t)_i * CUT_GAMES + (uint64_t)i) % MOST_ROWS_BEFORE_CUT);
        games[i] =
            (struct cut_game){.pty = pty_start(format("%s --auto --data data%d", long_flight(), i)),
                              .cut = i % CUT_KINDS,
                              .at_score = i < CUT_KINDS ? -1 : moment};
    }
    struct pty *bystander = pty_start("cat");
    PTY_AWAIT(bystander, cut_those_due(games));
    for (int i = 0; i < CUT_GAMES; i++) {
        pty_finish(games[i].pty);
        games[i].pty = pty_start(format("overscan resume --data data%d", i));
    }
    for (int i = 0; i < CUT_GAMES; i++)
        check_resume(games[i].pty, games[i].at_score);
    must_run("for copy in data*; do ! diff -r " DATA
             " $copy | grep -v \"^Only in $copy/unfinished\""
             " >&2 || exit; done");
}
END_TEST

START_TEST(a_cut_off_last_line_is_dropped_and_the_game_goes_on_in_the_same_file)
{
    const char *path = leave_a_game();
    const char *whole = read_file(path);
    write_file(path, format("%s500 le", whole));
    struct pty *pty = pty_start("overscan resume");
    pty_await(pty, "as you left it");
    pty_type(pty, " ");
    PTY_AWAIT(pty, !strstr(read_file(path), "500 le"));
    await_flight(pty);
    pty_quit(pty);
    ck_assert(strncmp(read_file(path), whole, strlen(whole)) == 0);
    ck_assert_int_gt(report_int(replay(path), "ticks"), report_int(run_script(whole), "ticks"));
}
END_TEST

START_TEST(damage_elsewhere_names_its_line_and_the_file_is_left_as_it_is)
{
    static const char *const edits[] = {"s/ fire$/ frie/", "s/ fire$/ fire left/"};
    const char *path = leave_a_game();
    long line = strtol(must_run(format("grep -n ' fire$' %s", path)), NULL, 10);
    must_run(format("sed -i '%s' %s", edits[_i], path));
    const char *damaged = read_file(path);
    struct pty *pty = pty_start("overscan resume");
    ck_assert_int_eq(pty_finish(pty), 2);
    /* A line that still reads is caught by the hash after it. */
    ck_assert_contains(pty_output(pty), format("%s:%ld: ", path, line + _i));
    ck_assert_str_eq(read_file(path), damaged);
}
END_TEST

START_TEST(a_damaged_game_is_reported_and_does_not_hide_an_older_one)
{
    leave_a_game();
    write_file(DATA "/unfinished/damaged.txt", "garbage\n");
    struct pty *pty = pty_start("overscan resume");
    pty_await(pty, "garbage");
    pty_type(pty, " ");
    pty_await(pty, "as you left it");
    pty_quit(pty);
    ck_assert_str_eq(read_file(DATA "/unfinished/damaged.txt"), "garbage\n");
}
END_TEST

START_TEST(a_paused_game_can_be_taken_over_and_then_only_one_side_goes_on)
{
    struct pty *first = launch(pty_start(long_flight()));
    pause_game(first);
    struct pty *second = pty_start("overscan resume");
    pty_await(second, "as you left it");
    pty_type(second, " ");
    await_flight(second);
    pause_game(second);
    pty_type(first, " ");
    pty_await(first, "resumed somewhere else");
    pty_type(second, " ");
    PTY_AWAIT(second, pty_shows(second, "GO IN"));
    pty_quit(first);
    pty_quit(second);
    replay(last_file(DATA "/unfinished/*"));
}
END_TEST

START_TEST(a_game_that_was_given_up_elsewhere_does_not_go_on)
{
    struct pty *first = launch(pty_start(long_flight()));
    pause_game(first);
    struct pty *second = pty_start("overscan resume");
    pty_await(second, "as you left it");
    press_and_confirm(second, "r");
    PTY_AWAIT(second, count_files(DATA "/unranked/*"));
    pty_quit(second);
    pty_type(first, " ");
    pty_await(first, "resumed somewhere else");
}
END_TEST

START_TEST(record_overwrites_nothing_unasked)
{
    write_file("precious.txt", "keep me\n");
    struct pty *pty = pty_start(format("%s --record precious.txt", long_flight()));
    ck_assert_int_eq(pty_finish(pty), 2);
    ck_assert_contains(pty_output(pty), "--force");
    ck_assert_str_eq(read_file("precious.txt"), "keep me\n");
    pty_quit(launch(pty_start(format("%s --record precious.txt --force", long_flight()))));
    ck_assert_int_gt(report_int(replay("precious.txt"), "score"), 0);
}
END_TEST

START_TEST(no_recording_of_a_local_player_is_deleted_however_large_or_old)
{
    must_run("mkdir -p " DATA "/unranked && truncate -s 100M " DATA "/unranked/1999.txt");
    leave_a_game();
    struct pty *pty = launch(pty_start(long_flight()));
    pause_game(pty);
    press_and_confirm(pty, "r");
    PTY_AWAIT(pty, shown_score(pty) == 0);
    pty_quit(launch(pty));
    ck_assert_int_eq(count_files(DATA "/unranked/*"), 2);
    ck_assert_int_eq(count_files(DATA "/unfinished/*"), 2);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("recordings on disk");
    tcase_add_loop_test(tests, a_game_with_pauses_resizes_and_auto_replays_after_its_pack_is_gone,
                        0, GAME_COUNT);
    tcase_add_loop_test(tests,
                        a_kill_or_a_hang_up_at_any_moment_loses_under_a_second_and_damages_nothing,
                        0, CUT_BATCHES);
    tcase_add_test(tests, a_cut_off_last_line_is_dropped_and_the_game_goes_on_in_the_same_file);
    tcase_add_loop_test(tests, damage_elsewhere_names_its_line_and_the_file_is_left_as_it_is, 0, 2);
    tcase_add_test(tests, a_damaged_game_is_reported_and_does_not_hide_an_older_one);
    tcase_add_test(tests, a_paused_game_can_be_taken_over_and_then_only_one_side_goes_on);
    tcase_add_test(tests, a_game_that_was_given_up_elsewhere_does_not_go_on);
    tcase_add_test(tests, record_overwrites_nothing_unasked);
    tcase_add_test(tests, no_recording_of_a_local_player_is_deleted_however_large_or_old);
    return suite_run();
}
