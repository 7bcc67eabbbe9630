/* The parts of the picture. Each kind has its own marking, so none is told by colour alone. */
#ifndef GAMES_BRICKS_PICTURE_H
#define GAMES_BRICKS_PICTURE_H

#include "games/bricks/state.h"

struct brick_look {
    const wchar_t *glyphs;
    struct pen pen;
};

struct capsule_look {
    const char *label; /* four columns; NULL for points, which show their number */
    const char *meaning;
    int colour;
};

extern const struct brick_look brick_looks[UINT8_MAX + 1];
extern const struct capsule_look capsule_looks[CAPSULE_KINDS];

void bricks_draw_panels(const struct bricks *game, const struct view *view, struct frame *frame);

#endif
