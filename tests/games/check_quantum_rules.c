/* The rules of Quantum Loop, on particles that are put exactly where each test wants them. */
#include "games/catalog.h"
#include "games/quantum/quantum.h"
#include "support/support.h"

static struct pack *pack;
static struct quantum game;
static struct cycles cost;
static const struct rules *rules;
static int settings[SETTINGS_LIMIT];

static void use_standard_settings(void)
{
    for (int i = 0; i < quantum_game.setting_count; i++)
        settings[i] = quantum_game.settings[i].standard;
}

/* A map of one row, twice over so that there is a next level. */
static void begin(int which_rules, const char *cells)
{
    struct problems problems = {.file = "test"};
    struct map_row row = {0};
    pack_release(pack);
    pack = pack_new();
    ck_assert(quantum_read_row(cells, &row, &problems));
    for (int i = 0; i < 2; i++) {
        struct level *level = pack_add_level(pack, "", settings, 1, &problems);
        pack_add_row(pack, &row, 1, &problems);
        ck_assert(quantum_accept_level(level, &problems));
    }
    game = (struct quantum){
        .progress = {.lives = 3, .level_number = 1, .pack = pack, .level = pack->levels}};
    rules = quantum_game.rules[which_rules];
    rules->begin_level(&game);
}

static struct vector fine(int x, int y)
{
    return (struct vector){x * FINE, y * FINE};
}

static void put_probe(int x, int y)
{
    game.probe.at = fine(x, y);
    trail_begin(&game.trail, game.probe.at);
}

/* Nothing moves and there is no shield. Particle 0 is a nucleus, far off, that keeps the level. */
static void begin_still(int which_rules, int electrons, const char *cells)
{
    use_standard_settings();
    settings[SET_ELECTRONS] = electrons;
    settings[SET_SHIELD_TICKS] = settings[SET_ORBIT_DEGREES] = settings[SET_PULSAR_SPEED] = 0;
    settings[SET_TRIANGLE_SPEED] = settings[SET_SPLITTER_SPEED] = settings[SET_NUCLEUS_SPEED] = 0;
    begin(which_rules, cells);
    game.particles[0].at = fine(570, 50);
    put_probe(60, 100);
}

static void run(int ticks, struct controls held)
{
    for (; ticks > 0; ticks--) {
        rules->tick(&game, held, &cost);
        game.progress.ticks++;
    }
}

static void press(int ticks, uint32_t keys)
{
    run(ticks, (struct controls){.held = keys | HELD_FIRE});
}

static void tap(uint32_t key, int ticks)
{
    press(1, key);
    press(ticks - 1, 0);
}

static void aim(int ticks, int x, int y)
{
    run(ticks, (struct controls){HELD_AIM | HELD_FIRE, (int16_t)x, (int16_t)y});
}

/* The square from 100,100 to 300,260. */
static void draw_square(void)
{
    int64_t loops = game.loops;
    aim(15, 300, 100);
    aim(15, 300, 260);
    aim(15, 100, 260);
    aim(15, 100, 60);
    ck_assert_int_eq(game.loops, loops + 1);
    ck_assert_int_eq(game.progress.lives, 3);
}

/* Particle 3 is a nucleus with two electrons, 4 to its right and 5 to its left. */
static void loop_with_atom_at(int which_rules, int x, int y)
{
    begin_still(which_rules, 2, "++");
    game.particles[3].at = fine(x, y);
    game.particles[4].heading = 0;
    game.particles[5].heading = HALF_TURN;
    draw_square();
}

static void check_atom(enum kind nucleus, enum kind right, enum kind left, int score)
{
    ck_assert_int_eq(game.particles[3].kind, nucleus);
    ck_assert_int_eq(game.particles[4].kind, right);
    ck_assert_int_eq(game.particles[5].kind, left);
    ck_assert_int_eq(game.progress.score, score);
}

START_TEST(a_nucleus_scores_and_electrons_inside_with_it_do_not)
{
    loop_with_atom_at(_i, 200, 180);
    check_atom(KIND_GONE, KIND_GONE, KIND_GONE, 300);
    ck_assert_int_eq(game.particles[1].kind, KIND_ELECTRON);
}
END_TEST

