/* The standard rules of Brick Bash, one mechanic at a time. */
#include "support/bricks.h"

#include "games/bricks/capsules.h"
#include "games/bricks/wall.h"

#include <stdlib.h>

static struct match *match;
static struct bricks *game;

/* The rows start at row 2 of the grid, under a brick in the corner that keeps the level going. */
static void start(const char *settings, const char *rows)
{
    match = match_of(format("game bricks\ncapsule-percent 0\nfuse-bricks 0\ncharge-ticks 0\n%s\n"
                            "map Test\nd.............\n%s\nend\n",
                            settings, rows));
    game = bricks_of(match);
}

static void serve_from(int x_pixels, int y_pixels, int dx, int dy)
{
    hold(match, 1, HELD_FIRE);
    game->balls[0].at = (struct mover){x_pixels * SUBPIXELS, y_pixels * SUBPIXELS, dx, dy};
    bricks_look_again(game);
}

/* Leaves the ball creeping along, far from anything. */
static void park_ball(void)
{
    serve_from(200, 160, 1, -1);
}

static void hit_from_below(int column, int row)
{
    serve_from(column * BRICK_WIDTH + 6, (row + 1) * BRICK_HEIGHT, 1, -SUBPIXELS);
    hold(match, 1, 0);
}

static void land_on_paddle(int offset)
{
    serve_from(game->paddle_x + offset - BALL_SIZE / 2, PADDLE_TOP - BALL_SIZE, 1, SUBPIXELS);
    hold(match, 1, 0);
}

static void catch_capsule(char letter)
{
    park_ball();
    game->capsules[game->capsule_count++] = (struct capsule){
        map_bonus_of(letter), (game->paddle_x - BRICK_WIDTH / 2) * SUBPIXELS, CAPSULE_REACH_Y};
    hold(match, 1, 0);
}

static void lose_ball(void)
{
    serve_from(COURT_LEFT, PADDLE_TOP - BALL_SIZE, 1, SUBPIXELS);
    hold(match, 20, 0);
}

static char brick(int column, int row)
{
    return wall_brick(&game->wall, (struct place){column, row});
}

START_TEST(the_ball_rides_the_paddle_until_fire_serves_it)
{
    start("", "");
    int x = game->balls[0].at.x;
    hold(match, 5, HELD_LEFT);
    hold(match, 1000, 0);
    ck_assert_int_eq(game->progress.status, STATUS_READY);
    ck_assert_int_eq(game->balls[0].at.x, x - 15 * SUBPIXELS);
    hold(match, 1, HELD_FIRE);
    ck_assert_int_eq(game->progress.status, STATUS_PLAYING);
    ck_assert_int_lt(game->balls[0].at.y, RESTING_Y);
}
END_TEST

START_TEST(the_paddle_stops_at_the_walls_and_opposite_keys_cancel)
{
    start("", "");
    hold(match, 9, HELD_LEFT | HELD_RIGHT);
    ck_assert_int_eq(game->paddle_x, 128);
    hold(match, 99, HELD_LEFT);
    ck_assert_int_eq(paddle_span(game).first, COURT_LEFT);
    hold(match, 99, HELD_RIGHT);
    ck_assert_int_eq(paddle_span(game).last, COURT_RIGHT);
}
END_TEST

START_TEST(the_paddle_goes_to_the_column_under_the_pointer)
{
    start("", "");
    match_play(match,
               (struct control_run){
                   .ticks = 20, .controls = match->setup.rules->aim_at(standard_frame(), 20, 5)});
    ck_assert_int_eq(game->paddle_x, 50);
}
END_TEST

