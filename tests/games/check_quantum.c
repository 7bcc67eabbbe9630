/* Quantum Loop through scripts: its maps, its pilot, its report and its picture. */
#include "games/quantum/picture.h"
#include "store/scores.h"
#include "support/support.h"

#include <stdlib.h>

enum { PATIENCE_TICKS = 60 * 60 * 5 };

/* Four taps round the nucleus of the first level. */
#define FIRST_LOOP "1 fire\n60 up\n40 right\n40 down\n50 left\n"

static const char *const rules_names[] = {"standard", "arcade"};

static bool pilot_clears(int rules, int seed, int first, int last)
{
    struct match *match = match_of(
        format("game quantum\nrules %s\nseed %d\nlevel %d\n", rules_names[rules], seed, first));
    const struct progress *progress = match->progress;
    while (progress->level_number <= last && !progress_finished(progress) &&
           progress->ticks < PATIENCE_TICKS)
        let_pilot_play(match, 10);
    return progress->level_number > last || progress->status == STATUS_WON;
}

START_TEST(the_pilot_clears_five_levels_for_90_of_100_seeds)
{
    int cleared = 0;
    for (int seed = 1; seed <= 100; seed++)
        cleared += pilot_clears(_i, seed, 1, 5);
    ck_assert_int_ge(cleared, 90);
}
END_TEST

START_TEST(the_pilot_clears_every_shipped_level)
{
    int levels = match_of("game quantum\n")->setup.pack->count;
    ck_assert_int_ge(levels, 16);
    for (int level = 1; level <= levels; level++)
        ck_assert_msg(pilot_clears(_i, 1, level, level), "level %d", level);
}
END_TEST

START_TEST(the_pilot_holds_its_keys_for_several_ticks)
{
    shell("game quantum\n3000 auto\n", "overscan run --record game.txt");
    ck_assert_int_lt(strtol(shell("", "grep -c '^[0-9]' game.txt").out, NULL, 10), 300);
}
END_TEST

static int warnings_of(const struct level *level)
{
    struct problems problems = {.file = "pack"};
    quantum_audit_level(level, &problems);
    return problems.warnings + problems.errors;
}

START_TEST(the_shipped_levels_pass_their_audit)
{
    const struct pack *pack = match_of("game quantum\n")->setup.pack;
    for (int i = 0; i < pack->count; i++)
        ck_assert_msg(warnings_of(&pack->levels[i]) == 0, "%s", pack->levels[i].title);
}
END_TEST

static const char *const doubtful[] = {
    "map\n1..O...@\nend",
    "map\n..................O@....................\nend",
    "wall-gap 5\nmap\nO..@\nend",
    "trail-ticks 1\nprobe-speed 30\nmap\nO..@\nend",
};

START_TEST(the_audit_warns_of_a_doubtful_level)
{
    ck_assert_int_eq(
        warnings_of(match_of(format("game quantum\n%s\n", doubtful[_i]))->progress->level), 1);
}
END_TEST

static const struct {
    const char *rows, *message;
} mistakes[] = {
    {"..o.", ":3: column 3: 'o' is not a map character; a nucleus is the capital letter O"},
    {"O...\n.t..", ":4: column 2: 't' is not a map character; a triangle is a capital T"},
    {"O.●.", ":3: column 3: '●' is not a map character; use"},
    {"#..O", "column 1: '#' is not a map character; the field has no inner walls"},
    {"O..\n....\n....", ":3: this row has 3 columns where the map has 4; add 1"},
    {"O........................................", ":3: this row has 41 columns; the limit is 40"},
    {"O.@.\n...@", ":4: column 4: a second @"},
    {"..T.", ":2: this map has no nucleus"},
    {"O...\n.... 21", ":4: this map has 22 rows; the limit is 21"},
    {"OOOOOOOOOOO 3", ":2: this map has 66 particles"},
};

START_TEST(a_mistake_in_a_map_is_named_with_its_fix)
{
    struct result result =
        shell(format("game quantum\nmap\n%s\nend\n", mistakes[_i].rows), "overscan run");
    ck_assert_int_eq(result.status, 2);
    ck_assert_contains(result.err, mistakes[_i].message);
}
END_TEST

/* One bit for each. A death and each kind of capture have the bit of their enum kind. */
enum mechanic {
    SAW_MULTIPLIER = KIND_COUNT,
    SAW_LIVE_BOND,
    SAW_SPLIT,
    SAW_EXTRA_LIFE,
    SAW_LONGER_TRAIL,
    SAW_WALL,
    SAW_DIAGONAL,
    SAW_AIM,
    SAW_NEXT_LEVEL,
    MECHANIC_COUNT
};

