/* What `check --play` says of the levels that the pilot fails. */
#include "support/support.h"

#define CAVE "game flyer\nmap\n....###########..... 30\n"

static const char *const failures[][2] = {
    {CAVE "....################\nend\n", "p:4: level 1: the pilot hit a wall at row 31 of 31\n"},
    {"game flyer\nreload-ticks 600\nmap\n....###############. 30\n....###############*\nend\n",
     "p:5: level 1: the pilot hit a mine at row 31 of 31\n"},
    {"game flyer\nreload-ticks 600\nmap\n....###############. 30\n....###############D\nend\n",
     "p:5: level 1: the pilot hit a drone at row 31 of 31\n"},
    {"game flyer\nfuel 9\nmap\n.................... 30\n..........F.........\nend\n",
     "p:4: level 1: the pilot ran out of fuel at row 10 of 31\n"},
    {"game flyer\nmap\n.................... 20000\nend\n",
     "p:3: level 1: the pilot ran out of time at row 9001 of 20000\n"},
    {"game flyer\nendless-rows 50000\nendless-ramp 50000\nmap\nend\n",
     "p:4: level 1: the pilot ran out of time at row 9001 of 50000, in the generated part\n"},
    {"game bricks\nlives 1\nball-speed 240\npaddle-step 1\naim-step "
     "1\nmap\n..............\ncccccccccccccc 3\nend\n",
     "p:8: level 1: the pilot lost its last ball with "},
};

START_TEST(a_failure_comes_with_its_line_place_and_cause)
{
    write_file("p", failures[_i][0]);
    struct result result = shell("", "overscan check --play p");
    ck_assert_msg(result.status == 1, "%s", result.err);
    ck_assert_contains(result.out, failures[_i][1]);
}
END_TEST

START_TEST(the_particle_that_took_the_last_life_is_named)
{
    write_file("p", format("game quantum\nlives 1\npulsar-speed 240\nprobe-speed 30\naim-speed "
                           "30\nmap\n%s%s%s\nend\n",
                           "@.......................+.\n",
                           "..........................\n"
                           "..P.......................\n",
                           ".......................... 4"));
    struct result result = shell("", "overscan check --play p");
    ck_assert_msg(result.status == 1, "%s", result.err);
    ck_assert_contains(result.out, "p:6: level 1: the pilot touched a pulsar at x ");
    ck_assert_contains(result.out, "with 1 nucleus left\n");
}
END_TEST

START_TEST(the_pilot_tries_only_the_level_that_is_asked_for)
{
    write_file("p", "game flyer\nlevel 1\nfuel 9\nmap Dry\n..........F......... 30\nend\n"
                    "map Open\n....................\nend\n");
    struct result result = shell("", "overscan check --play --level 2 p");
    ck_assert_int_eq(result.status, 0);
    ck_assert(strstr(result.out, "2  cleared") && !strstr(result.out, "Dry"));
    result = shell("", "overscan check --play --level 3 p");
    ck_assert_int_eq(result.status, 2);
    ck_assert_contains(result.err, "no level 3; the last is 2");
    ck_assert_contains(shell("", "overscan check --level 1 p").err, "does nothing without --play");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("trials");
    tcase_add_loop_test(tests, a_failure_comes_with_its_line_place_and_cause, 0,
                        COUNT_OF(failures));
    tcase_add_test(tests, the_particle_that_took_the_last_life_is_named);
    tcase_add_test(tests, the_pilot_tries_only_the_level_that_is_asked_for);
    return suite_run();
}
