/* Auto Flight's rules and keys. */
#include "support/caves.h"

/* One object under the left tile of a ship that has not moved. */
#define AHEAD(mark) "..................." mark "...................."

static struct match *launched(const char *settings, const char *rows)
{
    struct match *match = caves_match(format("frames-per-row 4\n%s", settings), rows);
    hold(match, 1, HELD_FIRE);
    return match;
}

static void fly_to_tick(struct match *match, int tick)
{
    hold(match, tick - match->progress->ticks, 0);
}

START_TEST(nothing_moves_until_fire_and_that_tick_is_the_first_of_play)
{
    struct match *match = caves_match("frames-per-row 4", OPEN_ROW " 50");
    const struct flyer *flyer = flyer_of(match);
    hold(match, 20, HELD_LEFT);
    ck_assert(flyer->scene.x == 76 && flyer->scene.depth == 0);
    hold(match, 4, HELD_FIRE | HELD_LEFT);
    ck_assert(flyer->scene.x == 72 && flyer->scene.depth == 1);
    ck_assert_int_eq(flyer->shots_flying, 0);
}
END_TEST

START_TEST(the_ship_moves_a_clock_a_tick_within_its_limits)
{
    struct match *match = launched("", OPEN_ROW " 500");
    hold(match, 3, HELD_RIGHT);
    hold(match, 9, HELD_LEFT | HELD_RIGHT);
    ck_assert_int_eq(flyer_of(match)->scene.x, 79);
    hold(match, 100, HELD_RIGHT);
    ck_assert_int_eq(flyer_of(match)->scene.x, 136);
    hold(match, 200, HELD_LEFT);
    ck_assert_int_eq(flyer_of(match)->scene.x, 16);
}
END_TEST

START_TEST(a_cave_is_cleared_when_its_last_row_has_scrolled_by)
{
    struct match *match = launched("frames-per-row 7\ncave-points 100", OPEN_ROW " 30");
    fly_to_tick(match, 1000);
    ck_assert_int_eq(match->progress->status, STATUS_WON);
    ck_assert_int_eq(match->progress->ticks, 210);
    ck_assert_int_eq(match->progress->score, 130);
}
END_TEST

START_TEST(the_next_cave_begins_ready_with_its_own_settings)
{
    struct match *match = launched("", OPEN_ROW " 3\nend\nframes-per-row 9\nmap Two\n" OPEN_ROW);
    hold(match, 40, HELD_LEFT);
    ck_assert(match->progress->level_number == 2 && match->progress->status == STATUS_READY);
    ck_assert(flyer_of(match)->scene.x == 76 && flyer_of(match)->frames_left == 9);
}
END_TEST

START_TEST(a_wall_is_hit_on_the_scroll_that_brings_it_to_the_ship)
{
    struct match *match = launched("", OPEN_ROW " 5\n" SHUT_ROW);
    fly_to_tick(match, 15);
    ck_assert_int_eq(flyer_of(match)->crashes, 0);
    fly_to_tick(match, 16);
    ck_assert(flyer_of(match)->crashes == 1 && flyer_of(match)->scene.depth == 0);
    ck_assert(match->progress->lives == 2 && match->progress->status == STATUS_READY);
    hold(match, 100, HELD_FIRE);
    ck_assert(match->progress->status == STATUS_OVER && match->progress->ticks == 48);
}
END_TEST

START_TEST(one_clock_into_a_wall_is_a_crash)
{
    struct match *match = launched("", "....###############..###############.... 50");
    hold(match, 20, 0);
    ck_assert_int_eq(flyer_of(match)->crashes, 0);
    hold(match, 1, _i ? HELD_LEFT : HELD_RIGHT);
    ck_assert_int_eq(flyer_of(match)->crashes, 1);
}
END_TEST

START_TEST(a_crash_restarts_at_the_last_checkpoint_with_its_objects_back)
{
    const char *rows = OPEN_ROW
        " 5\n....#.....C#................#......#....\n" AHEAD("$") "\n" OPEN_ROW " 5\n" SHUT_ROW;
    struct match *match = launched("", rows);
    fly_to_tick(match, 100);
    const struct flyer *flyer = flyer_of(match);
    ck_assert(flyer->crashes == 1 && flyer->scene.depth == 5);
    ck_assert_int_eq(flyer->scene.x, 36);
    ck_assert_int_eq(match->progress->score, 11 + 50);
    ck_assert(scene_row(&flyer->scene, 1)->objects[OBJECT_GEM]);
}
END_TEST