static int mechanics_in(const struct match *match)
{
    const struct quantum *game = (const struct quantum *)match->progress;
    struct controls held = match->now->applied;
    int seen = (game->events.extra_life_tick > 0) << SAW_EXTRA_LIFE |
               (quantum_trail_period(game) > quantum_setting(game, SET_TRAIL_TICKS))
                   << SAW_LONGER_TRAIL |
               (game->probe.at.x == 0) << SAW_WALL |
               (controls_across(held) && controls_down(held)) << SAW_DIAGONAL |
               (held.held == HELD_AIM) << SAW_AIM |
               (game->events.ending == ENDED_IN_CLEAR) << SAW_NEXT_LEVEL;
    for (int i = 0; i < game->events.burst_count && i < PARTICLES_LIMIT; i++) {
        const struct burst *burst = &game->events.bursts[i];
        seen |= (burst->stage || burst->kind == KIND_GONE) << burst->kind | (burst->multiplier > 1)
                                                                                << SAW_MULTIPLIER;
    }
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        seen |= (quantum_is_bonded(particle) && quantum_bonds_live(game, 0)) << SAW_LIVE_BOND |
                (particle->kind == KIND_SPLITTER && particle->splits_left == 0) << SAW_SPLIT;
    }
    return seen;
}

START_TEST(the_kept_recording_uses_every_mechanic_under_both_rules)
{
    struct runner *runner =
        runner_open(TEST_DATA "quantum-every-mechanic.txt", &(struct choices){0});
    int seen[LOOP_METHOD_COUNT] = {0};
    enum step step;
    while ((step = runner_next(runner, 1)) <= STEP_END)
        seen[((const struct quantum *)runner->match.progress)->method] |=
            mechanics_in(&runner->match);
    ck_assert_msg(step == STEP_DONE, "%s", runner->problems.first);
    ck_assert_int_eq(seen[LOOP_EXACT], (1 << MECHANIC_COUNT) - 1);
    ck_assert_int_eq(seen[LOOP_ARCADE], (1 << MECHANIC_COUNT) - 1);
    runner_close(runner);
}
END_TEST

START_TEST(an_arcade_recording_with_the_multiplier_keeps_its_hash_and_its_table)
{
    const char *recording = read_file(TEST_DATA "quantum-arcade-multiplied.txt");
    const char *report = run_script(recording);
    ck_assert_int_eq(report_int(report, "score"), 9600);
    ck_assert_str_eq(report_text(report, "hash"), "63eda9990673bcbb");
    char *table = scores_table_of(&(struct home){.data = "."}, &match_of(recording)->setup, true);
    ck_assert_contains(table, "/quantum.piloted.arcade.8d2e778e4d763fe8.1.100.ntsc.chosen-seeds");
    free(table);
    const char *as_new_game = shell(recording, "grep -v -e ^recording -e ^expect").out;
    ck_assert_int_lt(report_int(run_script(as_new_game), "score"), 9600);
}
END_TEST

START_TEST(only_the_arcade_rules_have_a_new_table_for_a_pack_that_is_unchanged)
{
    const char *script = format("game quantum\nrules %s\nmap\n+.@\nend\n", rules_names[_i]);
    ck_assert_int_eq(setup_pack_hash(&match_of(script)->setup) == 0x9e602ac941f2a4edU,
                     _i == LOOP_EXACT);
}
END_TEST

START_TEST(a_map_is_stretched_over_the_field_and_reported)
{
    const char *report = run_script("game quantum\nmap\n>..\n11@\nend\n");
    ck_assert_int_eq(report_int(report, "state.x"), 520);
    ck_assert_int_eq(report_int(report, "state.y"), 252);
    ck_assert_int_eq(report_int(report, "state.nuclei"), 3);
    ck_assert_int_eq(report_int(report, "state.particles.0.x"), 104);
    ck_assert_int_eq(report_int(report, "state.particles.0.dx"), 30);
    ck_assert_str_eq(report_text(report, "state.particles.1.kind"), "electron");
    ck_assert_int_eq(report_int(report, "state.particles.4.bond"), 2);
    ck_assert_str_eq(report_text(report, "state.trail"), "[[520,252]]");
}
END_TEST

START_TEST(a_loop_is_charged_to_the_cycle_estimator)
{
    const char *exact = run_script("game quantum\n" FIRST_LOOP);
    const char *arcade = run_script("game quantum\nrules arcade\n" FIRST_LOOP);
    ck_assert_int_eq(report_int(exact, "score"), 300);
    ck_assert_int_gt(report_int(exact, "cycles.worst"), report_int(arcade, "cycles.worst"));
    ck_assert_int_gt(report_int(arcade, "cycles.worst"), 2 * report_int(arcade, "cycles.mean"));
}
END_TEST

static const char *picture(const struct match *match, struct view view)
{
    struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    struct text text = {0};
    match_draw(match, view, &frame);
    frame_write_ascii(&frame, &text);
    const char *copy = format("%s", text_string(&text));
    text_free(&text);
    return copy;
}

START_TEST(the_points_of_neighbours_do_not_cover_each_other)
{
    struct match *match = match_of("game quantum\n1 fire\n");
    struct quantum *game = (struct quantum *)match->progress;
    for (int i = 0; i < 3; i++)
        quantum_note_burst(game, (struct burst){.kind = KIND_NUCLEUS,
                                                .at = {i * UNITS_PER_COLUMN * FINE, 0},
                                                .points = 301 + i,
                                                .stage = "crossings"});
    const char *screen = picture(match, (struct view){.glyphs = GLYPHS_ASCII, .overlay = _i});
    for (int i = 0; i < 3; i++)
        ck_assert_contains(screen, format("+%d", 301 + i));
}
END_TEST

