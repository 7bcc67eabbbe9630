/* The rows on the screen, and the ship on the first two of them. */
#ifndef GAMES_FLYER_SCENE_H
#define GAMES_FLYER_SCENE_H

#include "games/flyer/row.h"

enum { VISIBLE_ROWS = 22 };
enum { ROWS_BEHIND = 2 };   /* that have scrolled by, and are kept only for the picture */
enum { ROWS_TO_SLIDE = 4 }; /* few, because a bot's every save and restore copies them */

struct scene {
    int depth;    /* the index of the first row: how many have scrolled by */
    int x;        /* of the ship's left edge, in colour clocks */
    unsigned top; /* the window slides down `rows`, and is moved back when it reaches their end */
    /* For each kind of object, bit n is set if the nth row on the screen arrived with one. */
    uint32_t rows_with[OBJECT_KINDS];
    struct cave_row rows[ROWS_BEHIND + VISIBLE_ROWS + ROWS_TO_SLIDE];
};

/* The row that is `ahead` rows below the top of the screen. */
static inline const struct cave_row *scene_row(const struct scene *scene, int ahead)
{
    return scene->rows + scene->top + ahead;
}

/* The ship's left tile. */
static inline int scene_tile(const struct scene *scene)
{
    return (int)((unsigned)scene->x / CLOCKS_PER_TILE);
}

static inline int scene_stray(const struct scene *scene, int ahead, const int *settings)
{
    const struct cave_row *row = scene_row(scene, ahead);
    return row->objects[OBJECT_DRONE] ? row_stray(row, scene->depth + ahead, scene->depth, settings)
                                      : 0;
}

/* Scrolls by a row, and returns the new last row for the caller to fill in. */
static inline struct cave_row *scene_scroll(struct scene *scene)
{
    if (scene->top + VISIBLE_ROWS == COUNT_OF(scene->rows)) {
        memmove(scene->rows, scene_row(scene, -ROWS_BEHIND),
                (ROWS_BEHIND + VISIBLE_ROWS) * sizeof scene->rows[0]);
        scene->top = ROWS_BEHIND;
    }
    scene->depth++;
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        scene->rows_with[kind] >>= 1;
    return scene->rows + scene->top++ + VISIBLE_ROWS;
}

/* A ship that starts here has passed no rows, so the walls go straight up behind it. */
static inline void scene_start_here(struct scene *scene)
{
    for (unsigned behind = 1; behind <= ROWS_BEHIND; behind++)
        scene->rows[scene->top - behind] = (struct cave_row){.walls = scene_row(scene, 0)->walls};
}

static inline void scene_note_last_row(struct scene *scene)
{
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        if (scene_row(scene, VISIBLE_ROWS - 1)->objects[kind])
            scene->rows_with[kind] |= 1U << (VISIBLE_ROWS - 1);
}

#endif
