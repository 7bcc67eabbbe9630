/* The games of the arcade, and the packs that are built into the program. */
#ifndef GAMES_CATALOG_H
#define GAMES_CATALOG_H

#include "games/game.h"

/* Each name is a folder here that defines `const struct game NAME_game`. */
#define GAMES(X) \
    X(bricks)    \
    X(flyer)     \
    X(quantum)

#define GAME_DECLARATION(name) extern const struct game name##_game;
GAMES(GAME_DECLARATION)

#define GAME_INDEX(name) GAME_INDEX_##name,
enum { GAMES(GAME_INDEX) GAME_COUNT };

extern const struct game *const catalog_games[GAME_COUNT];
extern const char *const catalog_names[GAME_COUNT];

/* NULL if there is no such game. */
const struct game *catalog_find(const char *name);

/* The game whose foreign format starts with this line, or NULL. */
const struct game *catalog_recognise(const char *first_line);

/* The release in which a game's own pack had this hash, or NULL. */
const char *catalog_edition(uint64_t pack_hash);

struct shipped_pack {
    const char *name;
    const unsigned char *bytes;
    size_t size;
};

/* Made from levels/ by the build. A NULL name ends them. */
extern const struct shipped_pack shipped_packs[];

#endif
