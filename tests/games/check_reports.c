/* What the picture shows, a bot can read in the report. */
#include "support/caves.h"

#include "match/report.h"

static int64_t state_int(const struct match *match, const char *key)
{
    struct text report = {0};
    match_report(match, &report);
    int64_t value = report_int(text_string(&report), format("state.%s", key));
    text_free(&report);
    return value;
}

static bool shows(const struct match *match, const char *part)
{
    struct text screen = {0};
    match_screen(match, &screen);
    bool found = strstr(text_string(&screen), part);
    text_free(&screen);
    return found;
}

START_TEST(a_drone_moves_as_the_report_foretells)
{
    struct match *match = caves_match("drone-rows 3", OPEN_ROW " 21\n....#..D............");
    int turns = 0;
    hold(match, 1, HELD_FIRE);
    for (int64_t last_dx = 0; flyer_of(match)->scene.depth < 18;) {
        int64_t column = state_int(match, "drones.0.column");
        int64_t dx = state_int(match, "drones.0.dx");
        int64_t due = state_int(match, "row") + state_int(match, "drones.0.wait");
        while (flyer_of(match)->scene.depth < due) {
            ck_assert_int_eq(state_int(match, "drones.0.column"), column);
            hold(match, 1, 0);
        }
        ck_assert_int_eq(state_int(match, "drones.0.column"), column + dx);
        ck_assert_int_eq(state_int(match, "drones.0.row"), 21);
        turns += dx * last_dx < 0;
        last_dx = dx;
    }
    ck_assert_int_gt(turns, 0);
}
END_TEST

START_TEST(particles_have_their_radii_and_show_their_warnings)
{
    struct match *match = match_of("game quantum\nnucleus-radius 13\nhazard-radius 9\nelectrons 0\n"
                                   "probe-radius 3\npulsar-speed 0\nshield-ticks 3600\nmap\n"
                                   "@.........................\n"
                                   "..........................\n"
                                   "....P...........S......+..\n"
                                   ".......................... 4\nend\n");
    ck_assert_int_eq(state_int(match, "probe_radius"), 3);
    ck_assert_int_eq(state_int(match, "particles.0.radius"), 9);
    ck_assert_int_eq(state_int(match, "particles.2.radius"), 13);
    int chasing = 0;
    int cracking = 0;
    hold(match, 1, HELD_FIRE);
    for (int step = 0; step < 60 && !cracking; step++) {
        hold(match, 20, 0);
        ck_assert_int_eq(state_int(match, "particles.0.chasing"), shows(match, ">P<"));
        ck_assert_int_eq(state_int(match, "particles.1.cracking"), shows(match, "]S["));
        chasing += shows(match, ">P<");
        cracking += shows(match, "]S[");
    }
    ck_assert(chasing && cracking);
}
END_TEST

START_TEST(bonds_give_their_warning_and_the_trail_its_age)
{
    run_script("game quantum\nbond-slack-ticks 100\n1 fire\n53 up\nexpect state.bonds_soon 0\n"
               "1 up\nexpect state.bonds_soon 1\n45 up\nexpect state.bonds_soon 0\n"
               "expect state.bonds_live 1\n"
               "game quantum\ntrail-ticks 2\nexpect state.fading.0 48\n1 fire up\n19 up\n"
               "expect state.fading.0 38\n");
}
END_TEST

START_TEST(the_chain_the_charge_and_the_storm_are_as_on_the_screen)
{
    struct match *match = match_of("game bricks\ncharge-ticks 90");
    int chains = 0;
    int charges = 0;
    int storms = 0;
    while (match->progress->level_number == 1) {
        int64_t chain = state_int(match, "chain");
        int64_t storm = state_int(match, "storm");
        bool is_playing = match->progress->status == STATUS_PLAYING;
        ck_assert_int_eq(chain > 1, shows(match, format("CHAIN x%d", (int)chain)));
        if (is_playing && !state_int(match, "fuse"))
            ck_assert_int_eq(storm, shows(match, "Storm!"));
        ck_assert(!state_int(match, "charged") || shows(match, "Q"));
        chains += chain > 1;
        storms += storm > 0;
        charges += state_int(match, "charged") > 0;
        let_pilot_play(match, 25);
    }
    ck_assert(chains && charges && storms);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("reports");
    tcase_add_test(tests, a_drone_moves_as_the_report_foretells);
    tcase_add_test(tests, particles_have_their_radii_and_show_their_warnings);
    tcase_add_test(tests, bonds_give_their_warning_and_the_trail_its_age);
    tcase_add_test(tests, the_chain_the_charge_and_the_storm_are_as_on_the_screen);
    return suite_run();
}
