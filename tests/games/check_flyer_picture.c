/* What Auto Flight draws. */
#include "support/caves.h"

#define WALLED "....##########............##########...."

static const char *screen_of(const struct match *match, struct view view)
{
    struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    struct text text = {0};
    match_draw(match, view, &frame);
    frame_write_ascii(&frame, &text);
    const char *screen = format("%s", text_string(&text));
    text_free(&text);
    return screen;
}

static const struct view plain = {.glyphs = GLYPHS_ASCII};

START_TEST(the_ready_screen_names_the_cave_its_objects_and_the_keys)
{
    const char *screen = run_script("game flyer\nlevel 3\nscreen\n");
    ck_assert_contains(screen, "Running on Fumes");
    ck_assert_contains(screen, "fuel");
    ck_assert_contains(screen, "Space to launch");
    ck_assert(!strstr(screen, "drone"));
    ck_assert(!strstr(screen_of(match_of("game flyer"), plain), "launch"));
}
END_TEST

START_TEST(every_object_has_its_own_look_without_colour)
{
    struct match *match =
        caves_match("drone-reach 0", OPEN_ROW " 6\n....##.F.$.*.D...C................##....");
    ck_assert_contains(screen_of(match, plain), "        ####--FL--$$--><--/\\------|>----");
}
END_TEST

START_TEST(the_ship_is_drawn_on_the_tiles_that_it_covers)
{
    struct match *match = caves_match("", "....###############..###############.... 30");
    ck_assert_contains(screen_of(match, plain), "###\\MM/###");
}
END_TEST

START_TEST(a_crash_is_shown_where_it_happened_and_then_the_restart)
{
    struct match *match = caves_match("", WALLED " 50");
    hold(match, 30, HELD_FIRE);
    hold(match, 30, HELD_LEFT);
    ck_assert_contains(screen_of(match, plain), "CRASH!");
    ck_assert_contains(screen_of(match, (struct view){.lean = true}), "#\\XX/");
    hold(match, WRECK_TICKS, 0);
    ck_assert_contains(screen_of(match, plain), "          \\MM/          ");
}
END_TEST

START_TEST(a_hit_shows_its_points)
{
    struct match *match =
        caves_match("mine-points 777", OPEN_ROW " 20\n...................*....................");
    hold(match, 50, HELD_FIRE);
    ck_assert_contains(screen_of(match, plain), " 777 ");
}
END_TEST

/* This is what lets a terminal scroll the cave instead of painting it again. */
START_TEST(rows_keep_their_look_as_they_scroll)
{
    struct match *match = caves_match("frames-per-row 4", caves_stored(0));
    struct view view = {.colour = true};
    struct frame before;
    frame_fit(&before, STANDARD_COLUMNS, STANDARD_ROWS);
    struct frame after;
    frame_fit(&after, STANDARD_COLUMNS, STANDARD_ROWS);
    let_pilot_play(match, 4);
    for (int scroll = 0; scroll < CAVE_ROWS - 1; scroll++) {
        match_draw(match, view, &before);
        let_pilot_play(match, 4);
        match_draw(match, view, &after);
        ck_assert_int_eq(after.scroll.position, before.scroll.position + 1);
        int first = after.scroll.first_row + SHIP_ROWS;
        size_t rows = (size_t)(after.scroll.rows - SHIP_ROWS - 1);
        ck_assert(
            memcmp(after.cells[first], before.cells[first + 1], rows * sizeof after.cells[0]) == 0);
    }
}
END_TEST

START_TEST(the_overlay_crosses_out_a_dead_end_and_dots_the_route)
{
    const char *rows = OPEN_ROW " 9\n....##########..##....##..##########.... 8\n"
                                "....##########..########..##########....";
    const char *screen = screen_of(caves_match("", rows), (struct view){.overlay = true});
    ck_assert_contains(screen, "#. . ####x x x x ####. . #");
}
END_TEST

START_TEST(the_overlay_shows_the_scanner_of_the_pilot_that_is_flying)
{
    static const char *const notes[][2] = {
        {"far", "x trap"}, {"near", ". clear"}, {"lanes", ". lane"}};
    for (int i = 0; i < COUNT_OF(notes); i++) {
        struct match *match = match_of(format("game flyer\npilot %s\n9 auto", notes[i][0]));
        const char *screen = screen_of(match, (struct view){.overlay = true});
        ck_assert_contains(screen, format("AUTO %s", notes[i][0]));
        ck_assert_contains(screen, notes[i][1]);
    }
}
END_TEST

START_TEST(every_glyph_has_an_ascii_form)
{
    struct match *match = match_of("game flyer\nlevel 13");
    while (!progress_finished(match->progress)) {
        if (strchr(screen_of(match, (struct view){.colour = true, .overlay = true}), '?'))
            ck_abort_msg("tick %d", (int)match->progress->ticks);
        let_pilot_play(match, 7);
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("flyer picture");
    tcase_add_test(tests, the_ready_screen_names_the_cave_its_objects_and_the_keys);
    tcase_add_test(tests, every_object_has_its_own_look_without_colour);
    tcase_add_test(tests, the_ship_is_drawn_on_the_tiles_that_it_covers);
    tcase_add_test(tests, a_crash_is_shown_where_it_happened_and_then_the_restart);
    tcase_add_test(tests, a_hit_shows_its_points);
    tcase_add_test(tests, rows_keep_their_look_as_they_scroll);
    tcase_add_test(tests, the_overlay_crosses_out_a_dead_end_and_dots_the_route);
    tcase_add_test(tests, the_overlay_shows_the_scanner_of_the_pilot_that_is_flying);
    tcase_add_test(tests, every_glyph_has_an_ascii_form);
    return suite_run();
}
