/* Starting in the middle of a cave. */
#include "support/caves.h"
#include "support/pty_games.h"

#include "store/clears.h"

#define HALF_OPEN "...................."
#define HALF_SHUT "....################"

static struct match start_at(const struct setup *setup, int level, int row)
{
    struct match match;
    struct setup midway = *setup;
    midway.first_level = level;
    midway.first_row = row;
    match_start(&match, &midway);
    return match;
}

/* Tanks may lie behind the start, so a full load need not last. */
static bool pilot_flies_on(struct match *match, int rows)
{
    const struct flyer *flyer = flyer_of(match);
    int level = match->progress->level_number;
    int goal = flyer->scene.depth + rows;
    while (!flyer->crashes && flyer->scene.depth < goal && match->progress->level_number == level &&
           !progress_finished(match->progress))
        let_pilot_play(match, 1);
    return !flyer->crashes || flyer->news == NEWS_DRY;
}

START_TEST(the_pilot_flies_on_from_every_row_of_every_shipped_cave)
{
    const struct setup *setup = &match_of("game flyer")->setup;
    for (int level = 1; level <= setup->pack->count; level++) {
        const struct level *cave = &setup->pack->levels[level - 1];
        for (int row = 1; row <= cave->rows; row++) {
            struct match match = start_at(setup, level, row);
            if (flyer_of(&match)->scene.depth != row - 1 ||
                flyer_of(&match)->fuel != cave->settings[FLYER_FUEL] || !pilot_flies_on(&match, 60))
                ck_abort_msg("level %d, row %d", level, row);
            match_free(&match);
        }
    }
}
END_TEST

START_TEST(a_generated_cave_can_be_joined_anywhere_and_is_the_same_cave)
{
    const struct setup *setup = &match_of("game flyer\nlevels endless\nseed 5")->setup;
    for (int row = 2; row < 1000000000; row += row / 2 + 7) {
        struct match match = start_at(setup, 1, row);
        ck_assert_msg(pilot_flies_on(&match, 100), "row %d", row);
        match_free(&match);
    }
    struct match whole = start_at(setup, 1, 1);
    struct match joined = start_at(setup, 1, 301);
    ck_assert(pilot_flies_on(&whole, 300));
    for (int ahead = 0; ahead < VISIBLE_ROWS; ahead++)
        ck_assert(playfield_tiles(scene_row(&flyer_of(&whole)->scene, ahead)->walls) ==
                  playfield_tiles(scene_row(&flyer_of(&joined)->scene, ahead)->walls));
    match_free(&whole);
    match_free(&joined);
}
END_TEST

static const struct {
    const char *rows;
    int depth, x;
} starts[] = {
    /* The middle is a long dead end. */
    {HALF_OPEN " 30\n....###...####...... 200\n....###...##########\n" HALF_OPEN, 49, 32},
    /* The middle cannot be entered from above. */
    {HALF_OPEN " 30\n....###...##########\n....###...####...... 200", 49, 32},
    /* The cave is closed below, above, and at the row itself. */
    {HALF_OPEN " 30\n....###...########## 40\n" HALF_SHUT, 49, 32},
    {HALF_SHUT "\n....###...########## 80", 49, 32},
    {HALF_OPEN " 40\n" HALF_SHUT " 20", 38, 76},
    {HALF_SHUT " 60", 0, 76},
    {HALF_OPEN " 49\n...................*", 49, 68},
};

/* Recordings rely on these places. */
START_TEST(the_ship_starts_on_the_route_or_as_near_as_the_cave_allows)
{
    const struct flyer *flyer = flyer_of(caves_match("row 50", starts[_i].rows));
    ck_assert_int_eq(flyer->scene.depth, starts[_i].depth);
    ck_assert_int_eq(flyer->scene.x, starts[_i].x);
}
END_TEST

START_TEST(the_screen_and_check_give_a_row_the_number_that_starts_at_it)
{
    const char *cave = caves_script("row 45", HALF_OPEN " 49\n" HALF_SHUT);
    ck_assert_contains(shell(cave, "cat >p && overscan check p").err, "(row 50)");
    const char *screen = run_script(format("%s\nscreen\n", cave));
    ck_assert_contains(screen, "launch from row 45");
    ck_assert(strstr(from_line(screen, 2), " 45 ") < from_line(screen, 3));
    ck_assert(strstr(from_line(screen, 7), " 50 ") < strstr(from_line(screen, 7), "####"));
}
END_TEST

