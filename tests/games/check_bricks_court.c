/* Where a ball can go in Brick Bash's court. */
#include "support/support.h"

#include "games/bricks/court.h"

static struct account cost;

static struct mover mover_at(int x_pixels, int y_pixels, int dx, int dy)
{
    return (struct mover){x_pixels * SUBPIXELS, y_pixels * SUBPIXELS, dx, dy};
}

START_TEST(a_diagonal_gap_cannot_be_passed)
{
    struct grid solid = court_enclosure();
    grid_add(&solid, (struct place){2, 1});
    ck_assert_int_eq(court_reachable(&solid).rows[1] & 1 << 1, 1 << 1);
    grid_add(&solid, (struct place){1, 2});
    ck_assert_int_eq(court_reachable(&solid).rows[1] & 1 << 1, 0);
}
END_TEST

START_TEST(the_foreseen_x_is_the_one_that_stepping_reaches)
{
    struct grid solid = court_enclosure();
    struct mover start = mover_at(100, 100, 777, 1);
    struct mover mover = start;
    for (int tick = 1; tick <= 500; tick++) {
        struct place found;
        mover.x += mover.dx;
        if (grid_blocker(court, &solid, &mover, ACROSS, &found, &cost))
            grid_bounce(court, &mover, ACROSS, found, &cost);
        ck_assert_int_eq(court_x_after(&start, tick, &cost), mover.x);
    }
}
END_TEST

START_TEST(sight_follows_a_bank_shot)
{
    struct grid solid = court_enclosure();
    solid.rows[4] |= COURT_INSIDE;
    struct mover mover = mover_at(216, 180, 256, -256);
    struct place seen = court_sight(&solid, 5, &mover, &cost);
    ck_assert(seen.row == 4 && seen.column == 7);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("bricks court");
    tcase_add_test(tests, a_diagonal_gap_cannot_be_passed);
    tcase_add_test(tests, the_foreseen_x_is_the_one_that_stepping_reaches);
    tcase_add_test(tests, sight_follows_a_bank_shot);
    return suite_run();
}
