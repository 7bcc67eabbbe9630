/* The estimator against the 6502's geometry: the same answers, and the same cycles. */
#include "collision/box.h"
#include "support/sim65.h"

/* Both of these follow tests/6502/geometry.s. */
enum { SPAN = 1, BOX };

struct machine {
    SIM65_REGISTERS;
    uint8_t box_a[4], box_b[4];
};

static void assemble(void)
{
    sim65_assemble("geometry", sizeof(struct machine));
}

static struct span random_span(struct rng *rng, uint8_t *bytes)
{
    /* A small range across 128 gives many shared ends, and would show a signed comparison. */
    bytes[0] = (uint8_t)rng_between(rng, 124, 130);
    bytes[1] = (uint8_t)(bytes[0] + rng_below(rng, 5));
    return (struct span){bytes[0], bytes[1]};
}

START_TEST(spans_and_boxes_match)
{
    struct rng rng = {1};
    uint64_t box_costs = 0;
    for (int trial = 0; trial < 100; trial++) {
        struct machine machine = {0};
        struct box a = {.x = random_span(&rng, machine.box_a)};
        struct box b = {.x = random_span(&rng, machine.box_b)};
        a.y = random_span(&rng, machine.box_a + 2);
        b.y = random_span(&rng, machine.box_b + 2);
        struct account cost = {0};
        bool spans = span_overlaps(a.x, b.x, &cost);
        ck_assert_int_eq(sim65_call(&machine, SPAN), cost.by_routine[ROUTINE_SPAN]);
        ck_assert_int_eq(machine.flags & SIM65_CARRY, spans);
        bool boxes = box_overlaps(a, b, &cost);
        ck_assert_int_eq(sim65_call(&machine, BOX), cost.by_routine[ROUTINE_BOX]);
        ck_assert_int_eq(machine.flags & SIM65_CARRY, boxes);
        box_costs |= (uint64_t)1 << cost.by_routine[ROUTINE_BOX];
    }
    ck_assert_msg(__builtin_popcountll(box_costs) == 4, "not every path was tried");
}
END_TEST

int main(void)
{
    sim65_require("ca65 ld65 sim65");
    TCase *tests = suite_begin("6502 geometry");
    tcase_add_checked_fixture(tests, assemble, NULL);
    tcase_add_test(tests, spans_and_boxes_match);
    return suite_run();
}
