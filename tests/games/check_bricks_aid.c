/* How keys steer Brick Bash's paddle. */
#include "support/bricks.h"
#include "support/hands.h"

static struct bricks *game;

/* The paddle starts at 128, and the ball falls straight from this x. */
static struct hands with_ball_at(int x, int terminal_kind)
{
    struct match *match = match_of("game bricks\nmap\ndddddddddddddd\nend\n1 fire\n");
    game = bricks_of(match);
    game->balls[0].at = (struct mover){x * SUBPIXELS, 40 * SUBPIXELS, 1, SUBPIXELS};
    bricks_look_again(game);
    return hands_on(match, terminal_kind);
}

START_TEST(one_press_toward_a_far_ball_runs_at_full_speed_and_stops_with_it_near_the_end)
{
    struct hands hands = with_ball_at(220, WITHOUT_RELEASES);
    hands_tap(&hands, HELD_RIGHT, 24);
    ck_assert_int_eq(game->paddle_x, 128 + 72);
    hands_hold(&hands, 0, 60);
    ck_assert(game->paddle_x + game->paddle_width / 4 < 222 && paddle_span(game).last > 222);
}
END_TEST

START_TEST(a_tap_under_the_ball_or_away_from_it_is_small)
{
    struct hands hands = with_ball_at(_i ? 30 : 136, WITHOUT_RELEASES);
    hands_tap(&hands, HELD_RIGHT, 60);
    ck_assert_int_eq(game->paddle_x, 128 + 12);
}
END_TEST

START_TEST(the_paddle_never_sets_off_by_itself)
{
    struct hands hands = with_ball_at(220, _i);
    hands_tap(&hands, HELD_FIRE, 60);
    ck_assert_int_eq(game->paddle_x, 128);
}
END_TEST

START_TEST(the_opposite_key_ends_a_run_at_once)
{
    struct hands hands = with_ball_at(220, WITHOUT_RELEASES);
    hands_tap(&hands, HELD_RIGHT, 10);
    hands_tap(&hands, HELD_LEFT, 60);
    ck_assert_int_eq(game->paddle_x, 128 + 30 - 12);
}
END_TEST

START_TEST(with_releases_the_paddle_moves_for_as_long_as_the_key_is_down)
{
    struct hands hands = with_ball_at(220, WITH_RELEASES);
    hands_hold(&hands, HELD_RIGHT, 9);
    hands_hold(&hands, HELD_RIGHT | HELD_LEFT, 5);
    hands_hold(&hands, HELD_RIGHT, 3);
    hands_hold(&hands, 0, 60);
    ck_assert_int_eq(game->paddle_x, 128 + 3 * (9 - 5 + 3));
}
END_TEST

START_TEST(repeats_carry_the_paddle_on_and_it_stops_soon_after_the_last)
{
    struct hands hands = with_ball_at(30, WITHOUT_RELEASES);
    hands_hold(&hands, HELD_RIGHT, REPEAT_DELAY_TICKS + 12);
    ck_assert_int_eq(game->paddle_x, 128 + 12 + 36);
    hands_hold(&hands, 0, 30);
    ck_assert_int_le(game->paddle_x, 128 + 12 + 36 + 6);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("bricks aid");
    tcase_add_test(tests,
                   one_press_toward_a_far_ball_runs_at_full_speed_and_stops_with_it_near_the_end);
    tcase_add_loop_test(tests, a_tap_under_the_ball_or_away_from_it_is_small, 0, 2);
    tcase_add_loop_test(tests, the_paddle_never_sets_off_by_itself, 0, TERMINAL_KINDS);
    tcase_add_test(tests, the_opposite_key_ends_a_run_at_once);
    tcase_add_test(tests, with_releases_the_paddle_moves_for_as_long_as_the_key_is_down);
    tcase_add_test(tests, repeats_carry_the_paddle_on_and_it_stops_soon_after_the_last);
    return suite_run();
}
