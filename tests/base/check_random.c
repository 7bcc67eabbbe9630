/* The random numbers and the hash. */
#include "support/support.h"

#include "base/hash.h"
#include "base/rng.h"

START_TEST(the_generator_is_splitmix64)
{
    struct rng rng = {1234567};
    ck_assert_uint_eq(rng_next(&rng), 6457827717110365317U);
    ck_assert_uint_eq(rng_next(&rng), 3203168211198807973U);
    ck_assert_uint_eq(rng_next(&rng), 9817491932198370423U);
}
END_TEST

START_TEST(draws_are_even_over_their_range_and_stay_in_it)
{
    struct rng rng = {3};
    int counts[9] = {0};
    for (int i = 0; i < 70000; i++)
        counts[clamp_int(rng_between(&rng, -3, 3), -4, 4) + 4]++;
    ck_assert(counts[0] == 0 && counts[8] == 0);
    for (int i = 1; i < 8; i++)
        ck_assert(counts[i] > 9600 && counts[i] < 10400);
}
END_TEST

static uint64_t hash_of(const char *bytes, int count)
{
    uint64_t hash = 0;
    hash_add_bytes(&hash, bytes, count);
    return hash;
}

START_TEST(the_hash_sees_order_length_and_bytes_as_unsigned)
{
    uint64_t by_value = 0;
    hash_add(&by_value, 0xff0302f1);
    hash_add(&by_value, 0x80);
    ck_assert_uint_eq(hash_of("\xf1\x02\x03\xff\x80", 5), by_value);
    ck_assert_uint_ne(hash_of("ab", 2), hash_of("ba", 2));
    ck_assert_uint_ne(hash_of("\0\0", 1), hash_of("\0\0", 2));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("random");
    tcase_add_test(tests, the_generator_is_splitmix64);
    tcase_add_test(tests, draws_are_even_over_their_range_and_stay_in_it);
    tcase_add_test(tests, the_hash_sees_order_length_and_bytes_as_unsigned);
    return suite_run();
}
