/* What Auto Flight draws. */
#include "games/flyer/picture.h"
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
    ck_assert(strstr(screen, "drone") > strstr(screen, "\"state\""));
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
    struct match *match = match_of("game flyer\nlevel 8");
    while (!progress_finished(match->progress)) {
        if (strchr(screen_of(match, (struct view){.colour = true, .overlay = true}), '?'))
            ck_abort_msg("tick %d", (int)match->progress->ticks);
        let_pilot_play(match, 7);
    }
}
END_TEST

static struct frame sized;

static void draw_at(const struct match *match, struct view view, int scale)
{
    frame_fit(&sized, STANDARD_COLUMNS * scale / STANDARD_SCALE,
              STANDARD_ROWS * scale / STANDARD_SCALE);
    match_draw(match, view, &sized);
}

static const struct view smooth = {.colour = true, .smooth = true};

static bool is_rock(int colour)
{
    return colour >= FIRST_TINT;
}

/* How far down a column its first rock begins, in eighths, below the top bar. */
static int rock_top(int column)
{
    for (int row = 1; row < sized.rows - 1; row++) {
        struct cell cell = sized.cells[row][column];
        if (cell.glyph == ' ' && is_rock(cell.paper))
            return row * EIGHTHS;
        if (cell.glyph >= L'▁' && cell.glyph <= L'▇' && is_rock(cell.ink))
            return (row + 1) * EIGHTHS - (cell.glyph - L'▀');
    }
    return -1;
}

START_TEST(the_smooth_cave_rises_an_eighth_of_a_row_on_every_tick)
{
    struct match *match = caves_match("", OPEN_ROW " 12\n" WALLED " 20");
    hold(match, 1, HELD_FIRE);
    draw_at(match, smooth, STANDARD_SCALE);
    int first = rock_top(10);
    for (int tick = 1; tick <= 40; tick++) {
        hold(match, 1, 0);
        draw_at(match, smooth, STANDARD_SCALE);
        ck_assert_int_eq(rock_top(10), first - tick);
    }
}
END_TEST

/* The wall takes only the ship's left tile. Its edge is measured well away from the ship. */
START_TEST(a_wall_is_hit_when_it_reaches_the_wings)
{
    struct match *match =
        caves_match("", OPEN_ROW " 6\n....######.........##.........######.... 9");
    int scale = _i;
    hold(match, 1, HELD_FIRE);
    while (!flyer_of(match)->crashes)
        hold(match, 1, 0);
    draw_at(match, (struct view){.colour = true, .smooth = true, .calm = true}, scale);
    int wing_tip = (SHIP_START_X * scale + QUARTER / 2) / EIGHTHS;
    int wing_end = 0;
    for (int row = 1; row < sized.rows / 2; row++)
        if (sized.cells[row][wing_tip].ink == (RED | BRIGHT) ||
            sized.cells[row][wing_tip].paper == (RED | BRIGHT))
            wing_end = (row + 1) * EIGHTHS;
    /* The wings are found only to the cell. */
    ck_assert_int_le(abs(rock_top(frame_scaled(&sized, 10)) - wing_end), EIGHTHS);
}
END_TEST

START_TEST(the_pointer_aims_at_the_ship_under_it_at_every_scale)
{
    struct match *match = caves_match("", OPEN_ROW " 30");
    hold(match, 1, HELD_FIRE);
    for (int x = SHIP_LEAST_X; x <= SHIP_MOST_X; x += CLOCKS_PER_TILE) {
        flyer_of(match)->scene.x = x;
        draw_at(match, (struct view){.glyphs = GLYPHS_ASCII, .smooth = true}, _i);
        int first = sized.columns;
        int last = 0;
        for (int row = 0; row < sized.rows / 2; row++) {
            for (int column = 0; column < sized.columns; column++) {
                if (sized.cells[row][column].glyph != 'M')
                    continue;
                first = min_int(first, column);
                last = max_int(last, column);
            }
        }
        ck_assert_int_le(first, last);
        int aim = flyer_aim_at(&sized, (first + last + 1) / 2, 0).aim_x;
        ck_assert_int_eq(aim / CLOCKS_PER_TILE, x / CLOCKS_PER_TILE);
    }
}
END_TEST