START_TEST(the_ready_screen_names_the_level_the_particles_and_the_keys)
{
    struct key_names keys = {"L", "R", "U", "D", "Enter", "F1", "F2", "F3", "F4", "F5"};
    struct match *match = match_of("game quantum\nauthor Ada\nmap Trial\nO.P.@\nend\n");
    const char *screen = picture(match, (struct view){.glyphs = GLYPHS_ASCII, .keys = &keys});
    static const char *const parts[] = {"Trial by Ada", "(O)",      "pulsar 400",
                                        "U R D L",      "F3 boxes", "#Enter#"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        ck_assert_contains(screen, parts[i]);
    ck_assert(!strstr(picture(match, (struct view){0}), "starts"));
}
END_TEST

START_TEST(a_capture_shows_its_points_and_with_the_overlay_its_stage)
{
    struct match *match = match_of(format("game quantum\nrules %s\n" FIRST_LOOP, rules_names[_i]));
    const char *plain = picture(match, (struct view){0});
    const char *stage = _i ? "inner box  " : "crossings";
    ck_assert_contains(strchr(plain, '\n'), "300");
    ck_assert(!strstr(plain, stage));
    ck_assert_contains(picture(match, (struct view){.overlay = true}), stage);
}
END_TEST

START_TEST(a_death_is_shown_where_it_happened)
{
    const char *screen =
        run_script("game quantum\nshield-ticks 0\nmap\n+.@\nend\n1 fire\n140 left\nscreen\n");
    ck_assert_contains(screen, "HIT!");
    ck_assert_contains(screen, "LIVES ** ");
}
END_TEST

START_TEST(a_closed_loop_flashes_unless_the_view_is_calm)
{
    struct match *match = match_of("game quantum\n1 fire\n60 up\n40 right\n40 down\n");
    while (match->progress->score == 0)
        hold(match, 1, HELD_LEFT);
    ck_assert_contains(picture(match, (struct view){.glyphs = GLYPHS_ASCII}), "::::");
    ck_assert(!strstr(picture(match, (struct view){.glyphs = GLYPHS_ASCII, .calm = true}), "::"));
}
END_TEST

START_TEST(drawing_changes_no_state)
{
    struct match *match = match_of("game quantum\nlevel 20\n");
    for (int i = 0; i < 200; i++) {
        let_pilot_play(match, 7);
        uint64_t hash = match_hash(match);
        picture(match,
                (struct view){.glyphs = i % GLYPHS_COUNT, .overlay = i % 2, .lean = i % 5 == 0});
        ck_assert(hash == match_hash(match));
    }
}
END_TEST

START_TEST(the_report_counts_the_loops_that_were_closed)
{
    ck_assert_int_eq(report_int(run_script("game quantum\n"), "state.loops"), 0);
    ck_assert_int_gt(report_int(run_script("game quantum\n600 auto\n"), "state.loops"), 0);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("quantum");
    tcase_add_loop_test(tests, the_pilot_clears_five_levels_for_90_of_100_seeds, 0,
                        LOOP_METHOD_COUNT);
    tcase_add_loop_test(tests, the_pilot_clears_every_shipped_level, 0, LOOP_METHOD_COUNT);
    tcase_add_test(tests, the_pilot_holds_its_keys_for_several_ticks);
    tcase_add_test(tests, an_arcade_recording_with_the_multiplier_keeps_its_hash_and_its_table);
    tcase_add_loop_test(tests, only_the_arcade_rules_have_a_new_table_for_a_pack_that_is_unchanged,
                        0, LOOP_METHOD_COUNT);
    tcase_add_test(tests, the_shipped_levels_pass_their_audit);
    tcase_add_loop_test(tests, the_audit_warns_of_a_doubtful_level, 0, COUNT_OF(doubtful));
    tcase_add_loop_test(tests, a_mistake_in_a_map_is_named_with_its_fix, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, a_map_is_stretched_over_the_field_and_reported);
    tcase_add_test(tests, a_loop_is_charged_to_the_cycle_estimator);
    tcase_add_loop_test(tests, the_points_of_neighbours_do_not_cover_each_other, 0, 2);
    tcase_add_test(tests, the_ready_screen_names_the_level_the_particles_and_the_keys);
    tcase_add_loop_test(tests, a_capture_shows_its_points_and_with_the_overlay_its_stage, 0,
                        LOOP_METHOD_COUNT);
    tcase_add_test(tests, a_death_is_shown_where_it_happened);
    tcase_add_test(tests, a_closed_loop_flashes_unless_the_view_is_calm);
    tcase_add_test(tests, drawing_changes_no_state);
    tcase_add_test(tests, the_kept_recording_uses_every_mechanic_under_both_rules);
    tcase_add_test(tests, the_report_counts_the_loops_that_were_closed);
    return suite_run();
}