START_TEST(the_contact_point_aims_the_ball)
{
    start("speed-gain 0", "");
    int last_dx = INT32_MIN;
    for (int offset = -21; offset <= 21; offset += 6) {
        land_on_paddle(offset);
        ck_assert_int_lt(game->balls[0].at.dy, 0);
        ck_assert_int_gt(game->balls[0].at.dx, last_dx);
        last_dx = game->balls[0].at.dx;
        ck_assert_int_eq(sign_of(last_dx), sign_of(offset));
    }
    land_on_paddle(22);
    ck_assert_int_gt(game->balls[0].at.dy, 0);
}
END_TEST

START_TEST(each_return_is_faster_up_to_the_limit)
{
    start("ball-speed 100\nspeed-gain 7\nfastest-speed 110", "");
    land_on_paddle(0);
    ck_assert_int_eq(game->speed, 107);
    land_on_paddle(0);
    ck_assert_int_eq(game->speed, 110);
}
END_TEST

START_TEST(a_brick_takes_as_many_hits_as_its_letter_says)
{
    static const int hits[] = {1, 1, 1, 2, 3, 4, 1, 2, 3};
    start("", ".dFabcvxyz....");
    for (int i = 0; i < COUNT_OF(hits); i++) {
        for (int hit = 0; hit < hits[i]; hit++) {
            ck_assert_int_ne(brick(i + 2, 2), NOTHING);
            hit_from_below(i + 2, 2);
            ck_assert_int_gt(game->balls[0].at.dy, 0);
        }
        ck_assert_int_eq(brick(i + 2, 2), NOTHING);
    }
}
END_TEST

START_TEST(only_a_piercing_ball_breaks_steel_and_nothing_breaks_stone)
{
    start("", "..#@Ev........");
    for (int column = 3; column <= 5; column++)
        hit_from_below(column, 2);
    ck_assert_mem_eq(&game->wall.bricks[2][3], "#@Ev", 4);
    catch_capsule('m');
    for (int column = 3; column <= 6; column++) {
        hit_from_below(column, 2);
        ck_assert_int_eq(game->balls[0].at.dy > 0, column == 5);
    }
    ck_assert_mem_eq(&game->wall.bricks[2][3], "..E.", 4);
}
END_TEST

START_TEST(a_chaotic_brick_deflects_at_every_angle)
{
    start("", "..@...........");
    int angles = 0;
    for (int hit = 0; hit < 60; hit++) {
        hit_from_below(3, 2);
        angles |= 1 << game->balls[0].angle;
    }
    ck_assert_int_eq(angles, (1 << BALL_ANGLES) - 1);
}
END_TEST

START_TEST(an_explosion_runs_along_a_chain_and_spares_steel)
{
    start("", "..v#vvvv......\n...***vv......");
    hit_from_below(4, 3);
    park_ball();
    hold(match, 40, 0);
    ck_assert_mem_eq(&game->wall.bricks[2][3], ".#...v", 6);
    ck_assert_mem_eq(&game->wall.bricks[3][3], ".....v", 6);
}
END_TEST

START_TEST(a_healing_brick_mends_only_while_it_is_left_alone)
{
    start("heal-ticks 100", "..zy..........");
    hit_from_below(3, 2);
    hit_from_below(3, 2);
    park_ball();
    hold(match, 100, 0);
    ck_assert_int_eq(brick(3, 2), 'x');
    hold(match, 100, 0);
    ck_assert_int_eq(brick(3, 2), 'y');
    hold(match, 300, 0);
    ck_assert_mem_eq(&game->wall.bricks[2][3], "zy", 2);
    ck_assert_int_eq(game->progress.score, 0);
}
END_TEST

START_TEST(a_growing_brick_fills_its_neighbours_but_not_the_ball_s_cell)
{
    start("", "..............\n.....!#.......");
    hit_from_below(6, 3);
    ck_assert_int_eq(game->wall.to_break, 1 + 6);
    ck_assert(brick(6, 3) == NOTHING && brick(6, 4) == NOTHING && brick(7, 3) == '#');
}
END_TEST