START_TEST(drawing_stays_within_the_frame_at_every_scale)
{
    static const struct cell untouched;
    memset(&sized, 0, sizeof sized);
    struct match *match = match_of("game flyer\nlevel 8");
    for (int step = 0; step < 90; step++) {
        struct view view = {.glyphs = step % GLYPHS_COUNT, .colour = true, .smooth = true};
        view.lavish = true;
        view.overlay = step % 2;
        draw_at(match, view, _i);
        if (step < 60)
            let_pilot_play(match, 23);
        else
            hold(match, 7, HELD_LEFT | (step % 8 ? 0 : HELD_FIRE));
    }
    ck_assert_int_gt(flyer_of(match)->crashes, 0);
    int strays = 0;
    for (int row = 0; row < MOST_ROWS; row++)
        for (int column = row < sized.rows ? sized.columns : 0; column < MOST_COLUMNS; column++)
            strays += memcmp(&sized.cells[row][column], &untouched, sizeof untouched) != 0;
    ck_assert_int_eq(strays, 0);
}
END_TEST

START_TEST(a_window_of_23_rows_loses_only_the_furthest_row_of_the_cave)
{
    static struct frame low;
    struct match *match = match_of("game flyer\nlevel 8\n300 auto");
    struct view view = {.smooth = _i};
    draw_at(match, view, STANDARD_SCALE);
    frame_fit(&low, STANDARD_COLUMNS, LEAST_ROWS);
    match_draw(match, view, &low);
    for (int row = 0; row < LEAST_ROWS; row++)
        for (int column = 0; column < STANDARD_COLUMNS; column++)
            ck_assert_int_eq(low.cells[row][column].glyph,
                             sized.cells[row + (row == LEAST_ROWS - 1)][column].glyph);
}
END_TEST

static int yellow_cells_in_cave(void)
{
    int count = 0;
    for (int row = 1; row < sized.rows / 2; row++)
        for (int column = 0; column < sized.columns; column++)
            count += sized.cells[row][column].ink == (YELLOW | BRIGHT);
    return count;
}

START_TEST(the_banner_of_a_cleared_cave_goes_when_the_player_launches)
{
    struct match *match = match_of("game flyer");
    while (match->progress->level_number == 1)
        let_pilot_play(match, 1);
    hold(match, 1, 0);
    draw_at(match, smooth, STANDARD_SCALE);
    ck_assert_int_gt(yellow_cells_in_cave(), 40);
    hold(match, 1, HELD_FIRE);
    draw_at(match, smooth, STANDARD_SCALE);
    ck_assert_int_lt(yellow_cells_in_cave(), 10);
}
END_TEST

static struct ghost ghost_of(const struct match *match)
{
    return (struct ghost){.progress = match->progress, .name = "rival", .colour = MAGENTA};
}

static struct match *flown(const char *rows, int depth, int x)
{
    struct match *match = caves_match("", rows);
    hold(match, 1, HELD_FIRE);
    flyer_of(match)->scene.x = x;
    while (flyer_of(match)->scene.depth < depth)
        hold(match, 1, 0);
    return match;
}

static const char *screen_beside(const struct match *match, const struct match *other)
{
    struct ghost ghost = ghost_of(other);
    return screen_of(match,
                     (struct view){.glyphs = GLYPHS_ASCII, .ghosts = &ghost, .ghost_count = 1});
}

START_TEST(a_ghost_is_at_its_own_depth_and_place_or_marked_at_the_edge)
{
    const char *rows = OPEN_ROW " 99";
    struct match *match = flown(rows, 10, SHIP_START_X);
    ck_assert_mem_eq(from_line(screen_beside(match, flown(rows, 16, 40)), 8) + 20, "(::)", 4);
    ck_assert_mem_eq(from_line(screen_beside(match, flown(rows, 60, 40)), 23) + 19, "vvvvvv", 6);
    const char *screen = screen_beside(match, flown(rows, 2, SHIP_START_X));
    ck_assert_mem_eq(from_line(screen, 2) + 37, "^\\MM/^", 6);
    ck_assert_contains(screen, "rival");
    ck_assert_contains(screen, "+8");
}
END_TEST

