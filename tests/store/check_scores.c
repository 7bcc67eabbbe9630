/* Score tables: crowds, bad disks, edited entries and hostile names. */
#include "store/recordings.h"
#include "support/pty_games.h"

#include <stdlib.h>

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

START_TEST(fifty_games_that_end_at_once_lose_no_score)
{
    enum { GAMES = 50 };
    struct pty *ptys[GAMES];
    for (int i = 0; i < GAMES; i++)
        ptys[i] = pty_start(format("%s --seed 1", short_flight()));
    for (int i = 0; i < GAMES; i++)
        pty_await(ptys[i], "Short Hop");
    for (int i = 0; i < GAMES; i++)
        pty_type(ptys[i], " ");
    for (int i = 0; i < GAMES; i++)
        PTY_TYPE_UNTIL(ptys[i], " ", pty_shows(ptys[i], "YOU WON"));
    ck_assert_int_eq(count_files(DATA "/scores/*"), 1);
    ck_assert_contains(must_run("overscan scores --verify"), "50 of 50 scores verified");
}
END_TEST

/* The folder was written by the first release, and is never made again. */
START_TEST(the_scores_settings_and_unfinished_game_of_format_1_open)
{
    must_run("mkdir -p .config/overscan .local/share && cp -r " TEST_DATA "format-1 " DATA
             " && chmod -R u+w " DATA " && mv " DATA "/config " SETTINGS_FILE);
    const char *scores = must_run("overscan scores --verify");
    ck_assert_contains(scores, "3 of 3 scores verified");
    ck_assert_int_eq(occurrences(scores, "Zoë #1"), 3);
    struct pty *pty = pty_start("overscan resume");
    pty_await(pty, "as you left it");
    pty_await(pty, "x go on");
    pty_quit(pty);
}
END_TEST

static void quit_unsaved(struct pty *pty, int score, const char *cause)
{
    PTY_AWAIT(pty, shown_score(pty) == score);
    pty_quit(pty);
    ck_assert_contains(pty_screen(pty), format("overscan: %d points. Not saved: %s", score, cause));
    ck_assert_int_eq(occurrences(pty_screen(pty), "overscan:"), 1);
}

START_TEST(a_data_folder_that_cannot_be_made_does_not_end_the_game)
{
    write_file("file", "");
    struct pty *pty = launch(pty_start(format("%s --data file/data", short_flight())));
    PTY_AWAIT(pty, pty_shows(pty, "7 points") && pty_shows(pty, "Not saved: Not a directory"));
    quit_unsaved(pty, SHORT_ROWS, "Not a directory");
}
END_TEST

START_TEST(a_score_that_cannot_enter_its_table_enters_it_when_resumed)
{
    must_run("mkdir -p " DATA " && touch " DATA "/scores");
    quit_unsaved(launch(pty_start(short_flight())), SHORT_ROWS, "Not a directory");
    must_run("rm " DATA "/scores");
    struct pty *pty = pty_start("overscan resume");
    pty_await(pty, "as you left it");
    PTY_TYPE_UNTIL(pty, " ", count_files(DATA "/scores/*/*"));
    pty_quit(pty);
    ck_assert_contains(must_run("overscan scores --verify"), "1 of 1 scores verified");
}
END_TEST

START_TEST(a_disk_that_is_full_from_the_start_leaves_no_half_a_file)
{
    struct pty *pty = pty_start(short_flight());
    pty_await(pty, "Short Hop");
    fill_disk_at(pty, 100);
    quit_unsaved(launch(pty), SHORT_ROWS, "File too large");
    ck_assert_str_eq(must_run("find " DATA " -type f"), "");
}
END_TEST

START_TEST(a_disk_that_fills_in_mid_game_keeps_what_was_written)
{
    struct pty *pty = launch(pty_start(long_flight()));
    const char *path = last_file(DATA "/unfinished/*");
    size_t room = strlen(read_file(path)) + strlen("1 -\nexp");
    fill_disk_at(pty, room);
    PTY_AWAIT(pty, strlen(read_file(path)) >= room);
    await_flight(pty);
    pause_game(pty);
    quit_unsaved(pty, shown_score(pty), "File too large");
    ck_assert_str_eq(report_text(replay(path), "status"), "playing");
}
END_TEST

START_TEST(a_full_disk_under_record_loses_no_score)
{
    struct pty *pty = launch(pty_start(format("%s --record /dev/full --force", short_flight())));
    PTY_AWAIT(pty, count_files(DATA "/scores/*/*"));
    pty_quit(pty);
    ck_assert_contains(pty_screen(pty), "--record is incomplete: No space left");
}
END_TEST

/* In each, $f is the entry, which has 7 points. */
static const char *const forgeries[] = {
    "mv $f ${f%/*}/9${f##*/}",
    "sed -i 's/^expect score 7/expect score 97/' $f",
    "sed -i 's/^row-points 1/row-points 9/; /^expect /d' $f",
    "sed -i 's/^speed 400/speed 50/' $f",
    "sed -i '/ fire$/q' $f",
    "cat $f $f >twice && mv twice $f",
    ": >$f",
};