START_TEST(a_nucleus_takes_an_electron_that_is_outside)
{
    loop_with_atom_at(_i, 280, 180);
    check_atom(KIND_GONE, KIND_GONE, KIND_GONE, 300);
}
END_TEST

START_TEST(an_electron_caught_alone_scores)
{
    loop_with_atom_at(_i, 320, 180);
    check_atom(KIND_NUCLEUS, KIND_ELECTRON, KIND_GONE, 20);
}
END_TEST

START_TEST(an_atom_outside_is_left_alone)
{
    loop_with_atom_at(_i, 400, 180);
    check_atom(KIND_NUCLEUS, KIND_ELECTRON, KIND_ELECTRON, 0);
}
END_TEST

static const struct {
    const char *cells;
    int points;
} prizes[] = {{"+T", 0}, {"+*", 200}, {"+P", 400}, {"+S", 100}};

START_TEST(each_other_kind_is_removed_for_its_points_only_if_inside)
{
    for (int i = 0; i < 2 * COUNT_OF(prizes); i++) {
        bool inside = i % 2;
        begin_still(_i, 0, prizes[i / 2].cells);
        game.particles[1].at = fine(inside ? 200 : 400, 180);
        game.particles[1].velocity = fine(0, 0);
        draw_square();
        ck_assert_int_eq(game.particles[1].kind == KIND_GONE, inside);
        ck_assert_int_eq(game.progress.score, inside ? prizes[i / 2].points : 0);
    }
}
END_TEST

/* They are in the outer box of a triangular loop, but on the wrong side of its long edge. */
START_TEST(candidates_that_are_not_matched_stay)
{
    begin_still(_i, 1, "++T");
    game.particles[2].at = fine(110, 290);
    game.particles[3].heading = 0;
    game.particles[4].at = fine(170, 290);
    aim(20, 400, 100);
    for (int step = 0; step < 32; step++)
        aim(5, 400 - 10 * step, 300 - 7 * step);
    ck_assert_int_eq(game.loops, 1);
    ck_assert_int_eq(game.events.loop_catch, 0);
}
END_TEST

START_TEST(nuclei_in_one_loop_multiply_its_points_except_in_the_arcade)
{
    begin_still(_i, 0, "++++P");
    for (int i = 1; i <= 4; i++)
        game.particles[i].at = fine(100 + 40 * i, 180);
    draw_square();
    ck_assert_int_eq(game.progress.score, (3 * 300 + 400) * (game.method == LOOP_ARCADE ? 1 : 3));
}
END_TEST

START_TEST(only_arcade_takes_what_is_beside_a_slanting_edge)
{
    begin_still(_i, 0, "++");
    game.particles[1].at = fine(170, 220);
    aim(15, 300, 100);
    aim(10, 300, 260);
    aim(15, 80, 80);
    ck_assert_int_eq(game.progress.score, game.method == LOOP_ARCADE ? 300 : 0);
}
END_TEST

/* Its radius is 11, and the loop's right side is at 300. */
START_TEST(only_arcade_takes_a_nucleus_whose_box_reaches_the_loop)
{
    for (int x = 311; x <= 312; x++) {
        begin_still(_i, 0, "++");
        game.particles[1].at = fine(x, 180);
        game.shield_ticks = 100;
        draw_square();
        ck_assert_int_eq(game.progress.score, game.method == LOOP_ARCADE && x == 311 ? 300 : 0);
    }
}
END_TEST

/* The trail starts at 60,100, and the loop closes at 100,100, within its first segment. */
START_TEST(only_arcade_takes_what_is_by_the_rest_of_the_segment_that_was_hit)
{
    begin_still(_i, 0, "++");
    game.particles[1].at = fine(70, 105);
    game.shield_ticks = 100;
    draw_square();
    ck_assert_int_eq(game.progress.score, game.method == LOOP_ARCADE ? 300 : 0);
}
END_TEST

START_TEST(the_last_nucleus_clears_the_level)
{
    begin_still(_i, 0, "+T");
    game.particles[0].at = fine(200, 180);
    draw_square();
    ck_assert_int_eq(game.progress.level_number, 2);
}
END_TEST

