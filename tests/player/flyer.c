/*
 * It reads the whole visible cave for a route that keeps off the walls and takes the fuel, makes
 * one move along it, and waits to see the result. It misjudges its timing, and shoots what is in
 * its lane.
 */
#include "games/flyer/flyer.h"
#include "player/player.h"

#include <math.h>
#include <stdlib.h>

enum { LANES = PLAYFIELD_COLUMNS, STEPS = VISIBLE_ROWS - 1, MOST_TILES = 14, FAR_TILES = 4 };
enum { THINKING_TICKS = 3, TICKS_A_TAP = 9, HOLD_SLACK_TICKS = 2 };

/* What the player thinks of each thing. A move that is put off may have to be hurried. */
enum {
    WALL = 1000,
    HAZARD = 150,
    BESIDE_WALL = 3,
    TANK = -40,
    GEM = -6,
    LATE_TILE = 6,
    ANY_MOVE = 2
};

struct route {
    int cost[STEPS][LANES]; /* of being in a lane while a row passes */
    int cost_from[STEPS + 1][LANES];
};

static tiles beat_of(const struct cave_row *row)
{
    tiles beat = 0;
    for (int stray = -row->beat_left; stray <= row->beat_right; stray++)
        beat |= row_hazards(row, stray);
    return beat;
}

static void weigh_lanes(struct route *route, const struct flyer *flyer)
{
    for (int step = 0; step < STEPS; step++) {
        const struct cave_row *upper = scene_row(&flyer->scene, step);
        const struct cave_row *lower = upper + 1;
        tiles walled = ~reach_fits(playfield_tiles(upper->walls) | playfield_tiles(lower->walls));
        tiles deadly = reach_touching(beat_of(upper) | beat_of(lower));
        for (int lane = 0; lane < LANES; lane++)
            route->cost[step][lane] =
                WALL * tiles_have(walled, lane) + HAZARD * tiles_have(deadly, lane) +
                BESIDE_WALL * tiles_have(reach_widen(walled | deadly), lane) +
                TANK * tiles_have(reach_touching(row_homes(lower, OBJECT_TANK)), lane) +
                GEM * tiles_have(reach_touching(row_homes(lower, OBJECT_GEM)), lane);
    }
}

static void find_routes(struct route *route, const struct flyer *flyer)
{
    int most = flyer->frames_per_row / CLOCKS_PER_TILE;
    memset(route->cost_from[STEPS], 0, sizeof route->cost_from[STEPS]);
    for (int step = STEPS - 1; step >= 0; step--) {
        for (int lane = PLAYFIELD_FIRST - 2; lane <= PLAYFIELD_LAST + 1; lane++) {
            int best = route->cost[step][lane] + route->cost_from[step + 1][lane];
            for (int way = -1; way <= 1 && lane >= PLAYFIELD_FIRST && lane < PLAYFIELD_LAST;
                 way += 2) {
                int worst = route->cost[step][lane];
                for (int away = 1; away <= min_int(most, 2); away++) {
                    int other = lane + way * away;
                    worst = max_int(worst, route->cost[step][other]);
                    best = min_int(best, worst + LATE_TILE * away * away +
                                             route->cost_from[step + 1][other]);
                }
            }
            route->cost_from[step][lane] = best;
        }
    }
}

/* `frame` is how far the cave will have scrolled past the one that is seen when the move begins. */
static int cost_of_move(const struct route *route, const struct player *player, int frame, int move)
{
    const struct flyer *flyer = player->seen;
    int from = (flyer->scene.x + CLOCKS_PER_TILE / 2) / CLOCKS_PER_TILE;
    int pace = player->habit == HABIT_TAP ? TICKS_A_TAP : CLOCKS_PER_TILE;
    int slack = player->habit == HABIT_TAP ? 0 : 2 * HOLD_SLACK_TICKS;
    int blind_until = frame + (move ? abs(move) * pace + slack + player->lag : THINKING_TICKS);
    int total = move ? ANY_MOVE + abs(move) : 0;
    int step = frame / flyer->frames_per_row;
    for (; step < STEPS && step * flyer->frames_per_row < blind_until; step++) {
        int begins = step * flyer->frames_per_row - frame;
        int least = clamp_int((begins - slack - HOLD_SLACK_TICKS) / pace, 0, abs(move));
        int most =
            min_int((begins + flyer->frames_per_row + HOLD_SLACK_TICKS) / pace + 1, abs(move));
        int worst = INT32_MIN;
        for (int away = least; away <= most; away++)
            worst = max_int(worst, route->cost[step][from + sign_of(move) * away]);
        total += worst;
    }
    return total + route->cost_from[min_int(step, STEPS)][from + move];
}