START_TEST(verify_names_an_edited_score_and_leaves_it)
{
    must_run(format("f=%s; %s", set_a_score(), forgeries[_i]));
    const char *entry = last_file(DATA "/scores/*/*");
    const char *forged = read_file(entry);
    set_a_score();
    struct result result = shell("", "overscan scores --verify");
    ck_assert_int_eq(result.status, 1);
    ck_assert_contains(result.err, entry);
    ck_assert_int_eq(occurrences(result.err, "\n"), 1);
    ck_assert_contains(result.out, "1 of 2 scores verified");
    ck_assert_str_eq(read_file(entry), forged);
}
END_TEST

START_TEST(only_the_programs_own_recordings_are_scores)
{
    must_run(format("f=%s; t=${f%%/*}; cp -r $t $t.bak; cp $f $f~; cp $f \"${f%%.txt} (1).txt\"; "
                    "echo hello >$t/20270104-backup.tar; echo hello >$t/99-notes.txt; "
                    "mkfifo $t/9${f##*/}; mkdir $t/8${f##*/}; touch $t/../notes",
                    set_a_score()));
    ck_assert_contains(must_run("overscan scores --verify"), "1 of 1 scores verified");
}
END_TEST

START_TEST(a_fifo_or_a_spare_copy_among_the_recordings_is_passed_over)
{
    must_run(format("f=%s; cp $f $f~; mkfifo ${f%%/*}/pipe.txt; mkdir -p " DATA
                    "/guests/a/unfinished; mkfifo " DATA "/guests/a/unfinished/pipe.txt",
                    leave_a_game()));
    struct pty *pty = pty_start("overscan");
    choose_row(pty, "Replays");
    pty_await(pty, "Auto Flight   long");
    ck_assert_int_eq(occurrences(pty_screen(pty), "Auto Flight"), 1);
    pty_type(pty, PRESS_ESCAPE);
    choose_row(pty, "Watch live");
    pty_await(pty, "Nobody is playing now.");
}
END_TEST

START_TEST(what_root_stores_in_another_users_folder_is_theirs)
{
    must_run("mkdir -p " DATA " && { chown 4321:4321 " DATA " || true; }");
    set_a_score();
    leave_a_game();
    ck_assert_str_eq(must_run("find " DATA " -printf '%U:%G\\n' | sort -u"),
                     must_run("stat -c %u:%g " DATA));
}
END_TEST

START_TEST(verify_does_not_pass_a_folder_that_it_could_not_read)
{
    must_run("mkdir data && touch data/scores");
    ck_assert_int_eq(shell("", "overscan scores --verify --data data").status, 2);
    ck_assert_int_eq(shell("", "overscan scores --verify --data missing").status, 2);
    ck_assert_contains(shell("", "overscan scores --data missing").err, "no folder missing");
}
END_TEST

START_TEST(of_equal_scores_the_earlier_stands_higher)
{
    const char *first = set_a_score();
    const char *second = set_a_score();
    const char *json = must_run("overscan scores --json");
    ck_assert(strcmp(first, second) != 0 && strstr(json, first) < strstr(json, second));
}
END_TEST

START_TEST(a_game_whose_recording_does_not_replay_enters_no_table)
{
    write_file("cave.txt", straight_cave("Cave", 100));
    struct pty *pty = launch(pty_start("overscan flyer --levels cave.txt " FAST));
    const char *path = last_file(DATA "/unfinished/*");
    const char *recording = read_file(path);
    must_run(
        format("printf 9 | dd of=%s bs=1 conv=notrunc seek=%zu", path,
               (size_t)(strstr(recording, "row-points 1") - recording) + strlen("row-points ")));
    pty_await(pty, "the recording does not replay");
    ck_assert_int_eq(count_files(DATA "/scores/*/*"), 0);
}
END_TEST

START_TEST(games_on_other_terms_have_other_tables)
{
    static const char *const terms[] = {"",       "--seed 5", "--seed 6",
                                        "--auto", "--tv pal", "--speed 300"};
    for (int i = 0; i < COUNT_OF(terms); i++) {
        struct pty *pty = launch(pty_start(format("%s %s", short_flight(), terms[i])));
        PTY_AWAIT(pty, shown_score(pty) == SHORT_ROWS);
        pty_quit(pty);
    }
    ck_assert_int_eq(count_files(DATA "/scores/*"), COUNT_OF(terms) - 1);
    const char *listing = must_run("overscan scores --verify");
    ck_assert_contains(strstr(listing, "chosen seeds"), " UTC  seed 5 ");
    ck_assert_int_eq(occurrences(listing, " seed "), 2);
}
END_TEST

