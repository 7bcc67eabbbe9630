#include "games/flyer/outlook.h"

/* A way of moving across: when it sets off, and the ticks that each tile takes. */
struct gait {
    int delay, tile_ticks;
};

static const struct gait running = {0, CLOCKS_PER_TILE};
static const struct gait tapping = {20, 12}; /* after seeing that the ship has stopped */

enum { NEAR_TILES = 2 }; /* a prize as near as this is for the player to tap to */

/* Sets of lanes, for each row. */
struct outlook {
    const struct flyer *flyer;
    tiles walled[VISIBLE_ROWS], deadly[VISIBLE_ROWS], rewarding[VISIBLE_ROWS];
};

static struct outlook look_ahead(const struct flyer *flyer)
{
    struct outlook outlook = {.flyer = flyer};
    for (int ahead = 0; ahead < VISIBLE_ROWS; ahead++) {
        const struct cave_row *row = scene_row(&flyer->scene, ahead);
        outlook.deadly[ahead] = outlook.walled[ahead] = ~reach_fits(playfield_tiles(row->walls));
        for (int stray = -row->beat_left; stray <= row->beat_right; stray++)
            outlook.deadly[ahead] |= reach_touching(row_hazards(row, stray));
        outlook.rewarding[ahead] =
            reach_touching(row_homes(row, OBJECT_TANK) | row_homes(row, OBJECT_GEM));
    }
    return outlook;
}

/* The first row from `ahead` on in which the lane is in the set. */
static int first_row_with(const tiles *sets, int lane, int ahead)
{
    while (ahead < VISIBLE_ROWS && !tiles_have(sets[ahead], lane))
        ahead++;
    return ahead;
}

/* The first of the ship's two rows, once it has gone so many tiles. */
static int row_after(const struct flyer *flyer, struct gait gait, int tiles_gone)
{
    int ticks = gait.delay + tiles_gone * gait.tile_ticks;
    int frames = flyer->diving ? ticks * flyer_setting(flyer, FLYER_DIVE_SPEED) : ticks;
    return (flyer->frames_per_row - flyer->frames_left + frames) / flyer->frames_per_row;
}

/* Whether the ship can pass through a lane that is so many tiles away. */
static bool can_cross(const struct outlook *outlook, struct gait gait, int lane, int away)
{
    int enters = away ? row_after(outlook->flyer, gait, away - 1) : 0;
    int leaves = min_int(row_after(outlook->flyer, gait, away + 1) + SHIP_ROWS, VISIBLE_ROWS);
    return lane >= PLAYFIELD_FIRST && lane < PLAYFIELD_LAST &&
           first_row_with(outlook->deadly, lane, enters) >= leaves;
}

/* A mine ahead counts only if the ship was heading for it already; if not, it may be a target. */
static int end_of_lane(const struct outlook *outlook, int lane, int way)
{
    int deadly = first_row_with(outlook->deadly, lane, 0);
    bool is_dodged = deadly < VISIBLE_ROWS && tiles_have(outlook->deadly[deadly], lane - way);
    return is_dodged ? deadly : first_row_with(outlook->walled, lane, 0);
}

/* Whether the lane only just clears a wall that the ship has dodged, with room beyond it. */
static bool is_a_near_miss(const struct outlook *outlook, int lane, int way, int end)
{
    return first_row_with(outlook->deadly, lane - way, 0) < end &&
           first_row_with(outlook->deadly, lane + 2 * way, 0) >= end;
}

bool outlook_asks_for_more(const struct flyer *flyer, int way, bool is_committed)
{
    struct outlook outlook = look_ahead(flyer);
    int lane = scene_tile(&flyer->scene);
    int end = end_of_lane(&outlook, lane, way);
    int reward = first_row_with(outlook.rewarding, lane, 0);
    struct gait after_reward = {reward * flyer->frames_per_row, CLOCKS_PER_TILE};
    bool can_collect = reward < end;
    bool can_wait = !is_committed && can_cross(&outlook, tapping, lane, 0);
    for (int away = 1; can_cross(&outlook, running, lane + away * way, away); away++) {
        int other = lane + away * way;
        int arrives = row_after(flyer, running, away);
        int other_end = first_row_with(outlook.deadly, other, arrives);
        int other_reward = first_row_with(outlook.rewarding, other, arrives);
        can_wait = can_wait && can_cross(&outlook, tapping, other, away);
        can_collect = can_collect && can_cross(&outlook, after_reward, other, away);
        if (is_committed && away == 1 && other_end == end &&
            is_a_near_miss(&outlook, lane, way, end))
            return true;
        if (other_end > end && !can_collect && !can_wait)
            return true;
        if (away > NEAR_TILES && other_end >= end && other_reward < min_int(other_end, reward) &&
            other_reward - SHIP_ROWS < row_after(flyer, tapping, away))
            return true;
    }
    return false;
}

bool outlook_worsens(const struct flyer *flyer, int way)
{
    struct outlook outlook = look_ahead(flyer);
    int lane = scene_tile(&flyer->scene);
    return first_row_with(outlook.deadly, lane + way, 0) < first_row_with(outlook.deadly, lane, 0);
}
