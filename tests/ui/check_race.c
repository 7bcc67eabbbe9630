/* Races between terminals on one data folder, and between guests behind a real sshd. */
#include "support/pty_games.h"
#include "support/sshd.h"

#include <signal.h>

static const char *const names[] = {"Ann", "Bob", "Cy", "Dee", "Eve"};

/* Each has settings of their own, and so a name. */
static struct pty *start_as(int player, const char *arguments)
{
    must_run(format("mkdir -p %d/overscan && echo name %s >%d/overscan/config", player,
                    names[player], player));
    return pty_start(format("XDG_CONFIG_HOME=$HOME/%d overscan %s", player, arguments));
}

/* Nobody need steer, and only diving earns more than a point a row. */
static struct pty *enter(int player, int rows)
{
    must_run("mkdir -p " DATA "/levels");
    if (!count_files(DATA "/levels/run.txt"))
        write_file(DATA "/levels/run.txt", straight_cave("Run", rows));
    struct pty *pty = start_as(player, "race flyer --levels run " FAST);
    PTY_AWAIT(pty, pty_shows(pty, "Esc leave") || pty_shows(pty, "READY"));
    return pty;
}

static const char *row_of(struct pty *pty, const char *text)
{
    const char *found = NULL;
    for (int place = 1; place <= 4 && !found; place++)
        found = strstr(pty_screen(pty), format("%d  %s    ", place, text));
    ck_assert_msg(found, "no result for %s", text);
    return format("%.50s", found);
}

START_TEST(two_race_on_one_seed_and_share_a_result)
{
    struct pty *ann = enter(0, 150);
    pty_type(ann, PRESS_ENTER); /* alone, this does nothing */
    struct pty *bob = start_as(1, "");
    struct pty *cy = start_as(2, "");
    pty_await(bob, "Waiting to race: Ann");
    pty_await(cy, "Also here: Bob");
    choose_row(bob, "Race");
    choose_row(bob, "Auto Flight, pack run, speed 400%");
    pty_await(ann, "2  Bob");
    pty_await(bob, "Enter start");
    pty_type(bob, PRESS_ENTER);
    pty_await(ann, "READY");
    await_flight(ann);
    pty_type(ann, PRESS_DOWN);
    pty_await(bob, "Ann wins");
    pty_await(ann, "Ann wins");
    ck_assert_str_eq(row_of(ann, "Ann"), row_of(bob, "Ann"));
    ck_assert_contains(row_of(ann, "Bob"), "2  Bob                   150  level 1   finished");
    pty_await(bob, "of chosen seeds");

    const char *scores = must_run("overscan scores --json --verify");
    ck_assert_str_eq(report_text(scores, "0.chosen_seeds"), "true");
    ck_assert_str_eq(report_text(scores, "0.scores.0.player"), "Ann");
    ck_assert_int_eq(report_int(scores, "0.scores.0.seed"), report_int(scores, "0.scores.1.seed"));

    pty_type(ann, "r");
    pty_type(bob, "r");
    pty_await(ann, "Enter start");
}
END_TEST

START_TEST(of_four_one_is_killed_and_one_stalls_and_the_others_finish)
{
    struct pty *racers[4];
    for (int i = 0; i < COUNT_OF(racers); i++)
        racers[i] = enter(i, 400);
    pty_await(racers[0], "READY");
    struct pty *late = enter(4, 400);
    pty_await(late, "Waiting for a rival");
    for (int i = 0; i < COUNT_OF(racers); i++)
        await_flight(racers[i]);
    for (int i = 1; i < COUNT_OF(racers); i++)
        pty_await(racers[0], names[i]);
    pty_signal(racers[2], SIGKILL);
    pty_signal(racers[3], SIGSTOP);
    pty_await(racers[0], "Cy has left");
    for (int i = 0; i < 2; i++) {
        PTY_AWAIT(racers[i], pty_shows(racers[i], "not over yet") &&
                                 strstr(row_of(racers[i], "Dee"), "paused") &&
                                 strstr(row_of(racers[i], names[1 - i]), "finished"));
        ck_assert_contains(row_of(racers[i], names[i]), "400  level 1   finished");
        ck_assert_contains(row_of(racers[i], "Cy"), "4  Cy");
        ck_assert_contains(row_of(racers[i], "Cy"), "left");
    }
    pty_signal(racers[3], SIGKILL);
    pty_await(racers[1], "A dead heat");
    ck_assert_int_eq(count_files(DATA "/scores/*/400-*"), 2);
    must_run("overscan scores --verify");
    ck_assert_int_eq(count_files(DATA "/unfinished/*"), 2);
    const char *cut_short =
        format("%d  level", (int)report_int(replay(last_file(DATA "/unfinished/*")), "score"));
    ck_assert(strstr(row_of(racers[0], "Cy"), cut_short) ||
              strstr(row_of(racers[0], "Dee"), cut_short));
}
END_TEST

