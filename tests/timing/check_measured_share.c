/* Nearly all that a piloted game is charged must come from routines that sim65 has counted. */
#include "support/support.h"
#include "timing/estimates.h"

enum { TICKS = 3600, LEAST_PERCENT = 90 };

static const char *const headings[] = {
    "game bricks\n",  "game bricks\nrules lesson\n",
    "game flyer\n",   "game flyer\nlevels endless\n",
    "game quantum\n", "game quantum\nrules arcade\n",
};

START_TEST(nine_cycles_in_ten_are_measured_from_every_level_on)
{
    const struct match *first = match_of(headings[_i]);
    int levels = first->setup.rules->is_practice ? 1 : first->progress->pack->count;
    for (int level = 1; level <= levels; level++) {
        struct match *match = match_of(format("%slevel %d\n", headings[_i], level));
        let_pilot_play(match, TICKS);
        const struct cycles *cycles = &match->now->cycles;
        int percent = (int)(100 * (cycles->total - estimated_in_game(cycles)) / cycles->total);
        ck_assert_msg(percent >= LEAST_PERCENT, "%slevel %d: %d%%", headings[_i], level, percent);
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("measured share");
    tcase_add_loop_test(tests, nine_cycles_in_ten_are_measured_from_every_level_on, 0,
                        COUNT_OF(headings));
    return suite_run();
}