START_TEST(it_is_recorded_unranked_and_earns_no_star)
{
    write_file("p", straight_cave("Short", 40));
    const char *fly = "mkdir -p own/unranked && echo 500 fire | overscan flyer --levels p --force "
                      "--record own/unranked/20270104T150239Z-flyer-1-1.txt --row ";
    for (int row = 30; row > 0; row -= 29) {
        const char *report = must_run(format("%s%d", fly, row));
        const char *path = last_file("own/unranked/*");
        ck_assert_str_eq(report_text(report, "ranked"), row == 1 ? "true" : "false");
        ck_assert_int_eq(report_int(report, "score"), 41 - row);
        ck_assert_str_eq(replay(path), report);
        ck_assert_int_eq(!strstr(read_file(path), "\nrow "), row == 1);
        struct clears clears;
        clears_load(&clears, &(struct home){.data = "own", .own = "own"});
        ck_assert_int_eq(clears.count > 0, row == 1);
        clears_free(&clears);
    }
}
END_TEST

START_TEST(a_row_that_cannot_be_started_at_is_refused)
{
    assert_refused(caves_script("row 31", HALF_OPEN " 30"), 2,
                   "no row 31 in level 1; the last is 30");
    assert_refused("game flyer\nrow 0\n", 2, "row");
    assert_refused("game quantum\nrow 2\n", 2, "Quantum Loop cannot start at a row");
    ck_assert_contains(shell("", "overscan bricks --row 2").err, "cannot start at a row");
    ck_assert_contains(shell("", "overscan flyer --daily --row 2").err, "--row is for other games");
    struct pty *pty = pty_start("overscan flyer --ghost best --row 2");
    ck_assert_int_eq(pty_finish(pty), 2);
    ck_assert_contains(pty_output(pty), "has no score table");
}
END_TEST

START_TEST(a_race_against_its_ghost_starts_at_the_same_row)
{
    must_run("echo 99 auto | overscan flyer --row 70 --record ghost");
    struct pty *pty = pty_start("overscan flyer --ghost ghost");
    pty_await(pty, "launch from row 70");
    pty_quit(pty);
}
END_TEST

START_TEST(a_reload_returns_near_the_crash_and_a_retry_to_the_row_asked_for)
{
    write_file("p", caves_script("lives 1\nframes-per-row 4", HALF_OPEN " 59\n" HALF_SHUT));
    struct pty *pty = pty_start("overscan flyer --levels p --row 20 " FAST);
    pty_await(pty, "launch from row 20");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "Unranked, as the game began at row 20"));
    for (int again = 0; again < 2; again++) {
        pty_type(pty, "e");
        PTY_AWAIT(pty, pty_shows(pty, "launch from row 44") && !pty_shows(pty, "PAUSED"));
        pause_game(pty);
    }
    write_file("p", caves_script("lives 1\nframes-per-row 4", HALF_OPEN " 29\n" HALF_SHUT));
    pty_type(pty, "e");
    pty_await(pty, "launch from row 28");
    pause_game(pty);
    pty_type(pty, "r");
    pty_await(pty, "launch from row 20");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "fly level 1 from its top"));
    pty_type(pty, "c");
    pty_await(pty, "A U T O");
    PTY_TYPE_UNTIL(pty, " ", pty_shows(pty, "Place 1 of 1"));
    pty_quit(pty);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("flyer midway");
    tcase_add_test(tests, the_pilot_flies_on_from_every_row_of_every_shipped_cave);
    tcase_add_test(tests, a_generated_cave_can_be_joined_anywhere_and_is_the_same_cave);
    tcase_add_loop_test(tests, the_ship_starts_on_the_route_or_as_near_as_the_cave_allows, 0,
                        COUNT_OF(starts));
    tcase_add_test(tests, the_screen_and_check_give_a_row_the_number_that_starts_at_it);
    tcase_add_test(tests, it_is_recorded_unranked_and_earns_no_star);
    tcase_add_test(tests, a_row_that_cannot_be_started_at_is_refused);
    tcase_add_test(tests, a_race_against_its_ghost_starts_at_the_same_row);
    tcase_add_test(tests, a_reload_returns_near_the_crash_and_a_retry_to_the_row_asked_for);
    return suite_run();
}
