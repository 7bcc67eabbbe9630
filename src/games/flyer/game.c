#include "games/catalog.h"

/* Not written yet. */
const struct game flyer_game = {.name = "flyer"};
