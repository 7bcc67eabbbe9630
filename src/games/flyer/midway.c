/*
 * Starting in the middle of a cave, for its author. Recordings rely on the place that is chosen.
 */
#include "games/flyer/route.h"

#include <stdlib.h>

enum {
    SEARCH_ROWS = 400, /* each way */
    RUN_UP_ROWS = 15,  /* so that the place to return to is on the screen, above the panel */
};

static tiles places_leading_on(struct route *route, int depth, int rows, enum standard standard)
{
    struct fine_places places = route_anywhere();
    for (int below = depth + rows - 1; below >= depth; below--)
        places = route_fly_row(route, below, standard, places);
    return places.at[0];
}

static tiles places_reached(struct route *route, int depth)
{
    struct fine_places places = {{tile_at(SHIP_START_X / CLOCKS_PER_TILE)}};
    if (depth > SEARCH_ROWS)
        places = route_anywhere();
    for (int above = max_int(depth - SEARCH_ROWS, 0); above <= depth; above++)
        places = route_fly_row(route, above, WALLS_ONLY, places);
    return places.at[0];
}

static tiles places_clear(struct route *route, int depth)
{
    return reach_fits(route_solid(route, depth, DODGING));
}

/* A cave that is still being written may be closed above or below, so each wish can be dropped. */
static tiles best_places(struct route *route, int depth)
{
    tiles clear = places_clear(route, depth);
    tiles reached = clear & places_reached(route, depth);
    tiles places = reached ? reached : clear;
    for (int rows = SEARCH_ROWS; rows > 0; rows /= 2) {
        for (int standard = FAR_RULE; standard >= WALLS_ONLY; standard--) {
            tiles good = places & places_leading_on(route, depth, rows, (enum standard)standard);
            if (good)
                return good;
        }
    }
    return places;
}

/* Of those that need no steering for longest, the nearest to the middle. */
static int calmest_tile(struct route *route, int depth, tiles places)
{
    enum { MIDDLE = SHIP_START_X / CLOCKS_PER_TILE };
    for (int ahead = 1; ahead < VISIBLE_ROWS && (places & places_clear(route, depth + ahead));
         ahead++)
        places &= places_clear(route, depth + ahead);
    int best = tiles_first(places);
    for (; places; places &= places - 1)
        if (abs(tiles_first(places) - MIDDLE) < abs(best - MIDDLE))
            best = tiles_first(places);
    return best;
}

/* Where the ship does not fit, it starts on the nearest row above where it does. */
static void begin_at(void *state, int row)
{
    struct flyer *flyer = state;
    struct route route = {.level = flyer->progress.level, .endless = &flyer->endless};
    int depth = row - 1;
    while (depth > 0 && !places_clear(&route, depth))
        depth--;
    if (depth == 0)
        return;
    flyer->restart_depth = depth;
    flyer->restart_x = calmest_tile(&route, depth, best_places(&route, depth)) * CLOCKS_PER_TILE;
    flyer_restart(flyer);
}

static int row_to_return_to(const void *state)
{
    const struct flyer *flyer = state;
    if (flyer->progress.status == STATUS_WON)
        return 1;
    if (flyer->progress.status == STATUS_READY && !flyer->wreck_tick)
        return flyer->scene.depth + 1;
    int depth = flyer->wreck_tick ? flyer->wreck.depth : flyer->scene.depth;
    return max_int(depth - RUN_UP_ROWS, 0) + 1;
}

const struct midway flyer_midway = {flyer_length, begin_at, row_to_return_to};
