/* The picture of Brick Bash's standard rules. */
#include "support/bricks.h"

#include "games/bricks/balls.h"
#include "games/bricks/picture.h"

#include <wchar.h>

#define ONE_BRICK "map Bare\nd.............\nend\n"

START_TEST(the_ready_screen_shows_the_level_the_keys_the_ball_and_the_paddle)
{
    const char *screen = run_script("game bricks\nmap Front Door\n.db*!z#@E.....\nend\nscreen\n");
    static const char *const parts[] = {" Front Door ",
                                        "SCORE",
                                        "LIVES",
                                        "Space serves",
                                        " O ",
                                        " ========== ",
                                        "### .2. >*< (!) +3+ [==][??]%%%%"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        ck_assert_contains(screen, parts[i]);
}
END_TEST

START_TEST(bricks_that_behave_differently_differ_without_colour)
{
    static const char letters[] = "dbcvxyz*!#@E";
    for (const char *one = letters; *one; one++)
        for (const char *other = one + 1; *other; other++)
            ck_assert(wcscmp(brick_looks[(int)*one].glyphs, brick_looks[(int)*other].glyphs) != 0);
}
END_TEST

/* The share of frames, in a flight across an empty court, that differ from the one before. */
static int redraws_a_second(int speed, int offset)
{
    enum { TICKS = 40 };
    struct match *match =
        match_of(format("game bricks\nball-speed %d\n" ONE_BRICK "1 fire\n", speed));
    struct bricks *game = bricks_of(match);
    struct frame frames[2];
    int drawn = 0;
    int changed = 0;
    for (int start_x = COURT_LEFT; start_x < COURT_LEFT + 8; start_x++) {
        game->balls[0].at = balls_rebound(game, start_x * SUBPIXELS, offset, &(struct account){0});
        bricks_look_again(game);
        for (int tick = 0; tick < TICKS; tick++) {
            hold(match, 1, 0);
            if (tick * bricks_game.frames_per_second % SPEED_TICKS >= bricks_game.frames_per_second)
                continue;
            match_draw(match, (struct view){0}, &frames[drawn++ % 2]);
            changed +=
                drawn == 1 || memcmp(frames[0].cells, frames[1].cells, sizeof frames[0].cells) != 0;
        }
    }
    return changed * bricks_game.frames_per_second / drawn;
}

START_TEST(the_ball_is_seen_to_move_30_times_a_second_at_every_angle_and_speed)
{
    for (int speed = bricks_game.settings[SET_SLOWEST_SPEED].standard; speed < 200; speed += 20)
        for (int offset = 0; offset < 22; offset += 2)
            ck_assert_msg(redraws_a_second(speed, offset) >= 30, "%d at speed %d, offset %d",
                          redraws_a_second(speed, offset), speed, offset);
}
END_TEST

START_TEST(a_lost_life_flashes_the_border_unless_the_view_is_calm)
{
    struct match *match = match_of("game bricks\npaddle-width 8\n" ONE_BRICK "1 fire\n");
    struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    while (match->progress->status == STATUS_PLAYING)
        hold(match, 1, HELD_LEFT);
    match_draw(match, (struct view){0}, &frame);
    ck_assert_int_eq(frame.cells[20][0].paper, RED);
    match_draw(match, (struct view){.calm = true}, &frame);
    ck_assert_int_eq(frame.cells[20][0].paper, BLACK);
}
END_TEST

START_TEST(the_overlay_leads_to_where_the_ball_comes_down)
{
    struct match *match = match_of("game bricks\n" ONE_BRICK "1 fire\n");
    struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    bricks_of(match)->balls[0].at = (struct mover){200 * SUBPIXELS, 60 * SUBPIXELS, 256, 256};
    match_draw(match, (struct view){.overlay = true}, &frame);
    /* 119 pixels down and across, of which 83 are back from the wall. */
    ck_assert_int_eq(frame.cells[22][8 + (236 - 83 + 2) / 4].glyph, L'·');
}
END_TEST

static struct frame picture;

static const struct view full = {.colour = true, .smooth = true, .lavish = true};

START_TEST(the_paddle_comes_to_the_pointer_at_every_scale)
{
    frame_fit(&picture, 20 * _i, 6 * _i);
    struct match *match = match_of("game bricks\n" ONE_BRICK);
    for (int column = 5 * _i; column < 15 * _i; column += 7) {
        match_play(match,
                   (struct control_run){
                       .ticks = 30, .controls = match->setup.rules->aim_at(&picture, column, 0)});
        match_draw(match, full, &picture);
        struct span seen = {picture.columns, 0};
        for (int x = 3 * _i; x < 17 * _i; x++) {
            struct cell cell = picture.cells[(46 * _i + QUARTER) / EIGHTHS][x];
            if (cell.ink == (BRIGHT | RED) || cell.paper == (BRIGHT | RED))
                seen = (struct span){min_int(seen.first, x), x};
        }
        ck_assert_int_le(abs(seen.first + seen.last - 2 * column), 2);
    }
}
END_TEST

/* Scale 3 stands for 80x23. */
START_TEST(a_busy_game_is_drawn_within_the_frame_at_every_scale)
{
    enum { UNTOUCHED = 0xee };
    struct match *match = match_of("game bricks\ncapsule-percent 100\nmap Busy\n"
                                   "db*!z#@Ev**ddd 18\nend\nmap Next\nd.............\nend\n");
    memset(&picture, UNTOUCHED, sizeof picture);
    frame_fit(&picture, 20 * _i, 6 * _i);
    for (int step = 0; step < 60; step++) {
        struct view view = full;
        view.glyphs = (enum glyphs)(step % GLYPHS_COUNT);
        view.colour = view.overlay = step % 2;
        hold(match, 11, HELD_FIRE | (step & 8 ? HELD_LEFT : HELD_RIGHT));
        match_draw(match, view, &picture);
    }
    int strays = 0;
    for (int row = 0; row < MOST_ROWS; row++)
        for (int column = row < picture.rows ? picture.columns : 0; column < MOST_COLUMNS; column++)
            strays += picture.cells[row][column].paper != UNTOUCHED;
    ck_assert_int_eq(strays, 0);
}
END_TEST

START_TEST(every_tough_brick_shows_its_count_at_every_scale)
{
    frame_fit(&picture, 20 * _i, 6 * _i);
    match_draw(match_of("game bricks\nmap Tower\nc............. 18\nend\n"), full, &picture);
    int counts = 0;
    for (int row = 0; row < picture.rows; row++)
        for (int column = 3 * _i; column < 4 * _i; column++)
            counts += picture.cells[row][column].glyph == '3';
    ck_assert_int_eq(counts, WALL_ROWS);
}
END_TEST

START_TEST(a_frame_of_23_rows_shows_the_top_bricks_and_the_paddle)
{
    frame_fit(&picture, STANDARD_COLUMNS, LEAST_ROWS);
    match_draw(match_of("game bricks\n" ONE_BRICK), (struct view){0}, &picture);
    ck_assert_int_eq(picture.cells[0][12].glyph, L'▇');
    ck_assert_int_eq(picture.cells[22][40].glyph, L'▀');
}
END_TEST

START_TEST(a_capsule_glides_and_a_bad_one_has_spikes)
{
    static struct frame before;
    struct match *match = match_of("game bricks\n" ONE_BRICK);
    struct bricks *game = bricks_of(match);
    frame_fit(&picture, 160, 48);
    game->capsule_count = 1;
    for (int y = 80; y < 88; y++) {
        game->capsules[0] = (struct capsule){{CAPSULE_FAST, 0}, 4 * CELL_WIDTH, y * SUBPIXELS};
        before = picture;
        match_draw(match, full, &picture);
        ck_assert(memcmp(before.cells, picture.cells, sizeof picture.cells) != 0);
        ck_assert_int_eq(picture.cells[(y + 4) / 4][48].glyph, L'◀');
    }
    game->capsules[0].bonus.kind = CAPSULE_SLOW;
    match_draw(match, full, &picture);
    ck_assert_int_ne(picture.cells[22][48].glyph, L'◀');
}
END_TEST

static int count_changes(const struct frame *before, const struct frame *after, struct area area)
{
    int changes = 0;
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int column = area.column; column < area.column + area.columns; column++) {
            if (before->cells[row][column].glyph == after->cells[row][column].glyph)
                continue;
            ck_assert_int_eq(before->cells[row][column].glyph, ' ');
            changes++;
        }
    }
    return changes;
}

