#include "store/table_title.h"

#include "format/daily.h"
#include "format/loader.h"

#include <stdlib.h>

/* Whether the name still leads to the pack that was played. */
static bool is_current(const struct home *home, const struct table_terms *terms, const char *name,
                       uint64_t hash)
{
    struct choices choices = {.game = terms->game, .data_folder = home->data, .names_only = true};
    struct setup setup;
    choices.typed[CHOICE_LEVELS] = name;
    choices.typed[CHOICE_RULES] = terms->rules;
    bool is_same = *name && loader_make_setup(&setup, &choices, &(struct problems){0});
    if (is_same) {
        is_same = setup_pack_hash(&setup) == hash;
        pack_release(setup.pack);
    }
    return is_same;
}

/* The date tells apart the tables of a pack that has been edited. */
static void add_pack(const struct home *home, const struct table_terms *terms,
                     const struct summary *best, struct text *out)
{
    uint64_t hash = strtoull(terms->pack_hash, NULL, 16);
    const char *name = best->pack[0] ? best->pack : "with no name";
    if (is_current(home, terms, terms->game->name, hash))
        return;
    if (is_current(home, terms, best->pack, hash))
        text_addf(out, ", pack %s", name);
    else if (catalog_edition(hash))
        text_addf(out, ", earlier edition (%s)", catalog_edition(hash));
    else
        text_addf(out, ", pack %s as of %.*s", name, DAY_SIZE - 1, best->date);
}

void table_title(const struct home *home, const char *table, const struct names *entries,
                 struct text *out)
{
    struct table_terms terms;
    struct summary best = {0};
    char day[DAY_SIZE];
    if (!scores_terms(&terms, table))
        return;
    if (entries->count)
        summary_read(&best, entries->items[0]);
    daily_spell(day, terms.day);
    text_addf(out, "%s%s", terms.game->title, terms.piloted ? " with AUTO" : "");
    if (terms.day)
        text_addf(out, ", daily game of %s", day);
    else
        add_pack(home, &terms, &best, out);
    if (terms.chosen_seeds)
        text_add(out, ", chosen seeds");
    if (strcmp(terms.rules, terms.game->rules[0]->name) != 0)
        text_addf(out, ", %s rules", terms.rules);
    if (terms.level != 1)
        text_addf(out, ", from level %d", terms.level);
    if (terms.speed != FULL_SPEED)
        text_addf(out, ", speed %d%%", terms.speed);
    if (strcmp(terms.tv, tv_standards[TV_NTSC].name) != 0)
        text_addf(out, ", %s", terms.tv);
}