START_TEST(points_earn_a_life)
{
    begin_still(0, 0, "++");
    game.progress.score = settings[SET_EXTRA_LIFE_POINTS] - 300;
    game.progress.lives = 2;
    game.particles[1].at = fine(200, 180);
    draw_square();
}
END_TEST

START_TEST(four_even_taps_draw_a_loop)
{
    begin_still(0, 0, "+");
    put_probe(100, 250);
    tap(HELD_UP, 20 + 10 * _i);
    tap(HELD_RIGHT, 20 + 10 * _i);
    tap(HELD_DOWN, 20 + 10 * _i);
    tap(HELD_LEFT, 40 + 10 * _i);
    ck_assert_int_eq(game.loops, 1);
}
END_TEST

START_TEST(two_keys_give_a_diagonal_and_opposites_cancel)
{
    begin_still(0, 0, "+");
    press(10, HELD_LEFT | HELD_RIGHT);
    ck_assert(vector_equal(game.probe.at, fine(60, 100)));
    press(20, HELD_DOWN | HELD_RIGHT);
    struct vector moved = vector_minus(game.probe.at, fine(60, 100));
    ck_assert_int_eq(moved.x, moved.y);
    ck_assert_int_gt(moved.x, 0);
}
END_TEST

START_TEST(the_probe_runs_along_a_wall_that_it_meets)
{
    begin_still(0, 0, "+");
    tap(HELD_LEFT, 60);
    ck_assert_int_eq(game.probe.at.x, 0);
    ck_assert_int_gt(game.probe.at.y / FINE, 180);
}
END_TEST

START_TEST(an_aim_is_reached_exactly_and_the_probe_stays)
{
    begin_still(0, 0, "+");
    aim(20, 321, 237);
    press(20, 0);
    ck_assert(vector_equal(game.probe.at, fine(321, 237)));
}
END_TEST

START_TEST(the_first_trail_lasts_three_seconds_and_grows_with_the_score)
{
    int lasted[2] = {0, 0};
    for (int rich = 0; rich < 2; rich++) {
        begin_still(0, 0, "+");
        game.progress.score = rich ? 20000 : 0;
        for (; vector_equal(game.trail.entries[0].at, fine(60, 100)); lasted[rich]++)
            aim(1, 61 + lasted[rich], 100);
    }
    ck_assert_int_ge(lasted[0], 180);
    ck_assert_int_gt(lasted[1], lasted[0] * 3 / 2);
}
END_TEST

static const struct {
    const char *cells;
    int lives;
} touches[] = {{"++", 2}, {"+T", 2}, {"+P", 2}, {"+S", 2}, {"+*", 3}};

START_TEST(touching_costs_a_life_unless_it_is_a_photon)
{
    begin_still(0, 0, touches[_i].cells);
    game.particles[1].at = fine(200, 100);
    aim(7, 300, 100);
    ck_assert_int_eq(game.progress.lives, touches[_i].lives);
}
END_TEST

START_TEST(an_electron_is_safe_to_touch)
{
    begin_still(0, 1, "+");
    struct vector at = quantum_forecast(&game, &game.particles[1], 0);
    put_probe(at.x / FINE, at.y / FINE);
    press(5, 0);
    ck_assert_int_eq(game.progress.lives, 3);
}
END_TEST

/* At 100 units a tick, past a nucleus anywhere near the way. Its reach is 13 units. */
START_TEST(the_fastest_particle_hits_though_it_ends_the_tick_out_of_reach)
{
    for (int beyond_reach = 0; beyond_reach <= 1; beyond_reach++) {
        begin_still(0, 0, "++");
        put_probe(200, 100);
        game.particles[1].at = game.probe.at;
        game.particles[1].at.x += quantum_reach(&game, KIND_NUCLEUS) + beyond_reach;
        game.particles[1].velocity = (struct vector){FASTEST_HAZARD, 0};
        press(1, 0);
        ck_assert_int_eq(game.progress.lives, beyond_reach ? 3 : 2);
    }
}
END_TEST

