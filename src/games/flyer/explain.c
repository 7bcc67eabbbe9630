/* Where and why a flight ended, for `check --play`. */
#include "games/flyer/flyer.h"

struct obstacle {
    const char *name;
    int ahead;
};

static tiles deadly_tiles(const struct scene *wreck, int ahead, enum object kind,
                          const int *settings)
{
    return row_objects(scene_row(wreck, ahead), kind, scene_stray(wreck, ahead, settings));
}

/* In the order in which the rules look. */
static struct obstacle obstacle_hit(const struct scene *wreck, const int *settings)
{
    tiles ship = tiles_between(scene_tile(wreck), (wreck->x + SHIP_CLOCKS - 1) / CLOCKS_PER_TILE);
    for (int ahead = 0; ahead < SHIP_ROWS; ahead++)
        if (ship & playfield_tiles(scene_row(wreck, ahead)->walls))
            return (struct obstacle){"hit a wall", ahead};
    for (int ahead = 0; ahead < SHIP_ROWS; ahead++) {
        if (ship & deadly_tiles(wreck, ahead, OBJECT_MINE, settings))
            return (struct obstacle){"hit a mine", ahead};
        if (ship & deadly_tiles(wreck, ahead, OBJECT_DRONE, settings))
            return (struct obstacle){"hit a drone", ahead};
    }
    return (struct obstacle){"ran out of fuel", 0};
}

int flyer_explain(const void *state, struct text *out)
{
    const struct flyer *flyer = state;
    const struct level *level = flyer->progress.level;
    bool is_lost = flyer->progress.status == STATUS_OVER;
    struct obstacle obstacle = is_lost ? obstacle_hit(&flyer->wreck, level->settings)
                                       : (struct obstacle){"ran out of time", 0};
    int index = flyer->scene.depth + obstacle.ahead;
    text_addf(out, "%s at row %d of %d", obstacle.name, index + 1, flyer->length);
    if (index < level->rows)
        return level_row(level, index)->line;
    text_add(out, ", in the generated part");
    return level->line;
}
