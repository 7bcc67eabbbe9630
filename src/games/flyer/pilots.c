#include "games/flyer/pilots.h"

#include "games/flyer/errands.h"

#include <stdlib.h>

enum { FIRST_TILE = SHIP_LEAST_X / CLOCKS_PER_TILE, LAST_TILE = SHIP_MOST_X / CLOCKS_PER_TILE };

static bool is_barred(const struct scene *scene, int ahead, struct scan_area area,
                      struct account *cost)
{
    struct playfield_row rows[SCAN_HEIGHT_LIMIT] = {0};
    for (int i = 0; i < area.height; i++)
        rows[i] = playfield_row_covering(scene_row(scene, ahead + i)->barred);
    return scan_hits(rows, area, cost);
}

/* Whether the ship can slide one tile to this side without scraping a wall. */
static bool side_is_free(const struct scene *scene, int tile, int side, struct account *cost)
{
    struct scan_area beside = {side < 0 ? tile - 1 : tile + SHIP_TILES, 1, SCAN_HEIGHT_LIMIT};
    return tile + side >= FIRST_TILE && tile + side <= LAST_TILE &&
           !is_barred(scene, 0, beside, cost);
}

/* On a hit, it looks further and further to each side for a gap. */
static int choose_near(const struct scene *scene, int tile, struct account *cost)
{
    enum { FURTHEST_LOOK = 3 };
    if (!is_barred(scene, SHIP_ROWS, pilots_front_scan(tile), cost))
        return tile;
    for (int width = SCAN_WIDTH_LIMIT; width >= 2; width -= 2) {
        for (int look = 0; look <= 2 * FURTHEST_LOOK; look++) {
            int way = look % 2 ? -(look + 1) / 2 : look / 2;
            struct scan_area gap = {tile + way + 1 - width / 2, width, SCAN_HEIGHT_LIMIT};
            cycles_estimate(cost, ROUTINE_DECIDE, 1);
            if (tiles_have(reach_everywhere(), tile + way) &&
                !is_barred(scene, SHIP_ROWS, gap, cost) &&
                (!way || side_is_free(scene, tile, sign_of(way), cost)))
                return tile + sign_of(way);
        }
    }
    return tile;
}

/* The cycles of each stretch of 6502/lanes.s, apart from its scans. */
enum {
    TAKEN = 1,
    CALL_AND_TEST_TARGET = 17,
    TEST_TIME = 7,
    EACH_LANE = 13,
    CLEAR_ROW = 9,
    BARRED_ROW = 3,
    SET_OUT_AND_SET_TARGET = 47,
    LOOK_ASIDE = 18, /* with the lane at which it stops */
    SHORTER_LANE = 22,
    LONGER_LANE = 36,
    STAY = 11,
    PUSH_RIGHT = 15,
    PUSH_LEFT = 16,
};

int pilots_lane_length(const struct scene *scene, int tile, struct account *cost)
{
    int rows = 0;
    while (rows < VISIBLE_ROWS &&
           !is_barred(scene, rows, (struct scan_area){tile, SHIP_TILES, 1}, cost))
        rows++;
    cycles_charge(cost, ROUTINE_LANES,
                  EACH_LANE + rows * CLEAR_ROW + (rows < VISIBLE_ROWS ? BARRED_ROW : -TAKEN));
    return rows;
}

/* It measures every lane, and makes for the longest that no shut lane cuts off. */
static int choose_lane(const struct scene *scene, int tile, struct account *cost)
{
    int lengths[PLAYFIELD_COLUMNS] = {0};
    for (int lane = FIRST_TILE; lane <= LAST_TILE; lane++)
        lengths[lane] = pilots_lane_length(scene, lane, cost);
    int best = tile;
    cycles_charge(cost, ROUTINE_LANES, SET_OUT_AND_SET_TARGET + 2 * LOOK_ASIDE - TAKEN);
    for (int side = -1; side <= 1; side += 2) {
        for (int lane = tile + side; lengths[lane] > abs(lane - tile) + 1; lane += side) {
            bool is_longer = lengths[lane] > lengths[best];
            cycles_charge(cost, ROUTINE_LANES, is_longer ? LONGER_LANE : SHORTER_LANE);
            if (is_longer)
                best = lane;
        }
    }
    return tile + sign_of(best - tile);
}

/* Both of the simple pilots think once a row, in a single frame, and time that in the same way. */
static struct controls fly_simply(const struct flyer *flyer, union flyer_mind *mind,
                                  int (*choose)(const struct scene *, int, struct account *),
                                  struct cycles *cost)
{
    struct account *account = &cost->phase[PHASE_PILOT];
    const struct scene *scene = &flyer->scene;
    int64_t before = account->total;
    bool thinks = flyer->frames_left == flyer->frames_per_row || !mind->target_x;
    int cycles = CALL_AND_TEST_TARGET + (mind->target_x ? TEST_TIME + !thinks : TAKEN);
    if (thinks)
        mind->target_x = choose(scene, scene_tile(scene), account) * CLOCKS_PER_TILE;
    int across = mind->target_x - scene->x;
    cycles_charge(account, ROUTINE_LANES,
                  cycles + (across < 0 ? PUSH_LEFT
                            : across   ? PUSH_RIGHT
                                       : STAY));
    cycles_note_steering(cost, (int)(account->total - before));
    bool is_ready = flyer->progress.status == STATUS_READY;
    return flyer_controls(across, is_ready || (thinks && errands_find(flyer, account).fire));
}

static struct controls fly_near(const void *state, void *mind, struct cycles *cost)
{
    return fly_simply(state, mind, choose_near, cost);
}

static struct controls fly_lanes(const void *state, void *mind, struct cycles *cost)
{
    return fly_simply(state, mind, choose_lane, cost);
}

const struct pilot flyer_pilots[PILOT_COUNT + 1] = {
    [PILOT_FAR] = {"far", far_fly},
    [PILOT_NEAR] = {"near", fly_near},
    [PILOT_LANES] = {"lanes", fly_lanes},
};