START_TEST(a_fast_probe_cannot_jump_a_particle)
{
    struct rng rng = {3};
    for (int i = 0; i < 1000; i++) {
        begin_still(0, 0, "++");
        pack->levels[0].settings[SET_AIM_SPEED] = 6000;
        int aside = rng_between(&rng, -20, 20);
        game.particles[1].at = fine(rng_between(&rng, 100, 450), 100 + aside);
        for (int tick = 0; tick < 5 && game.progress.lives == 3; tick++)
            aim(1, 500, 100);
        ck_assert_int_eq(game.progress.lives, abs(aside) <= 13 ? 2 : 3);
    }
}
END_TEST

START_TEST(a_restart_is_clear_of_danger_and_shielded)
{
    use_standard_settings();
    begin(0, "O@");
    game.particles[0].at = game.start;
    game.particles[0].velocity = fine(0, 0);
    press(settings[SET_SHIELD_TICKS], 0);
    ck_assert_int_eq(game.progress.lives, 3);
    press(1, 0);
    ck_assert_int_eq(game.progress.lives, 2);
    ck_assert_int_eq(game.progress.status, STATUS_READY);
    ck_assert_int_eq(game.shield_ticks, settings[SET_SHIELD_TICKS]);
    ck_assert_int_gt(vector_length(vector_minus(game.probe.at, game.start)) / FINE, 200);
}
END_TEST

START_TEST(a_bond_is_deadly_only_while_it_is_live)
{
    begin_still(0, 0, "+11");
    game.particles[1].at = fine(205, 50);
    game.particles[2].at = fine(205, 150);
    aim(settings[SET_BOND_SLACK_TICKS], 300, 100);
    ck_assert_int_eq(game.progress.lives, 3);
    aim(10, 100, 100);
    ck_assert_int_eq(game.progress.lives, 2);
}
END_TEST

START_TEST(capturing_one_end_breaks_a_bond)
{
    begin_still(0, 0, "+11");
    game.particles[1].at = fine(200, 180);
    game.particles[2].at = fine(400, 180);
    draw_square();
    ck_assert_int_eq(game.particles[2].kind, KIND_NUCLEUS);
    ck_assert(!quantum_is_bonded(&game.particles[2]));
}
END_TEST

static void begin_shielded(const char *cells)
{
    use_standard_settings();
    settings[SET_SHIELD_TICKS] = 3600;
    settings[SET_ELECTRONS] = 0;
    begin(0, cells);
}

START_TEST(a_bond_holds_its_ends_together)
{
    begin_shielded("...11.....");
    for (int tick = 0; tick < 3000; tick += 10) {
        press(10, 0);
        int length = vector_length(vector_minus(game.particles[0].at, game.particles[1].at));
        ck_assert_int_lt(length / FINE, settings[SET_BOND_LENGTH] + 10);
    }
}
END_TEST

START_TEST(a_pulsar_rests_and_then_chases)
{
    begin_shielded("+P.@");
    struct vector home = game.particles[1].at;
    press(settings[SET_REST_TICKS] - 1, 0);
    ck_assert(vector_equal(game.particles[1].at, home));
    press(60, 0);
    ck_assert_int_eq(game.particles[1].at.x, home.x + settings[SET_PULSAR_SPEED] * FINE);
}
END_TEST

START_TEST(a_splitter_becomes_three_once)
{
    begin_shielded("+S");
    press(settings[SET_SPLIT_TICKS] - 1, 0);
    ck_assert_int_eq(game.particle_count, 2);
    press(3 * settings[SET_SPLIT_TICKS], 0);
    ck_assert_int_eq(game.particle_count, 4);
}
END_TEST

START_TEST(a_photon_leaves_and_comes_back)
{
    begin_shielded("*+");
    while (quantum_is_present(&game.particles[0]))
        press(1, 0);
    press(settings[SET_PHOTON_TICKS], 0);
    ck_assert(quantum_is_present(&game.particles[0]));
    ck_assert_int_lt(game.particles[0].velocity.x, 0);
}
END_TEST

