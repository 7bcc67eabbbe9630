/* The limits of the format, and the memory used below them. */
#include "support/support.h"

#include <sys/resource.h>

/* ASan reserves more address space than any cap allows, and macOS has no such cap. */
#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define CLANG_ASAN
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(CLANG_ASAN) || defined(__APPLE__)
#define CAPPED "overscan"
#else
#define CAPPED "ulimit -v 262144; overscan"
#endif

#define ROW "....##............................##...."

/* The endless inputs can only be refused at once. */
static const char *const excesses[][2] = {
    {"yes | tr -d '\\n'", ":2: line too long; the limit is 4,096 bytes"},
    {"yes 'map\n" ROW "\nend'", ":30002: too many levels; the limit is 10,000 levels a pack"},
    {"echo map; yes '" ROW "'", ":1000003: too many rows; the limit is 1,000,000 map rows a pack"},
    {"yes 'map\n" ROW " 500000\nend'", ":9: too many rows"},
    {"echo 'map\n" ROW " 1000001'",
     ":3: the count of map rows is 1000001; the limits are 1 to 1,000,000"},
    {"echo 1000000001 -",
     ":2: the number of ticks is 1000000001; the limits are 0 to 1,000,000,000"},
};
static const char *const readers[] = {"run", "check /dev/stdin"};

START_TEST(each_limit_is_refused_by_name_in_256_mib)
{
    const char *const *excess = excesses[_i / COUNT_OF(readers)];
    struct result result = shell("", format("(echo game flyer; %s) 2>/dev/null | (" CAPPED " %s)",
                                            excess[0], readers[_i % COUNT_OF(readers)]));
    ck_assert_int_eq(result.status, 2);
    ck_assert_contains(result.err, excess[1]);
}
END_TEST

START_TEST(a_pack_at_both_limits_plays_and_is_recorded_in_256_mib)
{
    const char *pair = ROW "\n....###..........................###....\n";
    const char *level = format("map\n%send\n", repeated(pair, 50));
    const char *script = format("game flyer\nlevel 10000\n%s#%s\n1000000000 auto\n",
                                repeated(level, 10000), repeated("x", LINE_LIMIT_BYTES - 1));
    struct result result = shell(script, CAPPED " run --record /dev/null --force");
    ck_assert_msg(result.status == 0, "%s", result.err);
    ck_assert_str_eq(report_text(result.out, "status"), "won");
}
END_TEST

static long most_memory_for(const char *options, int lines)
{
    struct rusage usage;
    struct result result =
        shell("", format("(echo game bricks; yes '1 left\nexpect lives 4\n1 right' | head -n %d) |"
                         "overscan run %s | tail -n 1",
                         lines, options));
    ck_assert_int_eq(report_int(result.out, "ticks"), lines / 3 * 2);
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage.ru_maxrss;
}

static const char *const outputs[] = {"", "--trace", "--force --record /dev/null"};

START_TEST(memory_does_not_grow_with_a_scripts_length)
{
    long for_short = most_memory_for(outputs[_i], 30000);
    ck_assert_int_le(most_memory_for(outputs[_i], 900000), for_short + for_short / 2);
}
END_TEST

START_TEST(check_lists_any_number_of_mistakes)
{
    write_file("p", format("game flyer\nmap\n%send\n", repeated("....\n", 50000)));
    struct result result = shell("", CAPPED " check p");
    ck_assert_int_eq(count_lines(result.err), 50000);
    ck_assert_contains(result.out, "50000 errors");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("limits");
    tcase_add_loop_test(tests, each_limit_is_refused_by_name_in_256_mib, 0,
                        COUNT_OF(excesses) * COUNT_OF(readers));
    tcase_add_test(tests, a_pack_at_both_limits_plays_and_is_recorded_in_256_mib);
    tcase_add_loop_test(tests, memory_does_not_grow_with_a_scripts_length, 0, COUNT_OF(outputs));
    tcase_add_test(tests, check_lists_any_number_of_mistakes);
    return suite_run();
}
