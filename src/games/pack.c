#include "games/pack.h"

#include "base/hash.h"
#include "base/rng.h"

#include <stdlib.h>

struct level *pack_add_level(struct pack *pack, const char *title, const int *settings, long line,
                             struct problems *problems)
{
    if (pack->count == PACK_LEVELS_LIMIT) {
        problem(problems, line, "too many levels; the limit is 10,000 levels a pack");
        return NULL;
    }
    pack->levels = memory_for_one_more(pack->levels, pack->count, sizeof *pack->levels);
    struct level *level = &pack->levels[pack->count++];
    *level = (struct level){.line = (int)line};
    text_clean(level->title, sizeof level->title, title);
    memcpy(level->settings, settings, sizeof level->settings);
    return level;
}

bool pack_add_row(struct pack *pack, const struct map_row *row, int count,
                  struct problems *problems)
{
    if (count > PACK_ROWS_LIMIT - pack->rows)
        return problem(problems, row->line,
                       "too many rows; the limit is 1,000,000 map rows a pack");
    pack->rows += count;
    struct level *level = &pack->levels[pack->count - 1];
    level->distinct = memory_for_one_more(level->distinct, level->distinct_rows, sizeof *row);
    level->distinct[level->distinct_rows] = *row;
    while (count-- > 0) {
        level->order = memory_for_one_more(level->order, level->rows, sizeof *level->order);
        level->order[level->rows++] = level->distinct_rows;
    }
    level->distinct_rows++;
    return true;
}

uint64_t pack_hash(const struct pack *pack, const struct setting *settings, int setting_count,
                   const char *rules)
{
    const struct setting *by_number[SETTINGS_LIMIT] = {0};
    for (int i = 0; i < setting_count; i++)
        if (!settings[i].only_rules || strcmp(settings[i].only_rules, rules) == 0)
            by_number[settings[i].number] = &settings[i];
    uint64_t hash = 0;
    for (int i = 0; i < pack->count; i++) {
        const struct level *level = &pack->levels[i];
        for (int number = 0; number < SETTINGS_LIMIT; number++) {
            const struct setting *setting = by_number[number];
            /* So a setting that is added later leaves the hash of an old recording's pack alone. */
            if (setting && level->settings[setting - settings] != setting->unnamed)
                hash_add_all(&hash, (int64_t[]){number, level->settings[setting - settings]}, 2);
        }
        hash_add(&hash, level->rows);
        for (int row = 0; row < level->rows; row++) {
            const char *cells = level_row(level, row)->cells;
            hash_add_bytes(&hash, cells, (int)strlen(cells) + 1);
        }
    }
    return rng_scramble(hash);
}

void pack_drop_level(struct pack *pack)
{
    struct level *level = &pack->levels[--pack->count];
    free(level->distinct);
    free(level->order);
}

struct pack *pack_new(void)
{
    return pack_share(memory_zeroed(sizeof(struct pack)));
}

struct pack *pack_share(struct pack *pack)
{
    pack->users++;
    return pack;
}

void pack_release(struct pack *pack)
{
    if (!pack || --pack->users > 0)
        return;
    while (pack->count)
        pack_drop_level(pack);
    free(pack->levels);
    free(pack);
}
