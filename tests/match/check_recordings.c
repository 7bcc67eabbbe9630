/* The recorder, the timeline, and the recordings that must replay for ever. */
#include "support/support.h"

#include "match/timeline.h"

#include <glob.h>

#define WALL_ROWS "......d.......\nend\n"

static const char *record(const char *script)
{
    struct result result = shell(script, "overscan run --force --record r");
    ck_assert_msg(result.status == 0, "%s", result.err);
    return read_file("r");
}

static const char *mixed_play(int game)
{
    return format("game %s\nseed 99\nlevel 2\ntv pal\n5 left\n9 fire right\n1 retry\n900 auto\n"
                  "7 aim -5 300 up\n1 skip\n2000 auto\n",
                  catalog_names[game]);
}

START_TEST(every_kept_recording_replays)
{
    glob_t kept;
    ck_assert(glob(TEST_DATA "*-every-mechanic.txt", 0, NULL, &kept) == 0);
    ck_assert_uint_eq(kept.gl_pathc, GAME_COUNT);
    ck_assert(glob(TEST_DATA "*-recording.txt", GLOB_APPEND, NULL, &kept) == 0);
    for (size_t i = 0; i < kept.gl_pathc; i++) {
        const char *recording = read_file(kept.gl_pathv[i]);
        ck_assert_contains(recording, "\nexpect hash ");
        ck_assert_msg(!strstr(recording, " auto\n"), "%s relies on a pilot", kept.gl_pathv[i]);
        ck_assert_int_gt(report_int(run_script(recording), "ticks"), 0);
    }
    globfree(&kept);
}
END_TEST