START_TEST(a_ghost_hides_no_ship_or_hazard_and_is_not_shown_from_another_cave)
{
    struct match *match = flown(OPEN_ROW " 6\n...........*............................", 0, 76);
    ck_assert_contains(screen_beside(match, flown(OPEN_ROW " 99", 6, 40)), "(:><");
    ck_assert(!strstr(screen_beside(match, match), "::"));
    const char *screen =
        screen_beside(match_of("game flyer"), match_of("game flyer\nlevel 2\n50 auto"));
    ck_assert(!strstr(screen, "::"));
    ck_assert_contains(screen, "rival");
}
END_TEST

START_TEST(a_ghost_shows_in_its_colour_in_every_picture_at_every_scale)
{
    struct match *match = flown(OPEN_ROW " 99", 10, SHIP_START_X);
    struct ghost ghost = ghost_of(flown(OPEN_ROW " 99", 20, 40));
    for (int kind = 0; kind < 8 * GLYPHS_COUNT; kind++) {
        struct view view = {.glyphs = kind / 8, .ghosts = &ghost, .ghost_count = 1};
        view.colour = kind & 1;
        view.smooth = kind & 2;
        view.lean = kind & 4;
        draw_at(match, view, _i);
        /* It is ten rows down, and the cave takes all but the bars. */
        int column = playfield_clocks(&sized, 40 + SHIP_CLOCKS / 2) / EIGHTHS;
        int cells = 0;
        for (int row = sized.rows * 2 / 5; row < sized.rows * 2 / 3; row++)
            cells += sized.cells[row][column].ink == ghost.colour;
        ck_assert_int_ge(cells, SHIP_ROWS);
    }
}
END_TEST

START_TEST(the_smallest_window_has_the_standings_of_three_ghosts)
{
    struct match *match = flown(OPEN_ROW " 99", 10, SHIP_START_X);
    struct ghost ghosts[GHOSTS_LIMIT];
    for (int i = 0; i < GHOSTS_LIMIT; i++)
        ghosts[i] = ghost_of(flown(OPEN_ROW " 99", 21 + i, 40));
    frame_fit(&sized, STANDARD_COLUMNS, LEAST_ROWS);
    struct view view = {.smooth = _i, .overlay = true, .ghosts = ghosts};
    view.ghost_count = GHOSTS_LIMIT;
    match_draw(match, view, &sized);
    struct text text = {0};
    frame_write_ascii(&sized, &text);
    for (int i = 0; i < GHOSTS_LIMIT; i++)
        ck_assert_contains(text_string(&text), format("-%d", 11 + i));
    ck_assert_contains(text_string(&text), "safe");
    text_free(&text);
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
    tcase_add_test(tests, the_smooth_cave_rises_an_eighth_of_a_row_on_every_tick);
    tcase_add_loop_test(tests, a_wall_is_hit_when_it_reaches_the_wings, STANDARD_SCALE,
                        MOST_SCALE + 1);
    tcase_add_loop_test(tests, the_pointer_aims_at_the_ship_under_it_at_every_scale, STANDARD_SCALE,
                        MOST_SCALE + 1);
    tcase_add_loop_test(tests, drawing_stays_within_the_frame_at_every_scale, STANDARD_SCALE,
                        MOST_SCALE + 1);
    tcase_add_loop_test(tests, a_window_of_23_rows_loses_only_the_furthest_row_of_the_cave, 0, 2);
    tcase_add_test(tests, the_banner_of_a_cleared_cave_goes_when_the_player_launches);
    tcase_add_test(tests, a_ghost_is_at_its_own_depth_and_place_or_marked_at_the_edge);
    tcase_add_test(tests, a_ghost_hides_no_ship_or_hazard_and_is_not_shown_from_another_cave);
    tcase_add_loop_test(tests, a_ghost_shows_in_its_colour_in_every_picture_at_every_scale,
                        STANDARD_SCALE, MOST_SCALE + 1);
    tcase_add_loop_test(tests, the_smallest_window_has_the_standings_of_three_ghosts, 0, 2);
    return suite_run();
}
