/* The parts of the picture. Each kind has its own marking, so none is told by colour alone. */
#ifndef GAMES_BRICKS_PICTURE_H
#define GAMES_BRICKS_PICTURE_H

#include "framebuffer/spectrum.h"
#include "games/bricks/state.h"

struct brick_look {
    const wchar_t *glyphs;
    struct pen pen;
    int lit, shaded; /* its two tones in a picture that is larger than 80x24 */
};

struct capsule_look {
    const char *label; /* four columns; NULL for points, which show their number */
    const char *meaning;
    int colour;
    bool is_bad;
};

extern const struct brick_look brick_looks[UINT8_MAX + 1];
extern const struct capsule_look capsule_looks[CAPSULE_KINDS];

/* Whether shapes can be placed by parts of a cell. */
static inline bool picture_is_fine(const struct view *view)
{
    return view->smooth && view->glyphs == GLYPHS_UNICODE;
}

/* The inside of the court, in terminal cells. */
struct area picture_court(const struct spectrum *face);

void picture_brick(struct spectrum *face, const struct view *view, struct place place,
                   const struct brick_look *look);
void picture_wall(const struct bricks *game, const struct view *view, struct spectrum *face);
void picture_panels(const struct bricks *game, const struct view *view, struct spectrum *face);
void picture_effects(const struct bricks *game, const struct view *view, struct spectrum *face);
void picture_capsule(const struct bricks *game, const struct view *view, struct spectrum *face,
                     const struct capsule *capsule);

/* These take pixels: the paddle's span, and the top left corner of the ball. */
void picture_paddle(struct spectrum *face, const struct view *view, struct span pixels, int colour,
                    int end_colour);
void picture_ball(struct spectrum *face, const struct view *view, struct vector pixel,
                  struct brush brush);

#endif
