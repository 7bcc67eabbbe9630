/* The picture of Quantum Loop at every size. */
#include "games/quantum/picture.h"
#include "support/support.h"

static struct frame frame;

static const struct view full = {.colour = true, .smooth = true, .lavish = true};

/* The scale below the standard one stands for 80x23. */
static void draw_at(int scale, const struct match *match, struct view view)
{
    frame_fit(&frame, STANDARD_COLUMNS * scale / STANDARD_SCALE,
              STANDARD_ROWS * scale / STANDARD_SCALE);
    match_draw(match, view, &frame);
}

static int cells_in(int colour)
{
    struct area field = quantum_field_area(&frame);
    int count = 0;
    for (int row = field.row; row < field.row + field.rows; row++)
        for (int column = field.column; column < field.column + field.columns; column++)
            count +=
                frame.cells[row][column].ink == colour || frame.cells[row][column].paper == colour;
    return count;
}

START_TEST(the_probe_ends_under_the_pointer_in_each_corner)
{
    for (int corner = 0; corner < 4; corner++) {
        struct match *match = match_of("game quantum\nshield-ticks 3600\n1 fire\n");
        draw_at(_i, match, full);
        struct area field = quantum_field_area(&frame);
        int column = field.column + corner % 2 * (field.columns - 1);
        int row = field.row + corner / 2 * (field.rows - 1);
        match_play(match, (struct control_run){.ticks = 40,
                                               .controls = quantum_aim_at(&frame, column, row)});
        ((struct quantum *)match->progress)->shield_ticks = 0;
        draw_at(_i, match, (struct view){.glyphs = GLYPHS_ASCII});
        ck_assert_int_lt(row, frame.rows - 1);
        ck_assert_int_eq(frame.cells[row][column].glyph, '@');
    }
}
END_TEST

START_TEST(nothing_is_drawn_outside_the_frame)
{
    struct match *match = match_of("game quantum\nlevel 19\n");
    memset(&frame, 0, sizeof frame);
    for (int i = 0; i < 90; i++) {
        struct view view = full;
        view.glyphs = i % GLYPHS_COUNT;
        view.overlay = i % 7 == 0;
        draw_at(_i, match, view);
        let_pilot_play(match, 9);
    }
    int outside = 0;
    for (int row = 0; row < MOST_ROWS; row++)
        for (int column = row < frame.rows ? frame.columns : 0; column < MOST_COLUMNS; column++)
            outside += frame.cells[row][column].glyph != 0;
    ck_assert_int_eq(outside, 0);
}
END_TEST

START_TEST(a_nucleus_is_as_wide_as_its_reach)
{
    draw_at(_i, match_of("game quantum\nelectrons 0\nnucleus-radius 38\nmap\n.+@\nend\n1 fire\n"),
            full);
    struct area field = quantum_field_area(&frame);
    int columns = 0;
    for (int column = 0; column < frame.columns; column++)
        columns += frame.cells[field.row + field.rows / 2][column].ink == (BRIGHT | RED);
    ck_assert_int_le(abs(columns - field.columns * 80 / (FIELD_COLUMNS * UNITS_PER_COLUMN)), 1);
}
END_TEST

START_TEST(a_crowd_is_drawn_where_it_is_on_every_tick)
{
    static struct frame moving;
    struct match *match = match_of("game quantum\nlevel 20\n1 fire\n");
    struct quantum *game = (struct quantum *)match->progress;
    for (int tick = 0; tick < 12; tick++) {
        hold(match, 1, 0);
        draw_at(8, match, full);
        moving = frame;
        struct quantum before = *game;
        for (int i = 0; i < game->particle_count; i++)
            game->particles[i].velocity = (struct vector){0, 0};
        draw_at(8, match, full);
        ck_assert(memcmp(moving.cells, frame.cells, sizeof frame.cells) == 0);
        *game = before;
    }
}
END_TEST

START_TEST(a_capture_glows_and_a_cleared_level_has_a_banner)
{
    struct match *match = match_of("game quantum\n1 fire\n60 up\n40 right\n40 down\n");
    draw_at(8, match, full);
    ck_assert_int_eq(cells_in(BRIGHT | CYAN), 0);
    while (match->progress->score == 0)
        hold(match, 1, HELD_LEFT);
    struct view view = full;
    view.calm = _i;
    draw_at(8, match, view);
    ck_assert_int_gt(cells_in(BRIGHT | CYAN), 100);
    ck_assert_int_eq(cells_in(TINT(0, 1, 5)) > 100, !view.calm);
}
END_TEST

