/* What the keyboard makes of keys and the mouse, before any aid. */
#include "support/hands.h"

static struct keys seen;

static struct controls note_keys(const void *state, struct move *move, const struct keys *keys)
{
    (void)state, (void)move;
    seen = *keys;
    return (struct controls){0};
}

static struct hands watched(int terminal_kind)
{
    static struct rules rules;
    struct hands hands = hands_on(match_of("game quantum\n"), terminal_kind);
    rules = *hands.keyboard.rules;
    rules.steer = note_keys;
    hands.keyboard.rules = &rules;
    return hands;
}

START_TEST(without_releases_a_key_is_in_doubt_until_it_repeats_or_the_delay_has_passed)
{
    struct hands hands = watched(WITHOUT_RELEASES);
    hands_hold(&hands, HELD_LEFT, 20);
    ck_assert(seen.unsure == HELD_LEFT && !seen.down);
    hands_hold(&hands, HELD_LEFT, 20);
    ck_assert(seen.held == HELD_LEFT && !seen.pressed);
    hands_hold(&hands, 0, 10);
    ck_assert(!seen.unsure && !seen.down);
}
END_TEST

START_TEST(the_repeat_delay_is_learnt)
{
    struct hands hands = watched(WITHOUT_RELEASES);
    hands_tap(&hands, HELD_UP, 38);
    ck_assert_uint_eq(seen.unsure, HELD_UP);
    hands_hold(&hands, HELD_LEFT, 60);
    hands_tap(&hands, HELD_RIGHT, 30);
    ck_assert(seen.unsure & HELD_RIGHT);
    hands_hold(&hands, 0, 8);
    ck_assert(!(seen.unsure & HELD_RIGHT));
}
END_TEST

START_TEST(keys_within_one_tick_all_count_in_order)
{
    static const uint32_t keys[] = {HELD_UP, HELD_RIGHT, HELD_DOWN};
    struct hands hands = watched(_i);
    for (int i = 0; i < COUNT_OF(keys); i++)
        hands_hold(&hands, keys[i], 0);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        hands_hold(&hands, 0, 1);
        ck_assert_uint_eq(seen.pressed, keys[i]);
    }
}
END_TEST

START_TEST(the_mouse_aims_once_it_clearly_moves_and_until_a_key)
{
    struct hands hands = watched(WITHOUT_RELEASES);
    for (int column = 30; column < 36; column++)
        hands_point(&hands, column, 9, 2);
    ck_assert_uint_eq(seen.pointer.held, HELD_AIM);
    hands_tap(&hands, HELD_LEFT, 6);
    hands_point(&hands, 37, 9, 2);
    ck_assert_uint_eq(seen.pointer.held, 0);
}
END_TEST

START_TEST(nudges_of_the_desk_do_not_add_up)
{
    struct hands hands = watched(WITHOUT_RELEASES);
    for (int column = 30; column < 50; column += 2)
        hands_point(&hands, column, 9 + column % 4 / 2, 60);
    ck_assert_uint_eq(seen.pointer.held, 0);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("keyboard");
    tcase_add_test(tests,
                   without_releases_a_key_is_in_doubt_until_it_repeats_or_the_delay_has_passed);
    tcase_add_test(tests, the_repeat_delay_is_learnt);
    tcase_add_loop_test(tests, keys_within_one_tick_all_count_in_order, 0, TERMINAL_KINDS);
    tcase_add_test(tests, the_mouse_aims_once_it_clearly_moves_and_until_a_key);
    tcase_add_test(tests, nudges_of_the_desk_do_not_add_up);
    return suite_run();
}