static int choose_move(struct player *player)
{
    const struct flyer *flyer = player->seen;
    struct route route = {0};
    weigh_lanes(&route, flyer);
    find_routes(&route, flyer);
    int frame = flyer->frames_per_row - flyer->frames_left + player->lag +
                (int)lround(player_gauss(player, 0, 1.5));
    int from = (flyer->scene.x + CLOCKS_PER_TILE / 2) / CLOCKS_PER_TILE;
    int best = 0;
    int least = cost_of_move(&route, player, frame, 0);
    for (int move = max_int(-MOST_TILES, PLAYFIELD_FIRST - from);
         move <= min_int(MOST_TILES, PLAYFIELD_LAST - 1 - from); move++) {
        int cost = cost_of_move(&route, player, frame, move);
        if (cost < least) {
            least = cost;
            best = move;
        }
    }
    player->goal = (from + best) * CLOCKS_PER_TILE;
    return best;
}

static void begin_move(struct player *player, int move)
{
    uint32_t key = keys_toward(move, 0);
    if (!move) {
        player->free_at = player->now + THINKING_TICKS;
    } else if (player->habit == HABIT_TAP || abs(move) == 1) {
        player->free_at =
            player->now + player_tap(player, key, abs(move)) + TAP_TICKS + player->lag;
    } else if (player->habit == HABIT_WATCH && abs(move) > FAR_TILES) {
        player->holding = sign_of(move);
        player->held_since = player->now;
        player_hold(player, key, 0, 1);
    } else {
        double exact = abs(move) * CLOCKS_PER_TILE * player_gauss(player, 1, 0.12);
        int ticks = max_int(4, (int)lround(player_gauss(player, exact + HOLD_SLACK_TICKS, 1.2)));
        player_hold(player, key, 0, ticks);
        player->free_at = player->now + ticks + HOLD_SLACK_TICKS + player->lag;
    }
}

static void go_on_holding(struct player *player)
{
    const struct flyer *flyer = player->seen;
    const struct flyer *before = player->seen_before;
    double speed = (flyer->scene.x - before->scene.x) / 2.0;
    double short_by = (player->goal - flyer->scene.x - speed * player->lag) * player->holding;
    if (player->now - player->held_since > player->lag + 2 * CLOCKS_PER_TILE &&
        short_by <= player_gauss(player, CLOCKS_PER_TILE / 2.0, 1.2)) {
        player->holding = 0;
        player->free_at = player->now + HOLD_SLACK_TICKS + player->lag;
    }
    player_hold(player, keys_toward(player->holding, 0), 0, 1);
}

static bool has_target(const struct flyer *flyer)
{
    enum { SHOOTING_ROWS = 14 };
    for (int ahead = SHIP_ROWS; ahead < SHOOTING_ROWS; ahead++) {
        int stray = scene_stray(&flyer->scene, ahead, flyer->progress.level->settings);
        tiles hazards = row_hazards(scene_row(&flyer->scene, ahead), stray);
        if (tiles_have(reach_touching(hazards), scene_tile(&flyer->scene)))
            return true;
    }
    return false;
}

void player_of_flyer(struct player *player)
{
    if (player->holding)
        go_on_holding(player);
    else if (player->now >= player->free_at)
        begin_move(player, choose_move(player));
    if (!player->holding && has_target(player->seen))
        player_fire(player, 15);
}
