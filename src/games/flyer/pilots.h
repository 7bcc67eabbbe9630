/* The three pilots, and what each of them looks at. */
#ifndef GAMES_FLYER_PILOTS_H
#define GAMES_FLYER_PILOTS_H

#include "games/flyer/far.h"

enum { PILOT_FAR, PILOT_NEAR, PILOT_LANES, PILOT_COUNT };

extern const struct pilot flyer_pilots[PILOT_COUNT + 1];

/* `near` and `lanes` remember only where they are going. */
union flyer_mind {
    struct far_mind far;
    int target_x;
};

/* The article's front scan: the ship's columns and one more each side, just below the ship. */
static inline struct scan_area pilots_front_scan(int tile)
{
    return (struct scan_area){tile - 1, SCAN_WIDTH_LIMIT, SCAN_HEIGHT_LIMIT};
}

/* How many rows from the top of the screen are clear for a ship whose left tile is `tile`. */
int pilots_lane_length(const struct scene *scene, int tile, struct account *cost);

#endif
