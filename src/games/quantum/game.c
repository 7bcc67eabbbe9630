#include "games/catalog.h"

/* Not written yet. */
const struct game quantum_game = {.name = "quantum"};
