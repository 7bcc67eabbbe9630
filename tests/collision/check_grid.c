/* The grid routines of the collision module. */
#include "support/support.h"

#include "collision/grid.h"

enum { SUBPIXELS = 256 };

static const struct grid_sizes sizes = {16 * SUBPIXELS, 8 * SUBPIXELS, 4 * SUBPIXELS};
static struct account cost;

static struct mover mover_at(int x_pixels, int y_pixels, int dx, int dy)
{
    return (struct mover){x_pixels * SUBPIXELS, y_pixels * SUBPIXELS, dx, dy};
}

START_TEST(touching_a_cell_is_not_entering_it)
{
    struct grid solid = {{UINT16_MAX}};
    struct mover mover = mover_at(28, 16, 1, 1);
    struct place found;
    grid_add(&solid, (struct place){2, 2});
    ck_assert(!grid_blocker(sizes, &solid, &mover, ACROSS, &found, &cost));
    mover.x++;
    ck_assert(grid_blocker(sizes, &solid, &mover, ACROSS, &found, &cost));
    ck_assert(found.column == 2 && found.row == 2);
    grid_bounce(sizes, &mover, ACROSS, found, &cost);
    ck_assert(mover.x == 28 * SUBPIXELS - 1 && mover.dx == -1);
}
END_TEST

START_TEST(of_two_cells_the_more_covered_is_hit)
{
    struct grid solid = {{UINT16_MAX}};
    struct place found;
    solid.rows[2] |= 1 << 1 | 1 << 2;
    for (int x = 29; x <= 31; x += 2) {
        struct mover mover = mover_at(x, 23, 1, -1);
        ck_assert(grid_blocker(sizes, &solid, &mover, DOWN, &found, &cost));
        ck_assert_int_eq(found.column, x == 29 ? 1 : 2);
    }
}
END_TEST

START_TEST(a_grid_has_the_sizes_that_it_is_given)
{
    struct grid_sizes tall = {7, 30, 3};
    struct grid solid = {0};
    struct mover mover = {15, 89, 1, 2};
    struct place found;
    grid_add(&solid, (struct place){2, 3});
    ck_assert(grid_blocker(tall, &solid, &mover, DOWN, &found, &cost));
    ck_assert(grid_mover_touches(tall, &mover, found, &cost));
    grid_bounce(tall, &mover, DOWN, found, &cost);
    ck_assert(mover.y == 85 && mover.dy == -2);
    ck_assert(!grid_mover_touches(tall, &mover, found, &cost));
}
END_TEST

START_TEST(a_longer_look_upward_costs_more_cycles)
{
    struct grid solid = {{UINT16_MAX}};
    grid_add(&solid, (struct place){3, 8});
    ck_assert_int_eq(grid_first_above(&solid, (struct place){3, 10}, &cost).row, 8);
    int64_t short_look = cost.total;
    ck_assert_int_eq(grid_first_above(&solid, (struct place){4, 10}, &cost).row, 0);
    ck_assert_int_gt(cost.total - short_look, short_look);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("grid");
    tcase_add_test(tests, touching_a_cell_is_not_entering_it);
    tcase_add_test(tests, of_two_cells_the_more_covered_is_hit);
    tcase_add_test(tests, a_grid_has_the_sizes_that_it_is_given);
    tcase_add_test(tests, a_longer_look_upward_costs_more_cycles);
    return suite_run();
}
