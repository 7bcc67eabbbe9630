#include "games/catalog.h"

#include "base/words.h"

#define GAME_ADDRESS(name) &name##_game,
const struct game *const catalog_games[GAME_COUNT] = {GAMES(GAME_ADDRESS)};

#define GAME_NAME(name) #name,
const char *const catalog_names[GAME_COUNT] = {GAMES(GAME_NAME)};

const struct game *catalog_find(const char *name)
{
    int index = word_index(name, catalog_names, GAME_COUNT);
    return index < 0 ? NULL : catalog_games[index];
}

const struct game *catalog_recognise(const char *first_line)
{
    for (int i = 0; i < GAME_COUNT; i++)
        if (catalog_games[i]->foreign && catalog_games[i]->foreign->recognises(first_line))
            return catalog_games[i];
    return NULL;
}

/* When a released pack changes, its hash is added here. */
const char *catalog_edition(uint64_t pack_hash)
{
    static const struct {
        uint64_t pack_hash;
        const char *release;
    } editions[] = {
        {0x35839f4a1c191382U, "1.0"}, {0x3fba7728745c7557U, "1.0"}, {0xe8007a0591695cc4U, "1.0"}};
    for (int i = 0; i < COUNT_OF(editions); i++)
        if (editions[i].pack_hash == pack_hash)
            return editions[i].release;
    return NULL;
}
