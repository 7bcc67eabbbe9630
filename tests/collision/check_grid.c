/* The grid routines of the collision module. */
#include "support/support.h"

#include "collision/grid.h"

static struct account cost;

static struct mover mover_at(int x_pixels, int y_pixels, int dx, int dy)
{
    return (struct mover){x_pixels * SUBPIXELS, y_pixels * SUBPIXELS, dx, dy};
}

START_TEST(touching_a_cell_is_not_entering_it)
{
    struct grid solid = grid_enclosure();
    struct mover mover = mover_at(28, 16, 1, 1);
    struct place found;
    grid_add(&solid, (struct place){2, 2});
    ck_assert(!grid_blocker(&solid, &mover, ACROSS, &found, &cost));
    mover.x++;
    ck_assert(grid_blocker(&solid, &mover, ACROSS, &found, &cost));
    ck_assert(found.column == 2 && found.row == 2);
    grid_bounce(&mover, ACROSS, found, &cost);
    ck_assert(mover.x == 28 * SUBPIXELS - 1 && mover.dx == -1);
}
END_TEST

START_TEST(of_two_cells_the_more_covered_is_hit)
{
    struct grid solid = grid_enclosure();
    struct place found;
    solid.rows[2] |= 1 << 1 | 1 << 2;
    for (int x = 29; x <= 31; x += 2) {
        struct mover mover = mover_at(x, 23, 1, -1);
        ck_assert(grid_blocker(&solid, &mover, DOWN, &found, &cost));
        ck_assert_int_eq(found.column, x == 29 ? 1 : 2);
    }
}
END_TEST

START_TEST(a_diagonal_gap_cannot_be_passed)
{
    struct grid solid = grid_enclosure();
    grid_add(&solid, (struct place){2, 1});
    ck_assert_int_eq(grid_reachable(&solid).rows[1] & 1 << 1, 1 << 1);
    grid_add(&solid, (struct place){1, 2});
    ck_assert_int_eq(grid_reachable(&solid).rows[1] & 1 << 1, 0);
}
END_TEST

START_TEST(the_foreseen_x_is_the_one_that_stepping_reaches)
{
    struct grid solid = grid_enclosure();
    struct mover start = mover_at(100, 100, 777, 1);
    struct mover mover = start;
    for (int tick = 1; tick <= 500; tick++) {
        struct place found;
        mover.x += mover.dx;
        if (grid_blocker(&solid, &mover, ACROSS, &found, &cost))
            grid_bounce(&mover, ACROSS, found, &cost);
        ck_assert_int_eq(grid_x_after(&start, tick, &cost), mover.x);
    }
}
END_TEST

START_TEST(sight_follows_a_bank_shot)
{
    struct grid solid = grid_enclosure();
    solid.rows[4] |= GRID_INSIDE;
    struct mover mover = mover_at(216, 180, 256, -256);
    struct place seen = grid_sight(&solid, (struct clearing){5, mover.y}, &mover, &cost);
    ck_assert(seen.row == 4 && seen.column == 7);
}
END_TEST

START_TEST(a_longer_look_upward_costs_more_cycles)
{
    struct grid solid = grid_enclosure();
    grid_add(&solid, (struct place){3, 8});
    ck_assert_int_eq(grid_first_above(&solid, (struct place){3, 10}, &cost).row, 8);
    ck_assert_int_eq(cost.total, 2 * (int64_t)routine_estimates[ROUTINE_LOOKUP]);
    ck_assert_int_eq(grid_first_above(&solid, (struct place){4, 10}, &cost).row, 0);
    ck_assert_int_eq(cost.total, 12 * (int64_t)routine_estimates[ROUTINE_LOOKUP]);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("grid");
    tcase_add_test(tests, touching_a_cell_is_not_entering_it);
    tcase_add_test(tests, of_two_cells_the_more_covered_is_hit);
    tcase_add_test(tests, a_diagonal_gap_cannot_be_passed);
    tcase_add_test(tests, the_foreseen_x_is_the_one_that_stepping_reaches);
    tcase_add_test(tests, sight_follows_a_bank_shot);
    tcase_add_test(tests, a_longer_look_upward_costs_more_cycles);
    return suite_run();
}
