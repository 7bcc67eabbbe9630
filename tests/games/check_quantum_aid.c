/* How keys steer Quantum Loop's probe. */
#include "games/quantum/quantum.h"
#include "support/hands.h"

static const struct quantum *game;

static struct hands started(int terminal_kind)
{
    struct match *match =
        match_of("game quantum\nnucleus-speed 0\nelectrons 0\nmap\n"
                 "........\n..@.....\n........\n........\n.......O\nend\n1 fire\n");
    game = (const struct quantum *)match->progress;
    return hands_on(match, terminal_kind);
}

/* Right, down, left and up, one at a time. */
static void draw_sides(struct hands *hands, const int ticks[4], bool holds)
{
    static const uint32_t keys[] = {HELD_RIGHT, HELD_DOWN, HELD_LEFT, HELD_UP};
    for (int i = 0; i < COUNT_OF(keys); i++)
        (holds ? hands_hold : hands_tap)(hands, keys[i], ticks[i]);
}

START_TEST(a_loop_is_as_large_as_its_sides_were_long)
{
    for (int side = 16; side <= 46; side += 15) {
        struct hands hands = started(_i % TERMINAL_KINDS);
        draw_sides(&hands, (int[]){side, side, side, side + 12}, _i / TERMINAL_KINDS);
        struct span across = game->events.loop.outer.x;
        ck_assert_int_eq(game->loops, 1);
        ck_assert_int_le(abs((across.last - across.first) / FINE - 3 * side), 12);
    }
}
END_TEST

START_TEST(a_last_side_that_would_just_miss_the_tail_closes_the_loop)
{
    for (int too_long = 0; too_long <= 15; too_long += 3) {
        struct hands hands = started(_i);
        draw_sides(&hands, (int[]){30, 30, 30 + too_long, 48}, false);
        ck_assert_int_eq(game->loops, 1);
        ck_assert(vector_equal(game->probe.course, (struct vector){0, -1}));
    }
}
END_TEST

START_TEST(a_side_that_passes_well_clear_is_left_straight)
{
    struct hands hands = started(WITHOUT_RELEASES);
    draw_sides(&hands, (int[]){30, 30, 56, 44}, false);
    ck_assert_int_eq(game->loops, 0);
}
END_TEST

START_TEST(two_keys_together_give_a_diagonal_that_outlasts_them)
{
    struct hands hands = started(_i);
    hands_hold(&hands, HELD_RIGHT, 1);
    hands_hold(&hands, HELD_RIGHT | HELD_DOWN, 8);
    hands_hold(&hands, HELD_DOWN, 2);
    hands_hold(&hands, 0, 10);
    ck_assert(vector_equal(game->probe.course, (struct vector){1, 1}));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("quantum aid");
    tcase_add_loop_test(tests, a_loop_is_as_large_as_its_sides_were_long, 0, 2 * TERMINAL_KINDS);
    tcase_add_loop_test(tests, a_last_side_that_would_just_miss_the_tail_closes_the_loop, 0,
                        TERMINAL_KINDS);
    tcase_add_test(tests, a_side_that_passes_well_clear_is_left_straight);
    tcase_add_loop_test(tests, two_keys_together_give_a_diagonal_that_outlasts_them, 0,
                        TERMINAL_KINDS);
    return suite_run();
}