START_TEST(guests_finish_though_one_connection_drops_and_another_stalls)
{
    sshd_start("");
    must_run("mkdir -p " ARCADE "/levels");
    write_file(ARCADE "/levels/run.txt", straight_cave("Run", 400));
    struct pty *racers[4];
    for (int i = 0; i < COUNT_OF(racers); i++)
        racers[i] = sshd_first_visit(names[i], "race flyer --levels run " FAST);
    for (int i = 0; i < COUNT_OF(racers); i++)
        await_flight(racers[i]);
    pty_signal(racers[2], SIGKILL);
    racers[3]->withholds_answers = racers[3]->keeps_stalls = true;
    for (int i = 0; i < 2; i++) {
        PTY_AWAIT(racers[i], pty_shows(racers[i], "not over yet") &&
                                 strstr(row_of(racers[i], "Dee"), "paused") &&
                                 strstr(row_of(racers[i], names[1 - i]), "finished"));
        ck_assert_contains(row_of(racers[i], "Cy"), "left");
    }
    PTY_AWAIT(racers[0], count_files(ARCADE "/scores/*chosen-seeds/400-*") == 2);
    must_run("overscan scores --verify --data " ARCADE);
    must_run("overscan run " ARCADE "/guests/*/unfinished/*");
    ck_assert_int_eq(count_files(ARCADE "/guests/*/unfinished/*"), 2);
}
END_TEST

START_TEST(a_watcher_sees_the_rivals_and_is_told_who_leaves)
{
    struct pty *racers[3];
    for (int i = 0; i < COUNT_OF(racers); i++)
        racers[i] = enter(i, LONG_ROWS);
    pty_await(racers[0], "3  Cy");
    pty_type(racers[0], PRESS_ENTER);
    for (int i = 0; i < COUNT_OF(racers); i++)
        await_flight(racers[i]);
    struct pty *watcher = start_as(3, format("watch %s", must_run("grep -l 'player Ann' " DATA
                                                                  "/unfinished/* | tr -d '\\n'")));
    pty_await(watcher, "Bob");
    pty_await(watcher, "Cy");
    pty_quit(racers[1]);
    pty_await(watcher, "Bob has left");
    pause_game(racers[0]);
    ck_assert(!pty_shows(racers[0], "start again"));
    pty_await(watcher, "Ann has paused");
    pty_hang_up(racers[0]);
    pty_signal(racers[0], SIGHUP);
    pty_await(watcher, "Ann has left");
}
END_TEST

START_TEST(one_who_has_finished_can_watch_the_rest)
{
    struct pty *ann = enter(0, 120);
    struct pty *bob = enter(1, 120);
    pty_await(bob, "Enter start");
    pty_type(bob, PRESS_ENTER);
    await_flight(bob);
    pause_game(bob);
    pty_await(ann, "w watch");
    pty_type(ann, "w");
    pty_await(ann, "Bob has paused");
    pty_type(bob, " ");
    pty_await(ann, "A dead heat");
}
END_TEST

START_TEST(what_cannot_be_raced_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {{"race flyr", "flyer"},
                                           {"race --level 2", "a game that you name"},
                                           {"race bricks --rules lesson", "have no races"},
                                           {"race bricks", "needs a terminal"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct result result = shell("", format("overscan %s", cases[i][0]));
        ck_assert_int_eq(result.status, 2);
        ck_assert_contains(result.err, cases[i][1]);
    }
    write_file("file", "");
    struct pty *pty = pty_start("overscan race bricks --data file/x");
    pty_await(pty, "needs to write in the data folder");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("race");
    tcase_add_test(tests, two_race_on_one_seed_and_share_a_result);
    tcase_add_test(tests, of_four_one_is_killed_and_one_stalls_and_the_others_finish);
    tcase_add_test(tests, guests_finish_though_one_connection_drops_and_another_stalls);
    tcase_add_test(tests, a_watcher_sees_the_rivals_and_is_told_who_leaves);
    tcase_add_test(tests, one_who_has_finished_can_watch_the_rest);
    tcase_add_test(tests, what_cannot_be_raced_is_refused_with_the_cause);
    return suite_run();
}
