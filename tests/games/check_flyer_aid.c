/* How keys and the mouse steer Auto Flight's ship. */
#include "support/caves.h"
#include "support/hands.h"

#define OPEN "....#..............................#...."
#define MIDDLE_SHUT "....#.........############.........#...."
#define SHUT "....################################...."

enum { START = SHIP_START_X / CLOCKS_PER_TILE };

static const struct flyer *flyer;

static struct hands flying(const char *rows, int terminal_kind)
{
    struct match *match = match_of(format("game flyer\nmap\n%s\n" OPEN " 99\nend\n1 fire\n", rows));
    flyer = (const struct flyer *)match->progress;
    return hands_on(match, terminal_kind);
}

static int tiles_moved(void)
{
    ck_assert_int_eq(flyer->scene.x % CLOCKS_PER_TILE, 0);
    ck_assert_int_eq(flyer->crashes, 0);
    return scene_tile(&flyer->scene) - START;
}

START_TEST(in_an_open_cave_each_tap_is_one_tile)
{
    struct hands hands = flying(OPEN, _i);
    hands_tap(&hands, HELD_LEFT, 60);
    ck_assert_int_eq(tiles_moved(), -1);
    for (int i = 0; i < 5; i++)
        hands_tap(&hands, HELD_RIGHT, 8);
    hands_hold(&hands, 0, 60);
    ck_assert_int_eq(tiles_moved(), 4);
}
END_TEST

START_TEST(a_shot_during_a_held_move_adds_at_most_one_tile)
{
    struct hands hands = flying(OPEN, WITHOUT_RELEASES);
    hands_hold(&hands, HELD_RIGHT, REPEAT_DELAY_TICKS + 12 + _i);
    int x = flyer->scene.x;
    ck_assert_int_ge(x, SHIP_START_X + 4 * CLOCKS_PER_TILE);
    hands_hold(&hands, HELD_RIGHT | HELD_FIRE, 6);
    ck_assert_int_eq(flyer->shots_flying, 1);
    hands_hold(&hands, HELD_RIGHT, 60);
    ck_assert_int_le(flyer->scene.x, x + CLOCKS_PER_TILE);
}
END_TEST

START_TEST(a_press_goes_on_round_a_wall_that_leaves_no_time_to_tap)
{
    struct hands hands = flying(OPEN " 9\n" MIDDLE_SHUT " 3", WITHOUT_RELEASES);
    hands_tap(&hands, HELD_RIGHT, 150);
    ck_assert_int_eq(tiles_moved(), 27 - START); /* a tile clear of it */
}
END_TEST

START_TEST(taps_that_were_counted_out_are_not_added_to_that)
{
    struct hands hands = flying(OPEN " 9\n" MIDDLE_SHUT " 3", WITHOUT_RELEASES);
    for (int i = 0; i < 8; i++)
        hands_tap(&hands, HELD_RIGHT, 9);
    hands_hold(&hands, 0, 90);
    ck_assert_int_eq(tiles_moved(), 8);
}
END_TEST

START_TEST(a_tap_stays_one_tile_where_the_wall_is_far_or_a_mine_may_be_its_target)
{
    struct hands hands =
        flying(_i ? OPEN " 21\n" MIDDLE_SHUT : OPEN " 8\n....#................*.............#....",
               WITHOUT_RELEASES);
    hands_tap(&hands, HELD_RIGHT, 45);
    ck_assert_int_eq(tiles_moved(), 1);
}
END_TEST

START_TEST(a_trigger_that_is_held_through_a_crash_burns_no_more_ships)
{
    struct hands hands = flying(OPEN " 9\n" SHUT, _i);
    hands_hold(&hands, HELD_FIRE, 600);
    ck_assert_int_eq(flyer->crashes, 1);
    hands_hold(&hands, 0, 20);
    hands_tap(&hands, HELD_FIRE, 10);
    ck_assert_int_eq(flyer->progress.status, STATUS_PLAYING);
}
END_TEST

START_TEST(a_shot_that_comes_just_too_late_does_not_launch_the_next_ship)
{
    struct hands hands = flying(OPEN " 3\n" SHUT, _i);
    hands_hold(&hands, 0, 30);
    hands_tap(&hands, HELD_FIRE, 10);
    ck_assert(flyer->crashes == 1 && flyer->progress.status == STATUS_READY);
}
END_TEST

START_TEST(without_releases_a_tap_switches_the_dive_and_steering_leaves_it_on)
{
    struct hands hands = flying(OPEN, WITHOUT_RELEASES);
    hands_tap(&hands, HELD_DOWN, 60);
    hands_tap(&hands, HELD_LEFT, 60);
    ck_assert(flyer->diving && tiles_moved() == -1);
    hands_tap(&hands, HELD_DOWN, 10);
    ck_assert(!flyer->diving);
}
END_TEST

START_TEST(a_held_dive_ends_with_its_key)
{
    struct hands hands = flying(OPEN, _i);
    hands_hold(&hands, HELD_DOWN, 60);
    ck_assert(flyer->diving);
    hands_hold(&hands, 0, 10);
    ck_assert(!flyer->diving);
}
END_TEST

START_TEST(a_held_trigger_goes_on_firing_while_the_ship_is_steered)
{
    struct hands hands = flying(OPEN, _i);
    hands_hold(&hands, HELD_FIRE, 60);
    hands_hold(&hands, HELD_FIRE | HELD_LEFT, 6);
    hands_hold(&hands, HELD_FIRE, 30);
    ck_assert(flyer->shots_flying > 0 && tiles_moved() == -1);
}
END_TEST

START_TEST(the_ship_follows_the_mouse_by_whole_tiles_and_dives_meanwhile)
{
    struct hands hands = flying(OPEN, WITHOUT_RELEASES);
    hands_point(&hands, 40, 10, 1);
    hands_point(&hands, 21, 10, 2);
    hands_tap(&hands, HELD_DOWN, 60);
    ck_assert(tiles_moved() == 10 - START && flyer->diving);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("flyer aid");
    tcase_add_loop_test(tests, in_an_open_cave_each_tap_is_one_tile, 0, TERMINAL_KINDS);
    tcase_add_loop_test(tests, a_shot_during_a_held_move_adds_at_most_one_tile, 0, 3);
    tcase_add_test(tests, a_press_goes_on_round_a_wall_that_leaves_no_time_to_tap);
    tcase_add_test(tests, taps_that_were_counted_out_are_not_added_to_that);
    tcase_add_loop_test(
        tests, a_tap_stays_one_tile_where_the_wall_is_far_or_a_mine_may_be_its_target, 0, 2);
    tcase_add_loop_test(tests, a_trigger_that_is_held_through_a_crash_burns_no_more_ships, 0,
                        TERMINAL_KINDS);
    tcase_add_loop_test(tests, a_shot_that_comes_just_too_late_does_not_launch_the_next_ship, 0,
                        TERMINAL_KINDS);
    tcase_add_test(tests, without_releases_a_tap_switches_the_dive_and_steering_leaves_it_on);
    tcase_add_loop_test(tests, a_held_dive_ends_with_its_key, 0, TERMINAL_KINDS);
    tcase_add_loop_test(tests, a_held_trigger_goes_on_firing_while_the_ship_is_steered, 0,
                        TERMINAL_KINDS);
    tcase_add_test(tests, the_ship_follows_the_mouse_by_whole_tiles_and_dives_meanwhile);
    return suite_run();
}
