/* The picture that a link is given, on a simulated clock. */
#include "support/support.h"

#include "term/quality.h"

enum { WINDOW_SCALE = 8, ECONOMY_RATE = 2800, GOOD_RATE = 1000000, FRAMES_PER_SECOND = 60 };

static struct quality quality;
static nanos now;
static int changes;
static int economy_rate = ECONOMY_RATE;
static int effects_bytes = 300; /* in each frame */

static int grade(void)
{
    return quality_grade(&quality, WINDOW_SCALE);
}

/* A frame takes 640 bytes at the window's size, and a paint has 60 ms of the link. */
static void play(int rate, nanos time)
{
    for (nanos end = now + time; now < end;) {
        int was = grade();
        bool lacked_effects = quality.lacks_effects;
        int wanted = was == GRADE_ECONOMY ? ECONOMY_RATE / FRAMES_PER_SECOND : 10 * was * was;
        wanted += lacked_effects ? 0 : effects_bytes;
        int bytes = min_int(wanted, rate * 6 / 100);
        quality_note(
            &quality,
            (struct paint_report){bytes, bytes == wanted, rate, economy_rate, WINDOW_SCALE}, now);
        changes += grade() != was || quality.lacks_effects != lacked_effects;
        now += later_of(SECOND / FRAMES_PER_SECOND, bytes * SECOND / rate);
    }
}

START_TEST(effects_go_first_then_frames_then_size_and_the_picture_then_stays)
{
    static const struct {
        int rate, grade;
        bool lacks_effects;
    } links[] = {{100000, WINDOW_SCALE, false}, {50000, WINDOW_SCALE, true},
                 {15000, WINDOW_SCALE, true},   {10000, 6, true},
                 {4500, STANDARD_SCALE, true},  {2400, GRADE_ECONOMY, true}};
    play(links[_i].rate, 4 * SECOND);
    ck_assert_int_eq(grade(), links[_i].grade);
    ck_assert_int_eq(quality.lacks_effects, links[_i].lacks_effects);
    changes = 0;
    play(links[_i].rate, 120 * SECOND);
    ck_assert_int_eq(changes, 0);
}
END_TEST

START_TEST(the_whole_picture_comes_back_with_the_link)
{
    play(2400, 10 * SECOND);
    play(GOOD_RATE, 2 * SECOND);
    ck_assert_int_eq(grade(), GRADE_ECONOMY);
    play(GOOD_RATE, 6 * SECOND);
    ck_assert_int_eq(quality_grade(&quality, MOST_SCALE), MOST_SCALE);
    ck_assert(!quality.lacks_effects);
}
END_TEST

START_TEST(a_short_dip_in_the_rate_changes_nothing)
{
    for (int dip = 0; dip < 20; dip++) {
        play(GOOD_RATE, 1700 * MILLISECOND);
        play(2400, 600 * MILLISECOND);
    }
    ck_assert_int_eq(changes, 0);
}
END_TEST

START_TEST(effects_that_keep_proving_too_dear_are_tried_ever_more_rarely)
{
    effects_bytes = 3000;
    play(150000, 120 * SECOND);
    ck_assert_int_gt(changes, 2);
    changes = 0;
    play(150000, 90 * SECOND);
    ck_assert_int_le(changes, 2);
}
END_TEST

START_TEST(a_still_screen_does_not_raise_the_picture)
{
    play(2400, 4 * SECOND);
    economy_rate = 0;
    play(GOOD_RATE, 20 * SECOND);
    ck_assert_int_eq(grade(), GRADE_ECONOMY);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("quality");
    tcase_add_loop_test(tests, effects_go_first_then_frames_then_size_and_the_picture_then_stays, 0,
                        6);
    tcase_add_test(tests, the_whole_picture_comes_back_with_the_link);
    tcase_add_test(tests, a_short_dip_in_the_rate_changes_nothing);
    tcase_add_test(tests, effects_that_keep_proving_too_dear_are_tried_ever_more_rarely);
    tcase_add_test(tests, a_still_screen_does_not_raise_the_picture);
    return suite_run();
}
