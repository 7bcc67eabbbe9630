/* What `overscan check` proves of a cave. Each pass goes through the map once. */
#include "games/flyer/route.h"

struct search {
    struct route route;
    struct problems *problems;
};

static int line_of(const struct search *search, int index)
{
    return level_row(search->route.level, min_int(index, search->route.level->rows - 1))->line;
}

static bool is_empty(struct fine_places places)
{
    return !(places.at[0] | places.at[1] | places.at[2] | places.at[3]);
}

/* The ship's left tile if play can begin at this row, or 0. */
static int starting_tile(struct search *search, int index)
{
    if (index == 0)
        return SHIP_START_X / CLOCKS_PER_TILE;
    const struct cave_row *row = route_row(&search->route, index);
    return row->checkpoint ? row_restart_tile(row) : 0;
}

/* The first row that no flight from the start gets past, or -1. */
static int closing_row(struct search *search, enum standard standard)
{
    struct fine_places places = {{tile_at(starting_tile(search, 0))}};
    if (!tiles_have(reach_fits(playfield_tiles(route_row(&search->route, 0)->walls)),
                    starting_tile(search, 0)))
        return 0;
    for (int depth = 0; depth < search->route.level->rows; depth++) {
        places = route_fly_row(&search->route, depth, standard, places);
        if (is_empty(places))
            return min_int(depth + SHIP_ROWS, search->route.level->rows) - 1;
    }
    return -1;
}

static void complain(struct search *search, enum standard standard, int index, bool at_checkpoint)
{
    static const char *const troubles[][2] = {
        [WALLS_ONLY] = {"the cave closes here: no flight from the start gets past this row; widen "
                        "the gap, move it, or raise frames-per-row",
                        "no flight from this checkpoint reaches the end; move it onto the route"},
        [DODGING] = {"the way past this row is blocked unless mines or drones are shot",
                     "the way from this checkpoint is blocked unless mines or drones are shot"},
        [FAR_RULE] = {"a player can get past this row, but the pilot finds no route: it moves one "
                      "tile a row and counts mines and drones as walls on both sides",
                      "a player can fly on from this checkpoint, but the pilot finds no route"},
    };
    const char *trouble = troubles[standard][at_checkpoint];
    if (standard == WALLS_ONLY)
        problem(search->problems, line_of(search, index), "%s (row %d)", trouble, index + 1);
    else
        problem_warn(search->problems, line_of(search, index), "%s (row %d)", trouble, index + 1);
}

/* One backward pass answers for every checkpoint. A repeated row is reported once. */
static bool check_restarts(struct search *search, enum standard standard)
{
    struct fine_places places = route_anywhere();
    int reported_line = -1;
    for (int depth = search->route.level->rows - 1; depth > 0; depth--) {
        places = route_fly_row(&search->route, depth, standard, places);
        int tile = starting_tile(search, depth);
        if (tile && !tiles_have(places.at[0], tile) && line_of(search, depth) != reported_line) {
            complain(search, standard, depth, true);
            reported_line = line_of(search, depth);
        }
    }
    return reported_line < 0;
}

static bool check_routes(struct search *search, enum standard standard)
{
    int closed = closing_row(search, standard);
    if (closed >= 0)
        complain(search, standard, closed, false);
    return closed < 0 && (!(row_map_holds(search->route.level) & HOLDS_CHECKPOINT) ||
                          check_restarts(search, standard));
}

/* A place's fuel need, a row earlier. Anything over a full load stands for "no way". */
static int fuel_needed(const int *later, int tile, bool at_tank, const int *settings)
{
    int need = min_int(later[tile], min_int(later[tile - 1], later[tile + 1]));
    if (need > settings[FLYER_FUEL])
        return need;
    return 1 + (at_tank ? max_int(need - settings[FLYER_TANK_FUEL], 0) : need);
}

/* Works back from the end to the least fuel that each place on the pilot's routes needs. */
static void check_fuel(struct search *search)
{
    const int *settings = search->route.level->settings;
    int full = settings[FLYER_FUEL];
    int need[PLAYFIELD_COLUMNS] = {0};
    for (int depth = search->route.level->rows - 1; depth >= 0; depth--) {
        tiles open = reach_fits(route_solid(&search->route, depth, FAR_RULE) |
                                route_row(&search->route, depth + 2)->barred);
        tiles at_tank =
            reach_touching(row_homes(route_row(&search->route, depth + 2), OBJECT_TANK));
        int later[PLAYFIELD_COLUMNS];
        memcpy(later, need, sizeof later);
        for (int tile = 0; tile < PLAYFIELD_COLUMNS; tile++)
            need[tile] = tiles_have(open, tile)
                             ? fuel_needed(later, tile, tiles_have(at_tank, tile), settings)
                             : full + 1;
        int least = full + 1;
        int start = starting_tile(search, depth);
        for (tiles rest = start ? reach_widen(tile_at(start)) : open; rest; rest &= rest - 1)
            least = min_int(least, need[tiles_first(rest)]);
        if (least > full) {
            problem_warn(search->problems, line_of(search, depth),
                         "a full load of fuel here runs out on each of the pilot's routes; add a "
                         "tank below, or raise fuel (row %d)",
                         depth + 1);
            return;
        }
    }
}

void flyer_audit(const struct level *level, struct problems *problems)
{
    struct search search = {.route.level = level, .problems = problems};
    int holds = row_map_holds(level) | endless_holds(level->settings);
    if (level->rows && check_routes(&search, WALLS_ONLY) &&
        (!(holds & HOLDS_HAZARDS) || check_routes(&search, DODGING)) &&
        check_routes(&search, FAR_RULE) && (holds & 1 << OBJECT_TANK))
        check_fuel(&search);
}