START_TEST(fuel_burns_only_in_a_map_with_a_tank)
{
    struct match *match = launched("fuel 10", OPEN_ROW " 50");
    fly_to_tick(match, 200);
    ck_assert_int_eq(match->progress->status, STATUS_WON);
    match = launched("fuel 10", OPEN_ROW " 50\n" AHEAD("F"));
    fly_to_tick(match, 39);
    ck_assert(flyer_of(match)->fuel == 1 && flyer_of(match)->crashes == 0);
    fly_to_tick(match, 40);
    ck_assert(flyer_of(match)->fuel == 10 && flyer_of(match)->crashes == 1);
}
END_TEST

START_TEST(a_tank_refuels_up_to_a_full_load)
{
    const char *rows = OPEN_ROW " 9\n" AHEAD("F") "\n" AHEAD("F") "\n" OPEN_ROW " 9";
    struct match *match = launched("fuel 20\ntank-fuel 6", rows);
    fly_to_tick(match, 32);
    ck_assert_int_eq(flyer_of(match)->fuel, 20 - 8 + 6);
    fly_to_tick(match, 36);
    ck_assert_int_eq(flyer_of(match)->fuel, 20);
    ck_assert_int_eq(match->progress->score, 9 + 2 * 20);
}
END_TEST

START_TEST(a_mine_or_drone_is_deadly_unless_it_is_shot)
{
    const char *rows = _i ? OPEN_ROW " 20\n" AHEAD("D") : OPEN_ROW " 20\n" AHEAD("*");
    struct match *match = launched("drone-reach 0", rows);
    fly_to_tick(match, 100);
    ck_assert_int_eq(flyer_of(match)->crashes, 1);
    match = launched("drone-reach 0", rows);
    hold(match, 100, HELD_FIRE);
    ck_assert(match->progress->status == STATUS_WON && flyer_of(match)->crashes == 0);
    ck_assert_int_eq(match->progress->score, 21 + (_i ? 80 : 30));
}
END_TEST

START_TEST(a_shot_passes_a_gem_and_stops_at_a_wall)
{
    const char *rows = OPEN_ROW " 12\n" AHEAD("$") "\n" AHEAD("*") "\n" SHUT_ROW "\n" AHEAD("*");
    struct match *match = launched("frames-per-row 12\nrow-points 0", rows);
    hold(match, 80, HELD_FIRE);
    ck_assert_int_eq(match->progress->score, 30);
}
END_TEST

START_TEST(the_ship_fires_while_it_moves)
{
    struct match *match = launched("", OPEN_ROW " 50");
    hold(match, 23, HELD_FIRE | HELD_RIGHT);
    ck_assert_int_eq(flyer_of(match)->scene.x, 99);
    ck_assert_int_eq(flyer_of(match)->shots_flying, 2);
}
END_TEST

START_TEST(a_drone_paces_between_its_reach_and_the_wall)
{
    struct match *match = launched("", OPEN_ROW " 21\n....######.D..................######....");
    const struct scene *scene = &flyer_of(match)->scene;
    tiles visited = 0;
    for (; scene->depth < 20; hold(match, 4, 0)) {
        int ahead = 21 - scene->depth;
        int stray = scene_stray(scene, ahead, match->progress->level->settings);
        visited |= row_hazards(scene_row(scene, ahead), stray);
    }
    ck_assert(visited == tiles_between(10, 13));
    ck_assert(scene_row(scene, 1)->barred == tiles_on_both_sides(tiles_between(4, 13)));
}
END_TEST

START_TEST(a_dive_halves_the_time_and_earns_more)
{
    struct match *match = caves_match("", OPEN_ROW " 10");
    hold(match, 100, HELD_FIRE | HELD_DOWN);
    ck_assert(match->progress->ticks == 40 && match->progress->score == 50);
    match = caves_match("", OPEN_ROW " 10");
    hold(match, 7, HELD_FIRE);
    hold(match, 1, HELD_DOWN);
    ck_assert_int_eq(match->progress->score, 1);
}
END_TEST

START_TEST(dive_points_need_more_than_half_of_the_row)
{
    for (int dived = 4; dived <= 5; dived++) {
        struct match *match = caves_match("frames-per-row 8\ndive-speed 1", OPEN_ROW " 10");
        hold(match, dived, HELD_FIRE | HELD_DOWN);
        hold(match, 8 - dived, 0);
        ck_assert_int_eq(match->progress->score, dived == 4 ? 1 : 5);
    }
}
END_TEST

START_TEST(one_award_earns_at_most_one_ship)
{
    struct match *match = launched("life-points 20\nrow-points 70", OPEN_ROW " 45");
    fly_to_tick(match, 4);
    ck_assert(match->progress->score == 70 && match->progress->lives == 4);
}
END_TEST

START_TEST(points_earn_ships)
{
    struct match *match = launched("life-points 20", OPEN_ROW " 45");
    fly_to_tick(match, 200);
    ck_assert_int_eq(match->progress->lives, 5);
}
END_TEST

