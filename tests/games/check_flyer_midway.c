/* Starting in the middle of a cave. */
#include "support/caves.h"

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

int main(void)
{
    TCase *tests = suite_begin("flyer midway");
    tcase_add_test(tests, the_pilot_flies_on_from_every_row_of_every_shipped_cave);
    tcase_add_test(tests, a_generated_cave_can_be_joined_anywhere_and_is_the_same_cave);
    tcase_add_loop_test(tests, the_ship_starts_on_the_route_or_as_near_as_the_cave_allows, 0,
                        COUNT_OF(starts));
    tcase_add_test(tests, the_screen_and_check_give_a_row_the_number_that_starts_at_it);
    return suite_run();
}
