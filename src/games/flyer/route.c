#include "games/flyer/route.h"

const struct cave_row *route_row(struct route *route, int index)
{
    const struct level *level = route->level;
    int slot = index % COUNT_OF(route->rows);
    if (route->cached[slot] == index + 1)
        return &route->rows[slot];
    if (route->endless && index >= level->rows && index < flyer_length(level))
        route->rows[slot] = *endless_row(route->endless, level->settings, index - level->rows);
    else
        row_from_map(&route->rows[slot], level, index);
    route->cached[slot] = index + 1;
    return &route->rows[slot];
}

tiles route_solid(struct route *route, int depth, enum standard standard)
{
    tiles solid = 0;
    for (int index = depth; index < depth + SHIP_ROWS; index++) {
        const struct cave_row *row = route_row(route, index);
        solid |= standard == FAR_RULE ? row->barred : playfield_tiles(row->walls);
        if (standard == DODGING)
            solid |= row_hazards(row, row_stray(row, index, depth, route->level->settings));
    }
    return solid;
}

struct fine_places route_fly_row(struct route *route, int depth, enum standard standard,
                                 struct fine_places from)
{
    tiles on = reach_fits(route_solid(route, depth, standard));
    tiles between = on & on >> 1;
    /* At a tile a row, stopping between tiles opens no route that whole tiles do not. */
    int ticks =
        standard == FAR_RULE ? CLOCKS_PER_TILE : route->level->settings[FLYER_FRAMES_PER_ROW];
    const tiles *at = from.at;
    from = (struct fine_places){{at[0] & on, at[1] & between, at[2] & between, at[3] & between}};
    while (ticks-- > 0)
        from = (struct fine_places){{
            (at[3] << 1 | at[0] | at[1]) & on,
            (at[0] | at[1] | at[2]) & between,
            (at[1] | at[2] | at[3]) & between,
            (at[2] | at[3] | at[0] >> 1) & between,
        }};
    return from;
}