enum { GHOST_COLOUR = TINT(4, 4, 1) };

static const struct view views[] = {{.colour = true, .smooth = true, .lavish = true},
                                    {.colour = true},
                                    {.smooth = true},
                                    {.glyphs = GLYPHS_ASCII},
                                    {.lean = true}};

static int cells_with(int glyph)
{
    int count = 0;
    for (int row = 0; row < frame.rows; row++)
        for (int column = 0; column < frame.columns; column++)
            count += frame.cells[row][column].glyph == glyph;
    return count;
}

static void draw_beside(int scale, const struct match *match, struct view view, const char *script)
{
    view.ghosts = &(struct ghost){match_of(script)->progress, "Ada", GHOST_COLOUR, false};
    view.ghost_count = 1;
    draw_at(scale, match, view);
}

START_TEST(a_ghost_is_drawn_under_the_game_and_only_on_its_level)
{
    static struct frame alone;
    struct match *match = match_of("game quantum\n1 fire\n60 up\n40 right\n");
    for (int i = 0; i < COUNT_OF(views); i++) {
        draw_at(_i, match, views[i]);
        alone = frame;
        draw_beside(_i, match, views[i], "game quantum\n1 fire\n30 right\n30 up\n60 left\n");
        ck_assert_int_eq(cells_with('&'), 1);
        ck_assert_int_eq(cells_in(GHOST_COLOUR) > 10, !views[i].lean);
        int hidden = 0;
        for (int row = quantum_field_area(&frame).row; row < frame.rows; row++)
            for (int column = 0; column < frame.columns; column++)
                hidden += alone.cells[row][column].glyph != ' ' &&
                          alone.cells[row][column].glyph != frame.cells[row][column].glyph;
        ck_assert_int_eq(hidden, 0);

        draw_beside(_i, match, views[i], "game quantum\nlevel 2\n1 fire\n60 left\n");
        ck_assert_int_eq(cells_in(GHOST_COLOUR), 0);
    }
}
END_TEST

START_TEST(three_ghosts_stand_between_the_title_and_the_news)
{
    struct match *match =
        match_of("game quantum\nrules arcade\nmap A Title That Is Far Too Long\nO.@\nend\n");
    struct progress ahead = *match->progress;
    ahead.score = 12345;
    ahead.level_number++;
    const struct ghost ghosts[] = {
        {&ahead, "Ada", CYAN, false}, {&ahead, "Bea", CYAN, false}, {&ahead, "Cy", CYAN, false}};
    draw_at(STANDARD_SCALE - 1, match,
            (struct view){.glyphs = GLYPHS_ASCII, .ghosts = ghosts, .ghost_count = 3});
    struct text text = {0};
    frame_write_ascii(&frame, &text);
    static const char *const parts[] = {"A Title That", "Ada",    "Bea",
                                        "Cy",           "-12345", "arcade rules"};
    const char *rest = text_string(&text);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        ck_assert_contains(rest, parts[i]);
        rest = strstr(rest, parts[i]);
    }
    text_free(&text);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("quantum picture");
    tcase_add_loop_test(tests, the_probe_ends_under_the_pointer_in_each_corner, STANDARD_SCALE - 1,
                        MOST_SCALE + 1);
    tcase_add_loop_test(tests, nothing_is_drawn_outside_the_frame, STANDARD_SCALE - 1,
                        MOST_SCALE + 1);
    tcase_add_loop_test(tests, a_nucleus_is_as_wide_as_its_reach, STANDARD_SCALE - 1,
                        MOST_SCALE + 1);
    tcase_add_test(tests, a_crowd_is_drawn_where_it_is_on_every_tick);
    tcase_add_loop_test(tests, a_capture_glows_and_a_cleared_level_has_a_banner, 0, 2);
    tcase_add_loop_test(tests, a_ghost_is_drawn_under_the_game_and_only_on_its_level,
                        STANDARD_SCALE - 1, MOST_SCALE + 1);
    tcase_add_test(tests, three_ghosts_stand_between_the_title_and_the_news);
    return suite_run();
}
