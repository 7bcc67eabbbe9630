#include "games/flyer/errands.h"

#include <stdlib.h>

/* How far sideways the nearest of these places is. There must be one. */
static inline int way_to_nearest(tiles places, int tile)
{
    tiles leftwards = places & tiles_between(0, tile);
    int left = leftwards ? tile - tiles_last(leftwards) : PLAYFIELD_COLUMNS;
    int right = places >> tile ? tiles_first(places >> tile) : PLAYFIELD_COLUMNS;
    return left <= right ? -left : right;
}

static int tile_towards_prize(const struct scene *scene, struct account *cost)
{
    static const enum object prizes[] = {OBJECT_TANK, OBJECT_GEM};
    int tile = scene_tile(scene);
    for (int i = 0; i < COUNT_OF(prizes); i++) {
        enum object kind = prizes[i];
        for (tiles rows = scene->rows_with[kind] >> SHIP_ROWS; rows; rows &= rows - 1) {
            int ahead = SHIP_ROWS + tiles_first(rows);
            tiles places = reach_touching(row_homes(scene_row(scene, ahead), kind));
            int way = way_to_nearest(places, tile);
            cycles_estimate(cost, ROUTINE_OBJECTS, 1);
            cycles_estimate(cost, ROUTINE_DECIDE, 1);
            if (abs(way) <= ahead)
                return tile + sign_of(way);
        }
    }
    return tile;
}

static inline bool has_target(const struct flyer *flyer, struct account *cost)
{
    const struct scene *scene = &flyer->scene;
    tiles rows = scene->rows_with[OBJECT_MINE] | scene->rows_with[OBJECT_DRONE];
    for (rows &= tiles_between(SHIP_ROWS, VISIBLE_ROWS / 2); rows; rows &= rows - 1) {
        int ahead = tiles_first(rows);
        int stray = scene_stray(scene, ahead, flyer->progress.level->settings);
        cycles_estimate(cost, ROUTINE_OBJECTS, 1);
        if (tiles_have(reach_touching(row_hazards(scene_row(scene, ahead), stray)),
                       scene_tile(scene)))
            return true;
    }
    return false;
}

struct errand errands_find(const struct flyer *flyer, struct account *cost)
{
    int wish = tile_towards_prize(&flyer->scene, cost);
    return (struct errand){wish, has_target(flyer, cost)};
}