START_TEST(a_chain_of_bricks_multiplies_the_score_until_the_paddle_is_met)
{
    start("brick-points 10\nchain-bricks 2", "..ddddd.......");
    for (int column = 3; column <= 6; column++)
        hit_from_below(column, 2);
    ck_assert_int_eq(game->progress.score, 10 + 10 + 20 + 20);
    land_on_paddle(0);
    hit_from_below(7, 2);
    ck_assert_int_eq(game->progress.score, 70);
}
END_TEST

START_TEST(a_listed_bonus_falls_and_is_caught_only_by_a_paddle_beneath_it)
{
    start("brick-points 0", "..d....d......|..5....3......");
    hit_from_below(3, 2);
    hit_from_below(8, 2);
    ck_assert_int_eq(game->capsule_count, 2);
    park_ball();
    hold(match, 300, 0);
    ck_assert_int_eq(game->capsule_count, 0);
    ck_assert_int_eq(game->progress.score, 2000);
}
END_TEST

START_TEST(chance_drops_follow_the_odds_and_spare_rows_that_list_bonuses)
{
    start("capsule-percent 100\nodds-longer 0\nodds-shorter 0\nodds-slow 0\nodds-fast 0\n"
          "odds-catch 0\nodds-ball 0\nodds-pierce 0\nodds-floor 0\nodds-life 0\nodds-points 0",
          "..d...........|..............\n......d.......");
    hit_from_below(3, 2);
    ck_assert_int_eq(game->capsule_count, 0);
    hit_from_below(7, 3);
    ck_assert(game->capsule_count == 1 && game->capsules[0].bonus.kind == CAPSULE_LASER);
}
END_TEST

START_TEST(capsules_change_the_width_the_speed_and_the_lives)
{
    start("lives 2\nball-speed 130\npaddle-most 50", "");
    catch_capsule('+');
    ck_assert_int_eq(game->paddle_width, 50);
    catch_capsule('-');
    ck_assert_int_eq(game->paddle_width, 38);
    catch_capsule('<');
    ck_assert_int_eq(game->speed, 100);
    catch_capsule('>');
    ck_assert_int_eq(game->speed, 130);
    catch_capsule('l');
    ck_assert_int_eq(game->progress.lives, 3);
}
END_TEST

START_TEST(a_bonus_that_has_no_capsule_here_gives_points)
{
    start("", "");
    for (const char *letter = "g*Wcf~dj!&}{"; *letter; letter++)
        catch_capsule(*letter);
    ck_assert_int_eq(game->progress.score, 2400);
}
END_TEST

START_TEST(a_caught_ball_waits_for_fire_but_not_for_ever)
{
    start("hold-ticks 50", "");
    catch_capsule('s');
    land_on_paddle(5);
    hold(match, 49, 0);
    ck_assert(game->balls[0].is_held);
    hold(match, 1, 0);
    ck_assert(!game->balls[0].is_held);
    land_on_paddle(5);
    hold(match, 1, HELD_FIRE);
    ck_assert(!game->balls[0].is_held);
}
END_TEST

START_TEST(the_laser_hits_the_lowest_brick_above_and_runs_out)
{
    start("laser-shots 3\nreload-ticks 10", ".......d......\n.......v......");
    catch_capsule('p');
    hold(match, 10, HELD_FIRE);
    ck_assert_int_eq(brick(8, 3), 'c');
    hold(match, 100, HELD_FIRE);
    ck_assert(brick(8, 3) == 'a' && brick(8, 2) == 'd');
}
END_TEST

START_TEST(the_floor_saves_the_ball_until_its_time_is_up)
{
    start("lives 2\nfloor-ticks 30", "");
    catch_capsule('w');
    lose_ball();
    ck_assert_int_eq(game->progress.lives, 2);
    hold(match, 10, 0);
    lose_ball();
    ck_assert_int_eq(game->progress.lives, 1);
}
END_TEST

