#include "format/loader.h"

#include "format/daily.h"
#include "format/packs.h"

#include <stdlib.h>

enum { DEPTH_LIMIT = 4 };

/* A pack may hold levels for several games. */
static void read_part_for(const struct game *game, struct heading *pack, struct script *script)
{
    enum step step;
    while ((step = loader_next(script)) == STEP_BEGIN || step == STEP_END) {
        if (step != STEP_END || script->heading.setup.game != game)
            continue;
        if (pack->setup.game) {
            problem(script->problems, script->lines.number,
                    "a second 'game %s' ends here; a pack has one for each game", game->name);
            return;
        }
        *pack = script->heading;
        script->heading = (struct heading){0};
    }
    if (step < STEP_END)
        problem(script->problems, script->lines.number,
                "a pack has no controls; this is a script, for 'overscan run'");
}

static void drop_suffix(char *name)
{
    char *suffix = strrchr(name, '.');
    if (suffix && suffix > name && strcmp(suffix, PACK_SUFFIX) == 0)
        *suffix = '\0';
}

static bool read_pack(struct heading *pack, const char *name, const struct game *game,
                      const struct choices *choices, struct words *where)
{
    if (choices->depth == DEPTH_LIMIT)
        return problem(where->problems, where->line, "packs name each other in a circle");
    struct choices inner = {.game = game,
                            .data_folder = choices->data_folder,
                            .names_only = choices->names_only,
                            .depth = choices->depth + 1};
    struct script *script = memory_zeroed(sizeof *script);
    struct text path = {0};
    if (where->line && where->problems->all)
        packs_warn_of_hidden_file(name, choices, where);
    struct choices outer = *choices;
    outer.game = game;
    bool loaded = packs_open(&script->lines, &path, name, &outer, where);
    if (loaded) {
        struct problems problems = {.file = text_string(&path), .all = where->problems->all};
        script_start(script, &inner, &problems);
        read_part_for(game, pack, script);
        script_close(script);
        loaded = problems_adopt(where->problems, &problems) &&
                 ((pack->setup.pack && pack->setup.pack->count) ||
                  problem(where->problems, where->line, "%.200s has no levels for %s",
                          problems.file, game->name));
    }
    if (loaded && !pack->setup.pack_name[0]) {
        text_clean(pack->setup.pack_name, NAME_SIZE, files_base_name(text_string(&path)));
        drop_suffix(pack->setup.pack_name);
    }
    text_free(&path);
    free(script);
    return loaded;
}

static bool read_daily(struct heading *pack, const struct game *game, int day,
                       struct problems *problems)
{
    struct text text = {0};
    struct choices choices = {.game = game};
    struct problems found = {.file = "the daily game"};
    struct script *script = memory_zeroed(sizeof *script);
    daily_write_pack(game, day, &text);
    lines_from_memory(&script->lines, text.bytes, text.length);
    script_start(script, &choices, &found);
    read_part_for(game, pack, script);
    script_close(script);
    free(script);
    text_free(&text);
    return problems_adopt(problems, &found);
}

/* A pack's own choices come before the options, but after the script's. */
static void take_pack(struct heading *heading, const struct heading *pack)
{
    struct setup *setup = &heading->setup;
    for (enum choice choice = 0; choice < CHOICE_LEVELS; choice++) {
        if (pack->choice_lines[choice] && !heading->choice_lines[choice]) {
            struct text typed = {0};
            setup_write_choice(&pack->setup, choice, &typed);
            setup_choose(setup, choice, text_string(&typed),
                         &(struct words){.problems = &(struct problems){0}});
            text_free(&typed);
        }
    }
    pack_release(setup->pack);
    setup->pack = pack_share(pack->setup.pack);
    if (!setup->pack_name[0])
        memcpy(setup->pack_name, pack->setup.pack_name, sizeof setup->pack_name);
}

/* The script's settings come before the pack's, so its levels must be accepted anew. */
static bool impose_settings(struct heading *heading, struct problems *problems)
{
    struct setup *setup = &heading->setup;
    for (int number = 1; heading->unused_setting_line && number <= setup->pack->count; number++) {
        struct level *level = &setup->pack->levels[number - 1];
        struct problems found = {0};
        for (int i = 0; i < setup->game->setting_count; i++)
            if (heading->named[i])
                level->settings[i] = heading->settings[i];
        if (!setup->game->accept_level(level, &found))
            return problem(problems, heading->unused_setting_line,
                           "the settings from here on do not suit level %d of %s: %s", number,
                           setup->pack_name, found.first);
    }
    return true;
}

static bool load_pack(struct heading *heading, struct problems *problems)
{
    const char *option = heading->choices->typed[CHOICE_LEVELS];
    struct problems options = problems_of_options(problems);
    struct words where = {.line = heading->choice_lines[CHOICE_LEVELS],
                          .problems = heading->levels ? problems : &options};
    const char *name = heading->levels ? heading->levels
                       : option        ? option
                                       : heading->setup.game->name;
    struct heading pack = {0};
    int day = heading->levels ? 0 : heading->choices->day;
    bool loaded = day ? read_daily(&pack, heading->setup.game, day, problems)
                      : read_pack(&pack, name, heading->setup.game, heading->choices, &where);
    if (loaded)
        take_pack(heading, &pack);
    heading->setup.is_daily = day && heading->setup.seed == day &&
                              heading->setup.first_level == 1 &&
                              !setup_starts_midway(&heading->setup);
    heading_free(&pack);
    return problems_adopt(problems, &options) && loaded && impose_settings(heading, problems);
}

static bool has_its_start(const struct heading *heading, struct problems *problems)
{
    const struct setup *setup = &heading->setup;
    int levels = max_int(setup->pack->count, 1);
    bool has_level = setup->first_level <= levels;
    if (has_level && (!setup_starts_midway(setup) || setup->first_row <= setup_last_row(setup)))
        return true;
    long line = heading->choice_lines[has_level ? CHOICE_ROW : CHOICE_LEVEL];
    struct problems options = problems_of_options(problems);
    struct problems *blamed = line ? problems : &options;
    if (has_level)
        problem(blamed, line, "there is no row %d in level %d; the last is %d", setup->first_row,
                setup->first_level, setup_last_row(setup));
    else
        problem(blamed, line, "there is no level %d; the last is %d", setup->first_level, levels);
    problems_adopt(problems, &options);
    return false;
}

static bool complete(struct heading *heading, struct problems *problems)
{
    bool needs_pack = !heading->setup.pack->count && !heading->setup.rules->is_practice;
    return (!needs_pack || load_pack(heading, problems)) && has_its_start(heading, problems);
}

enum step loader_next(struct script *script)
{
    struct problems *problems = script->problems;
    enum step step = script_next(script);
    if (step != STEP_BEGIN || problems->errors || complete(&script->heading, problems))
        return step;
    return problems->all ? step : STEP_FAILED;
}

bool loader_make_setup(struct setup *setup, const struct choices *choices,
                       struct problems *problems)
{
    struct heading heading;
    bool made =
        heading_begin(&heading, choices->game, choices, problems) && complete(&heading, problems);
    *setup = heading.setup;
    setup->pack = made ? pack_share(setup->pack) : NULL;
    heading_free(&heading);
    return made;
}