START_TEST(a_chosen_seed_is_remembered_when_the_game_is_resumed)
{
    write_file("cave.txt", straight_cave("Cave", 60));
    pty_quit(launch(pty_start("overscan flyer --seed 8 --levels cave.txt " FAST)));
    struct pty *pty = pty_start("overscan resume");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "Place 1 of 1 in the table of chosen seeds"));
    ck_assert_contains(must_run("overscan scores --json"), "\"seed\":8,");
}
END_TEST

#define HOSTILE "\033]0;x\a\033[41m\302\2331m\"\\/../%s\377"

static void assert_plain(const char *text)
{
    ck_assert_int_ge((int)mbstowcs(NULL, text, 0), 0);
    for (; *text; text++)
        ck_assert_msg(*text == '\n' || (unsigned char)*text >= ' ', "a control character");
}

START_TEST(hostile_names_and_titles_stay_plain_text_everywhere)
{
    const char *hostile = format("%s%04000d", HOSTILE, 0);
    const char *data = "data\377\"\033";
    must_run("mkdir -p .config/overscan");
    write_file(SETTINGS_FILE, format("name %s\n", hostile));
    write_file("a\033[41m\"\377.txt", format("game flyer\nauthor %s\n%s", hostile,
                                             strchr(straight_cave(hostile, SHORT_ROWS), '\n')));
    struct pty *pty =
        launch(pty_start(format("overscan flyer " FAST " --levels a?[[]*.txt --data '%s'", data)));
    pty_await(pty, "?]0;x??[41m?1m\"\\/../%s?");
    pty_await(pty, "Place 1 of 1 in the table");
    pty_quit(pty);
    struct pty *menu = pty_start(format("overscan --data '%s'", data));
    choose_row(menu, "Replays");
    pty_await(menu, "?]0;x??[41m?1m");
    pty_quit(menu);
    ck_assert(!strstr(pty_output(pty), "\033]0;") && !strstr(pty_output(menu), "\033]0;"));

    const char *entry = last_file("data*/scores/*/*") + strlen(data);
    ck_assert_uint_eq(strspn(entry, "abcdefghijklmnopqrstuvwxyzTZ0123456789./-"), strlen(entry));
    assert_plain(read_file(last_file("data*/scores/*/*")));
    assert_plain(must_run("overscan scores --verify --data data*"));
    const char *json = must_run("overscan scores --json --data data*");
    assert_plain(json);
    ck_assert_contains(json, "\"player\":\"?]0;x??[41m?1m\\\"\\\\/../%s?000");
    ck_assert_contains(json, "\"pack\":\"a?[41m\\\"?\"");
    ck_assert_contains(json, "\"file\":\"data?\\\"?/scores/");
}
END_TEST

START_TEST(the_replays_are_listed_newest_first_wherever_they_are_kept)
{
    const char *made[3];
    made[0] = leave_a_game();
    made[1] = set_a_score();
    made[2] = leave_a_game();
    struct names paths = {0};
    recordings_own(&paths, &(struct home){.data = DATA, .own = DATA});
    ck_assert_int_eq(paths.count, COUNT_OF(made));
    for (int i = 0; i < COUNT_OF(made); i++)
        ck_assert_str_eq(paths.items[i], made[COUNT_OF(made) - 1 - i]);
    names_free(&paths);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("scores");
    tcase_add_test(tests, fifty_games_that_end_at_once_lose_no_score);
    tcase_add_test(tests, the_scores_settings_and_unfinished_game_of_format_1_open);
    tcase_add_test(tests, a_data_folder_that_cannot_be_made_does_not_end_the_game);
    tcase_add_test(tests, a_score_that_cannot_enter_its_table_enters_it_when_resumed);
    tcase_add_test(tests, a_disk_that_is_full_from_the_start_leaves_no_half_a_file);
    tcase_add_test(tests, a_disk_that_fills_in_mid_game_keeps_what_was_written);
    tcase_add_test(tests, a_full_disk_under_record_loses_no_score);
    tcase_add_loop_test(tests, verify_names_an_edited_score_and_leaves_it, 0, COUNT_OF(forgeries));
    tcase_add_test(tests, only_the_programs_own_recordings_are_scores);
    tcase_add_test(tests, a_fifo_or_a_spare_copy_among_the_recordings_is_passed_over);
    tcase_add_test(tests, what_root_stores_in_another_users_folder_is_theirs);
    tcase_add_test(tests, verify_does_not_pass_a_folder_that_it_could_not_read);
    tcase_add_test(tests, of_equal_scores_the_earlier_stands_higher);
    tcase_add_test(tests, a_game_whose_recording_does_not_replay_enters_no_table);
    tcase_add_test(tests, a_chosen_seed_is_remembered_when_the_game_is_resumed);
    tcase_add_test(tests, games_on_other_terms_have_other_tables);
    tcase_add_test(tests, hostile_names_and_titles_stay_plain_text_everywhere);
    tcase_add_test(tests, the_replays_are_listed_newest_first_wherever_they_are_kept);
    return suite_run();
}