START_TEST(a_life_goes_with_the_last_ball_and_takes_the_powers)
{
    start("lives 2", "");
    catch_capsule('+');
    catch_capsule('m');
    catch_capsule('b');
    lose_ball();
    ck_assert(game->ball_count == 1 && game->progress.lives == 2);
    lose_ball();
    ck_assert(game->progress.status == STATUS_READY && game->progress.lives == 1);
    ck_assert(game->paddle_width == 40 && !alarm_is_set(game, ALARM_PIERCE));
    lose_ball();
    ck_assert_int_eq(game->progress.status, STATUS_OVER);
}
END_TEST

START_TEST(a_level_is_cleared_without_its_steel_or_its_sealed_bricks)
{
    start("", "....EEE.....#.\n....EdE.......\n....EEE.......");
    hit_from_below(1, 1);
    ck_assert_int_eq(game->progress.status, STATUS_WON);
    ck_assert_int_eq(game->progress.score, 2050);
}
END_TEST

START_TEST(the_fuse_blows_up_the_last_bricks)
{
    start("fuse-bricks 2\nfuse-percent 50\nfuse-ticks 100", "..ddv.........");
    hit_from_below(3, 2);
    ck_assert(!alarm_is_set(game, ALARM_FUSE));
    hit_from_below(4, 2);
    park_ball();
    hold(match, 99, 0);
    ck_assert_int_eq(game->wall.to_break, 2);
    hold(match, 10, 0);
    ck_assert_int_eq(game->progress.status, STATUS_WON);
}
END_TEST

/* The bolt passes over steel, which is nearer, and breaks a tough brick outright. */
START_TEST(a_charged_ball_throws_one_bolt_at_the_nearest_brick)
{
    start("charge-ticks 90\nstorm-percent 0", "......v......d\n.......#......");
    park_ball();
    hold(match, 80, 0);
    land_on_paddle(0);
    ck_assert_int_eq(game->wall.to_break, 3);
    park_ball();
    hold(match, 10, 0);
    ck_assert_int_eq(game->wall.to_break, 3);
    land_on_paddle(0);
    ck_assert_int_eq(brick(7, 2), NOTHING);
    land_on_paddle(0);
    ck_assert_int_eq(game->wall.to_break, 2);
    ck_assert_int_eq(game->progress.score, 50);
}
END_TEST

START_TEST(a_storm_charges_in_a_third_of_the_time)
{
    start(format("charge-ticks 90\nstorm-percent %d", 74 + _i), "..ddd.........");
    hit_from_below(3, 2);
    park_ball();
    hold(match, 30, 0);
    hit_from_below(10, 0);
    ck_assert_int_eq(game->wall.to_break, 3 - _i);
}
END_TEST

START_TEST(a_stall_brings_the_capsule_that_will_help)
{
    start("gift-ticks 100", _i ? "....#........." : "....E.........");
    park_ball();
    hold(match, 100, 0);
    ck_assert_int_eq(game->capsule_count, 1);
    ck_assert_int_eq(game->capsules[0].bonus.kind, _i ? CAPSULE_PIERCE : CAPSULE_LASER);
}
END_TEST

START_TEST(a_ball_that_is_shut_in_comes_back)
{
    start("recall-ticks 200", "....###.......\n....#.#.......\n....###.......");
    serve_from(6 * BRICK_WIDTH, 3 * BRICK_HEIGHT, 200, 200);
    hold(match, 199, 0);
    ck_assert(!game->balls[0].is_held);
    hold(match, 1, 0);
    ck_assert(game->balls[0].is_held);
}
END_TEST

START_TEST(a_path_is_true_until_play_stalls_and_then_bends)
{
    start("nudge-ticks 200", "....###.......\n....#.#.......\n....###.......");
    serve_from(6 * BRICK_WIDTH, 3 * BRICK_HEIGHT, 200, 200);
    hold(match, 199, 0);
    ck_assert_int_eq(abs(game->balls[0].at.dx), 200);
    int angles = 0;
    for (int tick = 0; tick < 500; tick++) {
        hold(match, 1, 0);
        angles |= 1 << game->balls[0].angle;
    }
    ck_assert_int_ge(__builtin_popcount((unsigned)angles), 4);
}
END_TEST