/* The sanitizers watch for overflow and division by zero. */
START_TEST(settings_at_their_limits_keep_everything_on_the_field)
{
    struct rng rng = {4};
    for (int round = 0; round < 150; round++) {
        for (int i = 0; i < quantum_game.setting_count; i++) {
            const struct setting *setting = &quantum_game.settings[i];
            settings[i] =
                (int[]){setting->least, setting->standard, setting->most}[rng_below(&rng, 3)];
        }
        begin(_i, "*O1S.T1PS+2>2@");
        void *mind = memory_zeroed(rules->mind_size);
        for (int tick = 0; tick < 600 && !progress_finished(&game.progress); tick++) {
            struct controls wild = {HELD_AIM | HELD_FIRE, (int16_t)rng_between(&rng, -9999, 9999),
                                    0};
            wild.aim_y = (int16_t)rng_between(&rng, -9999, 9999);
            run(1, round % 2 ? wild : rules->pilots[0].choose(&game, mind, &cost));
        }
        free(mind);
        struct frame frame;
        frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
        rules->draw(&game, &(struct view){.overlay = true}, &frame);
        ck_assert(box_holds(quantum_field(), game.probe.at, cost.phase));
        for (int i = 0; i < game.particle_count; i++)
            ck_assert(box_holds(quantum_field(), game.particles[i].at, cost.phase));
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("quantum rules");
    tcase_add_loop_test(tests, a_nucleus_scores_and_electrons_inside_with_it_do_not, 0,
                        LOOP_METHOD_COUNT);
    tcase_add_loop_test(tests, a_nucleus_takes_an_electron_that_is_outside, 0, LOOP_METHOD_COUNT);
    tcase_add_loop_test(tests, an_electron_caught_alone_scores, 0, LOOP_METHOD_COUNT);
    tcase_add_loop_test(tests, an_atom_outside_is_left_alone, 0, LOOP_METHOD_COUNT);
    tcase_add_loop_test(tests, each_other_kind_is_removed_for_its_points_only_if_inside, 0,
                        LOOP_METHOD_COUNT);
    tcase_add_loop_test(tests, candidates_that_are_not_matched_stay, 0, LOOP_METHOD_COUNT);
    tcase_add_loop_test(tests, nuclei_in_one_loop_multiply_its_points_except_in_the_arcade, 0,
                        LOOP_METHOD_COUNT);
    tcase_add_loop_test(tests, only_arcade_takes_a_nucleus_whose_box_reaches_the_loop, 0,
                        LOOP_METHOD_COUNT);
    tcase_add_loop_test(tests, only_arcade_takes_what_is_by_the_rest_of_the_segment_that_was_hit, 0,
                        LOOP_METHOD_COUNT);
    tcase_add_loop_test(tests, only_arcade_takes_what_is_beside_a_slanting_edge, 0,
                        LOOP_METHOD_COUNT);
    tcase_add_loop_test(tests, the_last_nucleus_clears_the_level, 0, LOOP_METHOD_COUNT);
    tcase_add_test(tests, points_earn_a_life);
    tcase_add_loop_test(tests, four_even_taps_draw_a_loop, 0, 4);
    tcase_add_test(tests, two_keys_give_a_diagonal_and_opposites_cancel);
    tcase_add_test(tests, the_probe_runs_along_a_wall_that_it_meets);
    tcase_add_test(tests, an_aim_is_reached_exactly_and_the_probe_stays);
    tcase_add_test(tests, the_first_trail_lasts_three_seconds_and_grows_with_the_score);
    tcase_add_loop_test(tests, touching_costs_a_life_unless_it_is_a_photon, 0, COUNT_OF(touches));
    tcase_add_test(tests, an_electron_is_safe_to_touch);
    tcase_add_test(tests, the_fastest_particle_hits_though_it_ends_the_tick_out_of_reach);
    tcase_add_test(tests, a_fast_probe_cannot_jump_a_particle);
    tcase_add_test(tests, a_restart_is_clear_of_danger_and_shielded);
    tcase_add_test(tests, a_bond_is_deadly_only_while_it_is_live);
    tcase_add_test(tests, capturing_one_end_breaks_a_bond);
    tcase_add_test(tests, a_bond_holds_its_ends_together);
    tcase_add_test(tests, a_pulsar_rests_and_then_chases);
    tcase_add_test(tests, a_splitter_becomes_three_once);
    tcase_add_test(tests, a_photon_leaves_and_comes_back);
    tcase_add_loop_test(tests, settings_at_their_limits_keep_everything_on_the_field, 0,
                        LOOP_METHOD_COUNT);
    return suite_run();
}
