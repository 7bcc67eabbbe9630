#include "support/support.h"

#include "ui/keyboard.h"

#define TICK (SECOND / 60)

static struct controls aim_at_cell(int column, int row)
{
    return (struct controls){HELD_AIM, (int16_t)column, (int16_t)row};
}

static const struct rules rules = {.tap_ticks = 2, .creep_ticks = 4, .aim_at = aim_at_cell};
static struct keyboard keyboard;
static nanos now = SECOND;

static void reset(void)
{
    keyboard_reset(&keyboard, &rules);
}

static void tap(uint32_t held)
{
    keyboard_press(&keyboard, held, (struct event){.kind = EVENT_KEY}, now);
}

static void push(uint32_t held)
{
    keyboard_press(&keyboard, held,
                   (struct event){.kind = EVENT_KEY, .base_key = (int)held, .will_release = true},
                   now);
}

static void release(uint32_t held)
{
    keyboard_notice(&keyboard, (struct event){.kind = EVENT_RELEASE, .base_key = (int)held});
}

/* A character to a tick: the direction's initial, in capitals with fire, or . and ! for none. */
static const char *ticks(int count)
{
    char *seen = (char *)format("%*s", count, "");
    for (int i = 0; i < count; i++) {
        uint32_t held = keyboard_tick(&keyboard, now += TICK).held;
        seen[i] = (held & HELD_FIRE ? "!LR?U???D???????" : ".lr?u???d???????")[held & 15];
    }
    return seen;
}

/* As a terminal with no releases sends it: one byte, a silence, then repeats. */
static const char *hold_down(uint32_t held, int delay_ticks, int repeats)
{
    tap(held);
    const char *seen = ticks(delay_ticks);
    while (repeats--) {
        tap(held);
        seen = format("%s%s", seen, ticks(2));
    }
    return seen;
}

START_TEST(a_tap_steps_at_once_then_creeps_then_stops)
{
    tap(HELD_LEFT);
    ck_assert_str_eq(ticks(10), "ll...l...l");
    ticks(32);
    ck_assert_str_eq(ticks(8), "........");
}
END_TEST

START_TEST(a_held_key_never_stops_and_ends_soon_after_its_last_repeat)
{
    const char *seen = hold_down(HELD_RIGHT, 39, 10);
    ck_assert_ptr_null(strstr(seen, "...."));
    ck_assert_str_eq(seen + 39, "rrrrrrrrrrrrrrrrrrrr");
    ck_assert_str_eq(ticks(6) + 2, "....");
}
END_TEST

START_TEST(a_short_repeat_delay_is_learnt_and_shortens_the_creep)
{
    hold_down(HELD_RIGHT, 15, 5);
    ticks(60);
    tap(HELD_LEFT);
    ticks(18);
    ck_assert_str_eq(ticks(12), "............");
}
END_TEST

START_TEST(the_opposite_key_stops_a_creep)
{
    tap(HELD_LEFT);
    ticks(8);
    tap(HELD_RIGHT);
    ck_assert_str_eq(ticks(12), "rr..........");
}
END_TEST

START_TEST(fire_does_not_cancel_a_movement)
{
    hold_down(HELD_LEFT, 30, 5);
    tap(HELD_FIRE);
    ck_assert_str_eq(ticks(20), "Llllllllllllllllllll");
    tap(HELD_RIGHT);
    ck_assert_str_eq(ticks(4), "....");
}
END_TEST

START_TEST(keys_within_one_tick_all_count_in_order)
{
    tap(HELD_UP);
    tap(HELD_RIGHT);
    tap(HELD_DOWN);
    tap(HELD_FIRE);
    ck_assert_str_eq(ticks(5), "Urdd.");
}
END_TEST

START_TEST(with_releases_a_key_holds_exactly_as_long_as_it_is_down)
{
    push(HELD_LEFT);
    ck_assert_str_eq(ticks(5), "lllll");
    push(HELD_FIRE);
    ck_assert_str_eq(ticks(2), "LL");
    release(HELD_FIRE);
    push(HELD_RIGHT);
    ck_assert_str_eq(ticks(3), "rrr");
    release(HELD_RIGHT);
    ck_assert_str_eq(ticks(2), "ll");
    release(HELD_LEFT);
    ck_assert_str_eq(ticks(6), "......");
}
END_TEST

START_TEST(the_mouse_aims_from_a_click_until_a_key)
{
    keyboard_notice(&keyboard, (struct event){.kind = EVENT_POINTER, .column = 3});
    ck_assert_uint_eq(keyboard_tick(&keyboard, now).held, 0);
    keyboard_notice(&keyboard, (struct event){.kind = EVENT_CLICK, .column = 4});
    ck_assert_uint_eq(keyboard_tick(&keyboard, now).held, HELD_AIM | HELD_FIRE);
    keyboard_notice(&keyboard, (struct event){.kind = EVENT_POINTER, .column = 9});
    ck_assert_int_eq(keyboard_tick(&keyboard, now).aim_x, 9);
    tap(HELD_LEFT);
    ck_assert_uint_eq(keyboard_tick(&keyboard, now).held, HELD_LEFT);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("keyboard");
    tcase_add_checked_fixture(tests, reset, NULL);
    tcase_add_test(tests, a_tap_steps_at_once_then_creeps_then_stops);
    tcase_add_test(tests, a_held_key_never_stops_and_ends_soon_after_its_last_repeat);
    tcase_add_test(tests, a_short_repeat_delay_is_learnt_and_shortens_the_creep);
    tcase_add_test(tests, the_opposite_key_stops_a_creep);
    tcase_add_test(tests, fire_does_not_cancel_a_movement);
    tcase_add_test(tests, keys_within_one_tick_all_count_in_order);
    tcase_add_test(tests, with_releases_a_key_holds_exactly_as_long_as_it_is_down);
    tcase_add_test(tests, the_mouse_aims_from_a_click_until_a_key);
    return suite_run();
}
