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
        game->balls[0].at = balls_rebound(game, start_x * SUBPIXELS, offset);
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

int main(void)
{
    TCase *tests = suite_begin("bricks picture");
    tcase_add_test(tests, the_ready_screen_shows_the_level_the_keys_the_ball_and_the_paddle);
    tcase_add_test(tests, bricks_that_behave_differently_differ_without_colour);
    tcase_add_test(tests, the_ball_is_seen_to_move_30_times_a_second_at_every_angle_and_speed);
    tcase_add_test(tests, a_lost_life_flashes_the_border_unless_the_view_is_calm);
    tcase_add_test(tests, the_overlay_leads_to_where_the_ball_comes_down);
    return suite_run();
}
