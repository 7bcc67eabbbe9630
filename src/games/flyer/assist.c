/* Live play only: what the keyboard holds is adjusted so that the ship steers by whole tiles. */
#include "games/flyer/flyer.h"

/* A drift takes two thirds of a second, in which this many rows can go by. */
enum { DRIFT_ROWS = 11 };

/* How far a ship could fly straight down with its left tile here. */
static int clear_rows(const struct scene *scene, int place)
{
    int ahead = 0;
    while (ahead < VISIBLE_ROWS && !tiles_have(scene_row(scene, ahead)->unfit, place))
        ahead++;
    return ahead;
}

/*
 * While it is not known whether a key is held, the ship drifts one more tile. A tap must still be
 * exact where that matters, so it never drifts into a worse lane.
 */
static bool may_drift(const struct scene *scene, int from, int to)
{
    int clear = clear_rows(scene, from);
    return clear >= DRIFT_ROWS && clear_rows(scene, to) >= clear;
}

static struct controls steered(struct controls keys, int across)
{
    keys.held &= ~(uint32_t)(HELD_LEFT | HELD_RIGHT);
    keys.held |= across > 0 ? HELD_RIGHT : across < 0 ? HELD_LEFT : 0;
    return keys;
}

struct controls flyer_assist_keys(const void *state, struct controls keys, struct controls last,
                                  int creep)
{
    const struct flyer *flyer = state;
    const struct scene *scene = &flyer->scene;
    int past_tile = scene->x % CLOCKS_PER_TILE;
    /* A trigger that was held into a crash or an exit must not launch the next ship unseen. */
    bool just_stopped =
        flyer->news_tick && flyer->progress.ticks - flyer->news_tick < WRECK_TICKS - 1;
    if (flyer->progress.status == STATUS_READY && just_stopped)
        keys.held &= ~(uint32_t)HELD_FIRE;

    if (creep) {
        int from = scene_tile(scene) + (creep < 0 && past_tile);
        if (may_drift(scene, from, from + creep))
            return keys;
        bool goes_on = clear_rows(scene, from + creep) > clear_rows(scene, from);
        return steered(keys, !past_tile ? 0 : goes_on ? creep : -creep);
    }
    /* A ship between tiles is three tiles wide, so a move always carries on to the next one. */
    if (!past_tile || controls_across(keys))
        return keys;
    int across = controls_across(last);
    return steered(keys, across ? across : past_tile > CLOCKS_PER_TILE / 2 ? 1 : -1);
}