START_TEST(a_recording_replays_whatever_the_options_say)
{
    const char *played = run_script(mixed_play(_i));
    struct result again =
        shell(record(mixed_play(_i)), "overscan run --seed 5 --level 1 --tv ntsc --levels none");
    ck_assert_msg(again.status == 0, "%s", again.err);
    static const char *const keys[] = {"hash", "state", "piloted", "ranked", "cycles.budget"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        ck_assert_str_eq(report_text(again.out, keys[i]), report_text(played, keys[i]));
}
END_TEST

START_TEST(a_recording_names_every_setting_and_no_pilot_or_pack)
{
    const struct game *game = catalog_games[_i];
    const char *recording = record(mixed_play(_i));
    ck_assert(strncmp(recording, "overscan 1\n", strlen("overscan 1\n")) == 0);
    for (int i = 0; i < game->setting_count; i++)
        ck_assert_contains(recording, format("\n%s ", game->settings[i].name));
    ck_assert(!strstr(recording, " auto") && !strstr(recording, "\nlevels "));
    ck_assert(strstr(recording, "\npiloted\n") > strstr(recording, "\n1 retry\n"));
    int64_t seconds = report_int(run_script(recording), "ticks") / 60;
    ck_assert_int_ge(count_lines(shell("", "grep '^expect hash' r").out), seconds / 4);
}
END_TEST

START_TEST(equal_rows_and_equal_ticks_are_written_once)
{
    const char *recording =
        record("game bricks\nmap\n......d....... 2\n" WALL_ROWS "1 left\n2 left\n1 -\n");
    ck_assert_contains(recording, "\nmap\n......d....... 3\nend\n");
    ck_assert_contains(recording, "\n3 left\n1 -\nexpect hash ");
}
END_TEST

static void assert_names_survive(const char *typed, const char *kept)
{
    const char *script = format("game bricks\nauthor \"%s\"\nmap \"%s\"\n" WALL_ROWS
                                "author\nmap\n" WALL_ROWS "1 fire\nplayer \"%s\"\n9999 auto\n",
                                typed, typed, typed);
    const char *recording = record(record(script));
    const struct setup *setup = &match_of(recording)->setup;
    ck_assert_str_eq(setup->pack->levels[0].title, kept);
    ck_assert_str_eq(setup->pack->levels[0].author, kept);
    ck_assert_str_eq(setup->pack->levels[1].author, "");
    ck_assert_str_eq(setup->player, kept);
}

START_TEST(titles_authors_and_players_come_back_as_plain_text)
{
    assert_names_survive("\033]0;x\007\033[31m", "?]0;x??[31m");
    assert_names_survive("“No. #1” \\ it’s %s%n", "\"No. #1\" \\ it's %s%n");
    assert_names_survive("\"quoted\"", "\"quoted\"");
    assert_names_survive("# \" #", "# \" #");
    assert_names_survive("caf\xe9 \xf0\x9f Zoë 漢", "caf? ?? Zoë 漢");
    assert_names_survive("end", "end");
    assert_names_survive(repeated("é", 2000), repeated("é", (NAME_SIZE - 1) / 2));
}
END_TEST

START_TEST(a_recording_cut_at_any_byte_of_its_play_keeps_its_whole_lines)
{
    const char *recording =
        record("game bricks\nmap\n" WALL_ROWS "12 aim 100 10 fire\n200 auto\n9 skip\n");
    const char *play = strstr(recording, "\nend\n") + strlen("\nend\n");
    for (const char *cut = play; *cut; cut++) {
        const char *part = format("%.*s", (int)(cut - recording), recording);
        const char *whole_lines = format("%.*s", (int)(strrchr(part, '\n') + 1 - part), part);
        ck_assert(match_hash(match_of(part)) == match_hash(match_of(whole_lines)));
    }
}
END_TEST

START_TEST(a_look_at_the_end_of_a_recording_needs_no_newline)
{
    const char *recording = record("game bricks\n5 fire\n");
    ck_assert_int_eq(count_lines(run_script(format("%sprint", recording))), 2);
    ck_assert_int_eq(shell(format("%sexpect status won", recording), "overscan run").status, 1);
}
END_TEST

START_TEST(an_edited_recording_is_caught_at_the_next_hash)
{
    int lines = count_lines(record("game bricks\n5 left\n"));
    struct result result = shell("", "sed 's/^5 left/5 right/' r | overscan run");
    ck_assert_int_eq(result.status, 1);
    ck_assert_contains(result.err, format("<stdin>:%d: expected hash", lines));
    ck_assert_contains(result.err, "the recording is damaged");
}
END_TEST

static bool replays(const char *text)
{
    write_file("candidate", text);
    struct match match = {0};
    bool is_sound = runner_replay("candidate", &match, &(struct problems){0});
    match_free(&match);
    return is_sound;
}

START_TEST(only_one_whole_recorded_game_counts_as_a_recording)
{
    const char *recording = record("game bricks\n5 fire\n");
    ck_assert(replays(recording));
    ck_assert(!replays("") && !replays("game bricks\n5 fire\n"));
    ck_assert(!replays(repeated(recording, 2)));
    ck_assert(!replays(format("%.100s", recording)));
}
END_TEST

static struct timeline timeline;

static void open_timeline(const char *script)
{
    static const struct choices no_choices;
    write_file("script", script);
    timeline = (struct timeline){.runner = runner_open("script", &no_choices)};
    timeline_read(&timeline, INT64_MAX);
    ck_assert_int_eq(timeline.stopped, STEP_END);
}

START_TEST(seeking_anywhere_gives_the_state_that_playing_did)
{
    const char *trace = shell(mixed_play(_i), "overscan run --trace").out;
    struct rng rng = {4};
    open_timeline(mixed_play(_i));
    ck_assert_int_eq(timeline.length, count_lines(trace));
    for (int i = 0; i < 60; i++) {
        int tick = i < 3 ? 601 - i : rng_between(&rng, 1, (int)timeline.length);
        timeline_seek(&timeline, tick);
        ck_assert_str_eq(format("%016llx", (unsigned long long)match_hash(&timeline.shown)),
                         report_text(from_line(trace, tick), "hash"));
    }
    timeline_seek(&timeline, -5);
    ck_assert_int_eq(timeline.shown.progress->ticks, 0);
    timeline_seek(&timeline, INT64_MAX);
    ck_assert_int_eq(timeline.shown.progress->ticks, timeline.length);
}
END_TEST

START_TEST(a_long_game_keeps_a_bounded_number_of_snapshots)
{
    open_timeline("game bricks\nrules lesson\n3000000 auto\n");
    ck_assert_int_le(timeline.snapshot_count, 1024);
    timeline_seek(&timeline, 123457);
    ck_assert(match_hash(&timeline.shown) ==
              match_hash(match_of("game bricks\nrules lesson\n123457 auto\n")));
}
END_TEST

START_TEST(the_timeline_goes_on_to_the_next_game_only_when_asked)
{
    open_timeline("game bricks\n5 -\ngame flyer\n7 -\n");
    timeline_read(&timeline, 100);
    ck_assert(timeline.shown.setup.game == &bricks_game && timeline.length == 5);
    timeline_next_game(&timeline);
    timeline_read(&timeline, 100);
    ck_assert(timeline.shown.setup.game == &flyer_game && timeline.length == 7);
    timeline_next_game(&timeline);
    ck_assert_int_eq(timeline.stopped, STEP_DONE);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("recordings");
    tcase_add_test(tests, every_kept_recording_replays);
    tcase_add_loop_test(tests, a_recording_replays_whatever_the_options_say, 0, GAME_COUNT);
    tcase_add_loop_test(tests, a_recording_names_every_setting_and_no_pilot_or_pack, 0, GAME_COUNT);
    tcase_add_test(tests, equal_rows_and_equal_ticks_are_written_once);
    tcase_add_test(tests, titles_authors_and_players_come_back_as_plain_text);
    tcase_add_test(tests, a_recording_cut_at_any_byte_of_its_play_keeps_its_whole_lines);
    tcase_add_test(tests, a_look_at_the_end_of_a_recording_needs_no_newline);
    tcase_add_test(tests, an_edited_recording_is_caught_at_the_next_hash);
    tcase_add_test(tests, only_one_whole_recorded_game_counts_as_a_recording);
    tcase_add_loop_test(tests, seeking_anywhere_gives_the_state_that_playing_did, 0, GAME_COUNT);
    tcase_add_test(tests, a_long_game_keeps_a_bounded_number_of_snapshots);
    tcase_add_test(tests, the_timeline_goes_on_to_the_next_game_only_when_asked);
    return suite_run();
}
