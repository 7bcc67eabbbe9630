/* The estimator against the 6502's arithmetic: the same answers, and the same cycles. */
#include "collision/products.h"
#include "games/quantum/quantum.h"
#include "support/bytes.h"

/* Both of these follow tests/6502/sums.s. A routine for four bytes comes after that for two. */
enum { MULTIPLY = 1, DIVIDE = 3, SCALE = 5, LENGTH = 7, DOT = 9, CROSS, STEP };

static struct {
    SIM65_REGISTERS;
    uint8_t left[5], right[5], divisor[5], result[8];
    uint8_t vector_a[6], vector_b[6], total[4];
    uint8_t heading[2], step[4];
} machine;

enum { TRIALS = 150 };
static const enum width widths[] = {TWO_BYTES, FOUR_BYTES};
static const int64_t largest[] = {UINT16_MAX, INT32_MAX};

static struct account cost;
static struct rng rng = {1};

static void assemble(void)
{
    sim65_assemble("sums", sizeof machine);
}

/* From 0 to `most`: often an end, and otherwise of any number of bits, some with a byte of 0. */
static int any_size(int64_t most)
{
    int64_t bits = rng_below(&rng, INT32_MAX) % (most + 1);
    switch (rng_below(&rng, 8)) {
    case 0:
        return rng_below(&rng, 2);
    case 1:
        return (int)most;
    case 2:
        return (int)(bits & ~((int64_t)UINT8_MAX << 8 * rng_below(&rng, 3)));
    default:
        return (int)(bits >> rng_below(&rng, most > UINT16_MAX ? 28 : 12));
    }
}

static int any_number(int64_t most)
{
    int size = any_size(most);
    return rng_below(&rng, 2) ? size : -size;
}

static void load(enum width width, int left, int right, int divisor)
{
    bytes_put(machine.left, (int)width + 1, left);
    bytes_put(machine.right, (int)width + 1, right);
    bytes_put(machine.divisor, (int)width + 1, divisor);
}

START_TEST(products_match)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        int a = any_number(largest[_i]);
        int b = any_number(largest[_i]);
        load(widths[_i], a, b, 0);
        int64_t product = product_of(a, b, widths[_i], &cost);
        ck_assert_call(&machine, MULTIPLY + _i, &cost);
        ck_assert_bytes(machine.result, 2 * (int)widths[_i], product);
    }
}
END_TEST

static int any_divisor(enum width width)
{
    return max_int(1, any_size(width == TWO_BYTES ? INT16_MAX : INT32_MAX));
}

START_TEST(quotients_match)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        int a = any_number(largest[_i]);
        int over = any_divisor(widths[_i]) * (trial % 2 ? 1 : -1);
        load(widths[_i], a, 0, over);
        int quotient = quotient_of(a, over, widths[_i], &cost);
        ck_assert_call(&machine, DIVIDE + _i, &cost);
        ck_assert_bytes(machine.result, (int)widths[_i], quotient);
    }
}
END_TEST

START_TEST(scaled_numbers_match)
{
    for (int trial = 0; trial < TRIALS;) {
        int a = any_number(largest[_i]);
        int times = any_number(largest[_i]);
        int over = any_divisor(widths[_i]);
        if (llabs((int64_t)a * times / over) > largest[_i])
            continue;
        load(widths[_i], a, times, over);
        int scaled = scaled_by(a, times, over, widths[_i], &cost);
        ck_assert_call(&machine, SCALE + _i, &cost);
        ck_assert_bytes(machine.result, (int)widths[_i], scaled);
        trial++;
    }
}
END_TEST

static struct vector any_vector(int64_t scale)
{
    int x = any_number(FIELD_WIDTH * scale);
    return (struct vector){x, any_number(FIELD_HEIGHT * scale)};
}

START_TEST(lengths_match)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct vector a = any_vector(_i ? 1000 : 1);
        load(widths[_i], a.x, a.y, 0);
        int length = length_of(a, widths[_i], &cost);
        ck_assert_call(&machine, LENGTH + _i, &cost);
        ck_assert_bytes(machine.left, (int)widths[_i], length);
    }
}
END_TEST

START_TEST(dot_and_cross_products_match)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct vector a = any_vector(1);
        struct vector b = any_vector(1);
        bytes_put(machine.vector_a, 3, a.x);
        bytes_put(machine.vector_a + 3, 3, a.y);
        bytes_put(machine.vector_b, 3, b.x);
        bytes_put(machine.vector_b + 3, 3, b.y);
        int64_t product = _i == DOT ? dot_product(a, b, &cost) : cross_product(a, b, &cost);
        ck_assert_call(&machine, _i, &cost);
        ck_assert_bytes(machine.total, 4, product);
    }
}
END_TEST

START_TEST(the_step_toward_every_heading_matches)
{
    enum { SPEED = 720, CHOOSING_THE_TABLE = 13 };
    for (int degrees = 0; degrees < FULL_TURN; degrees++) {
        bytes_put(machine.heading, 2, degrees);
        charge_step_toward(degrees, &cost);
        cost.total += CHOOSING_THE_TABLE;
        ck_assert_call(&machine, STEP, &cost);
        ck_assert_bytes(machine.step, 2, vector_toward(degrees, SPEED).x);
        ck_assert_bytes(machine.step + 2, 2, vector_toward(degrees, SPEED).y);
    }
}
END_TEST

int main(void)
{
    sim65_require("ca65 ld65 sim65");
    TCase *tests = suite_begin("6502 arithmetic");
    tcase_add_checked_fixture(tests, assemble, NULL);
    tcase_add_loop_test(tests, products_match, 0, COUNT_OF(widths));
    tcase_add_loop_test(tests, quotients_match, 0, COUNT_OF(widths));
    tcase_add_loop_test(tests, scaled_numbers_match, 0, COUNT_OF(widths));
    tcase_add_loop_test(tests, lengths_match, 0, COUNT_OF(widths));
    tcase_add_loop_test(tests, dot_and_cross_products_match, DOT, CROSS + 1);
    tcase_add_test(tests, the_step_toward_every_heading_matches);
    return suite_run();
}
