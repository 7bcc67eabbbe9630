#include "games/catalog.h"

#include "core/words.h"

#define GAME_ADDRESS(name) &name##_game,
const struct game *const catalog_games[GAME_COUNT] = {GAMES(GAME_ADDRESS)};

#define GAME_NAME(name) #name,
const char *const catalog_names[GAME_COUNT] = {GAMES(GAME_NAME)};

const struct game *catalog_find(const char *name)
{
    for (int i = 0; i < GAME_COUNT; i++)
        if (word_is(name, catalog_names[i]))
            return catalog_games[i];
    return NULL;
}