START_TEST(the_report_shows_a_bot_the_whole_screen)
{
    const char *script = caves_script("", OPEN_ROW " 22\n....##.F..$..*..C.................##....");
    const char *report = run_script(format("%s12 fire\n", script));
    ck_assert_str_eq(report_text(report, "state.rows.21"),
                     "....##.F..$..*..C.................##....");
    ck_assert_int_eq(report_int(report, "state.fuel"), 199);
    ck_assert_int_eq(report_int(report, "state.frames_left"), 4);
    ck_assert_int_eq(report_int(report, "state.shots.0.x"), 76);
}
END_TEST

START_TEST(the_endless_cave_follows_its_seed_and_speeds_up)
{
    const char *script = "game flyer\nlevels endless\nseed %d\n15000 auto\n";
    const char *first = run_script(format(script, 1));
    ck_assert_str_eq(first, run_script(format(script, 1)));
    ck_assert_str_ne(strstr(first, "\"rows\""), strstr(run_script(format(script, 2)), "\"rows\""));
    ck_assert_int_eq(report_int(first, "state.frames_per_row"), 4);
}
END_TEST

START_TEST(the_endless_cave_is_the_same_after_a_crash)
{
    struct match *match = match_of("game flyer\nlevels endless\n");
    const struct flyer *flyer = flyer_of(match);
    while (!flyer->restart_depth)
        let_pilot_play(match, 1);
    struct scene first = flyer->scene;
    hold(match, 2000, HELD_LEFT);
    ck_assert(flyer->crashes == 1 && flyer->scene.depth == first.depth);
    for (int ahead = 0; ahead < VISIBLE_ROWS; ahead++)
        ck_assert_mem_eq(&scene_row(&flyer->scene, ahead)->walls, &scene_row(&first, ahead)->walls,
                         sizeof(struct playfield_row));
}
END_TEST

START_TEST(settings_at_their_limits_keep_the_state_in_range)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 200; trial++) {
        const char *lines = "";
        for (int i = 0; i < flyer_game.setting_count; i++) {
            struct setting setting = flyer_game.settings[i];
            lines = format("%s%s %d\n", lines, setting.name,
                           rng_below(&rng, 2) ? setting.least : setting.most);
        }
        struct match *match =
            caves_match(lines, OPEN_ROW " 4\n....D..F$*.....C...F$.......*......D.... 9");
        const struct flyer *flyer = flyer_of(match);
        for (int run = 0; run < 50; run++) {
            hold(match, 9, (uint32_t)rng_below(&rng, HELD_RETRY));
            let_pilot_play(match, 40);
        }
        ck_assert(flyer->fuel >= 0 && flyer->scene.depth <= flyer->length);
        ck_assert(match->progress->lives >= 0 && match->progress->score >= 0);
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("flyer");
    tcase_add_loop_test(tests, one_clock_into_a_wall_is_a_crash, 0, 2);
    tcase_add_loop_test(tests, a_mine_or_drone_is_deadly_unless_it_is_shot, 0, 2);
    tcase_add_test(tests, nothing_moves_until_fire_and_that_tick_is_the_first_of_play);
    tcase_add_test(tests, the_ship_moves_a_clock_a_tick_within_its_limits);
    tcase_add_test(tests, a_cave_is_cleared_when_its_last_row_has_scrolled_by);
    tcase_add_test(tests, the_next_cave_begins_ready_with_its_own_settings);
    tcase_add_test(tests, a_wall_is_hit_on_the_scroll_that_brings_it_to_the_ship);
    tcase_add_test(tests, a_crash_restarts_at_the_last_checkpoint_with_its_objects_back);
    tcase_add_test(tests, fuel_burns_only_in_a_map_with_a_tank);
    tcase_add_test(tests, a_tank_refuels_up_to_a_full_load);
    tcase_add_test(tests, a_shot_passes_a_gem_and_stops_at_a_wall);
    tcase_add_test(tests, the_ship_fires_while_it_moves);
    tcase_add_test(tests, a_drone_paces_between_its_reach_and_the_wall);
    tcase_add_test(tests, a_dive_halves_the_time_and_earns_more);
    tcase_add_test(tests, dive_points_need_more_than_half_of_the_row);
    tcase_add_test(tests, one_award_earns_at_most_one_ship);
    tcase_add_test(tests, points_earn_ships);
    tcase_add_test(tests, the_report_shows_a_bot_the_whole_screen);
    tcase_add_test(tests, the_endless_cave_follows_its_seed_and_speeds_up);
    tcase_add_test(tests, the_endless_cave_is_the_same_after_a_crash);
    tcase_add_test(tests, settings_at_their_limits_keep_the_state_in_range);
    return suite_run();
}