/* The other paddle is half under the player's. The names are one letter each, and all are even. */
START_TEST(ghosts_cover_nothing_and_have_a_paddle_only_while_they_are_beside)
{
    static struct frame alone;
    static struct frame raced;
    struct match *match = match_of("game bricks\n" ONE_BRICK);
    const struct progress *other = match_of("game bricks\n" ONE_BRICK "7 left\n")->progress;
    int scale = max_int(_i, STANDARD_SCALE);
    frame_fit(&alone, STANDARD_COLUMNS * scale / STANDARD_SCALE,
              STANDARD_ROWS * scale / STANDARD_SCALE - (_i < scale));
    raced = alone;
    int margin = alone.columns / 4;
    for (int way = 0; way < 8; way++) {
        struct ghost ghost = {other, "g", CYAN, .has_left = way & 1};
        struct view view = {.glyphs = way & 2 ? GLYPHS_UNICODE : GLYPHS_ASCII, .smooth = way & 4};
        match_draw(match, view, &alone);
        view.ghosts = (struct ghost[]){ghost, ghost, ghost};
        view.ghost_count = GHOSTS_LIMIT;
        match_draw(match, view, &raced);
        struct area left = {0, 0, alone.columns - margin, alone.rows};
        struct area right = {left.columns, 0, margin, alone.rows};
        ck_assert_int_eq(count_changes(&alone, &raced, left) >= scale, !ghost.has_left);
        ck_assert_int_eq(count_changes(&alone, &raced, right), GHOSTS_LIMIT * strlen("geven"));
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("bricks picture");
    tcase_add_test(tests, the_ready_screen_shows_the_level_the_keys_the_ball_and_the_paddle);
    tcase_add_test(tests, bricks_that_behave_differently_differ_without_colour);
    tcase_add_test(tests, the_ball_is_seen_to_move_30_times_a_second_at_every_angle_and_speed);
    tcase_add_test(tests, a_lost_life_flashes_the_border_unless_the_view_is_calm);
    tcase_add_test(tests, the_overlay_leads_to_where_the_ball_comes_down);
    tcase_add_loop_test(tests, the_paddle_comes_to_the_pointer_at_every_scale, STANDARD_SCALE,
                        MOST_SCALE + 1);
    tcase_add_loop_test(tests, a_busy_game_is_drawn_within_the_frame_at_every_scale,
                        STANDARD_SCALE - 1, MOST_SCALE + 1);
    tcase_add_test(tests, a_frame_of_23_rows_shows_the_top_bricks_and_the_paddle);
    tcase_add_test(tests, a_capsule_glides_and_a_bad_one_has_spikes);
    tcase_add_loop_test(tests, every_tough_brick_shows_its_count_at_every_scale, STANDARD_SCALE,
                        MOST_SCALE + 1);
    tcase_add_loop_test(tests, ghosts_cover_nothing_and_have_a_paddle_only_while_they_are_beside,
                        STANDARD_SCALE - 1, MOST_SCALE + 1);
    return suite_run();
}
