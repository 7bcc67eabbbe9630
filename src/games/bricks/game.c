#include "games/catalog.h"

/* Not written yet. */
const struct game bricks_game = {.name = "bricks"};