START_TEST(the_report_holds_what_a_bot_needs)
{
    start("", "..d.v.........|..p...........");
    hit_from_below(3, 2);
    struct text out = {0};
    match_report(match, &out);
    ck_assert_contains(text_string(&out),
                       "\"state\":{\"paddle\":128,\"width\":40,\"speed\":100,\"laser\":0,"
                       "\"catch\":0,\"pierce\":0,\"floor\":0,\"fuse\":0,\"remaining\":2,"
                       "\"balls\":[{\"x\":56,\"y\":27,\"dx\":1,\"dy\":256,\"held\":0}],"
                       "\"capsules\":[{\"kind\":\"laser\",\"x\":56,\"y\":20,\"dy\":153}],"
                       "\"bricks\":[\"d.............\",\"....v.........\"],");
    text_free(&out);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("bricks rules");
    tcase_add_loop_test(tests, a_stall_brings_the_capsule_that_will_help, 0, 2);
    tcase_add_test(tests, the_ball_rides_the_paddle_until_fire_serves_it);
    tcase_add_test(tests, the_paddle_stops_at_the_walls_and_opposite_keys_cancel);
    tcase_add_test(tests, the_paddle_goes_to_the_column_under_the_pointer);
    tcase_add_test(tests, the_contact_point_aims_the_ball);
    tcase_add_test(tests, each_return_is_faster_up_to_the_limit);
    tcase_add_test(tests, a_brick_takes_as_many_hits_as_its_letter_says);
    tcase_add_test(tests, only_a_piercing_ball_breaks_steel_and_nothing_breaks_stone);
    tcase_add_test(tests, a_chaotic_brick_deflects_at_every_angle);
    tcase_add_test(tests, an_explosion_runs_along_a_chain_and_spares_steel);
    tcase_add_test(tests, a_healing_brick_mends_only_while_it_is_left_alone);
    tcase_add_test(tests, a_growing_brick_fills_its_neighbours_but_not_the_ball_s_cell);
    tcase_add_test(tests, a_chain_of_bricks_multiplies_the_score_until_the_paddle_is_met);
    tcase_add_test(tests, a_listed_bonus_falls_and_is_caught_only_by_a_paddle_beneath_it);
    tcase_add_test(tests, chance_drops_follow_the_odds_and_spare_rows_that_list_bonuses);
    tcase_add_test(tests, capsules_change_the_width_the_speed_and_the_lives);
    tcase_add_test(tests, a_bonus_that_has_no_capsule_here_gives_points);
    tcase_add_test(tests, a_caught_ball_waits_for_fire_but_not_for_ever);
    tcase_add_test(tests, the_laser_hits_the_lowest_brick_above_and_runs_out);
    tcase_add_test(tests, the_floor_saves_the_ball_until_its_time_is_up);
    tcase_add_test(tests, a_life_goes_with_the_last_ball_and_takes_the_powers);
    tcase_add_test(tests, a_level_is_cleared_without_its_steel_or_its_sealed_bricks);
    tcase_add_test(tests, the_fuse_blows_up_the_last_bricks);
    tcase_add_test(tests, a_charged_ball_throws_one_bolt_at_the_nearest_brick);
    tcase_add_loop_test(tests, a_storm_charges_in_a_third_of_the_time, 0, 2);
    tcase_add_test(tests, a_ball_that_is_shut_in_comes_back);
    tcase_add_test(tests, a_path_is_true_until_play_stalls_and_then_bends);
    tcase_add_test(tests, the_report_holds_what_a_bot_needs);
    return suite_run();
}
