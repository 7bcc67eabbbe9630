/* What a racer and a watcher are both shown of a race. */
#ifndef UI_RACE_PICTURE_H
#define UI_RACE_PICTURE_H

#include "store/race.h"

/* While the result is on the screen and can still change. */
#define RACE_RESULT_INTERVAL (100 * MILLISECOND)

/* For a moment after a rival finishes or leaves, says so on this row. */
void race_draw_news(const struct race *race, int row, nanos now);

/* The verdict and the table, in a panel that has so many more rows. Returns the first of those. */
int race_draw_result(const struct race *race, int spare_rows);

enum { RACE_RESULT_COLUMNS = 58 };

#endif
