#include "format/heading.h"

#include <stdlib.h>

/* A line's keyword is one of these, a choice or a setting. */
enum { MAP, AUTHOR, PACK, RECORDING, CHOSEN_SEED, DAILY, TAKEOVER };
static const char *const keywords[] = {"map",         "author", "pack",    "recording",
                                       "chosen-seed", "daily",  "takeover"};

static int find_setting(const struct game *game, const char *word)
{
    for (int i = 0; i < game->setting_count; i++)
        if (word_is(word, game->settings[i].name))
            return i;
    return -1;
}

bool heading_knows(const struct game *game, const char *keyword)
{
    return word_index(keyword, keywords, COUNT_OF(keywords)) >= 0 ||
           word_index(keyword, choice_names, CHOICE_COUNT) >= 0 || find_setting(game, keyword) >= 0;
}

void heading_offer_keywords(const struct game *game, struct guess *guess)
{
    for (int i = 0; i < COUNT_OF(keywords); i++)
        guess_offer(guess, keywords[i]);
    for (int i = 0; i < CHOICE_COUNT; i++)
        guess_offer(guess, choice_names[i]);
    for (int i = 0; i < game->setting_count; i++)
        guess_offer(guess, game->settings[i].name);
}

bool heading_begin(struct heading *heading, const struct game *game, const struct choices *choices,
                   struct problems *problems)
{
    *heading = (struct heading){.choices = choices};
    setup_standard(&heading->setup, game);
    heading->setup.pack = pack_new();
    for (int i = 0; i < game->setting_count; i++)
        heading->settings[i] = game->settings[i].standard;

    struct problems options = problems_of_options(problems);
    struct words where = {.problems = &options};
    for (enum choice choice = 0; choice < CHOICE_LEVELS; choice++)
        if (choices->typed[choice])
            setup_choose(&heading->setup, choice, choices->typed[choice], &where);
    return problems_adopt(problems, &options);
}

static bool read_choice(struct heading *heading, enum choice choice, struct words *words)
{
    heading->choice_lines[choice] = words->line;
    if (choice != CHOICE_LEVELS)
        return setup_choose(&heading->setup, choice, words_next(words), words) &&
               words_finish(words);
    const char *name = words_rest(words);
    if (!*name)
        return problem(words->problems, words->line, "levels needs a pack's name or file");
    free(heading->levels);
    heading->levels = string_copy(name);
    return true;
}

static bool read_setting(struct heading *heading, int index, struct words *words)
{
    const struct setting *setting = &heading->setup.game->settings[index];
    heading->named[index] = true;
    if (!heading->unused_setting_line)
        heading->unused_setting_line = words->line;
    return words_int(words, words_next(words), setting->name,
                     (struct range){setting->least, setting->most}, &heading->settings[index]) &&
           words_finish(words);
}

/* Only `check` objects, since the pack still plays. */
static const char *checked_name(const char *name, const char *what, struct words *words)
{
    const char *byte = words->problems->all ? text_find_non_utf8(name) : NULL;
    if (byte)
        problem(
            words->problems, words->line,
            "the %s is not UTF-8, so letters will be lost (byte 0x%02X); save the file as UTF-8",
            what, (unsigned char)*byte);
    return name;
}

const char *heading_title(const struct heading *heading, const char *what, struct words *words)
{
    return checked_name(heading->setup.recorded[0] ? words->rest : words_title(words), what, words);
}

bool heading_open_map(struct heading *heading, struct words *words)
{
    struct level *level =
        pack_add_level(heading->setup.pack, heading_title(heading, "title", words),
                       heading->settings, words->line, words->problems);
    heading->past_limit = !level;
    if (!level)
        return false;
    memcpy(level->author, heading->author, sizeof level->author);
    heading->in_map = true;
    heading->may_have_ended = false;
    heading->errors_before_map = words->problems->errors;
    heading->unused_setting_line = heading->unused_author_line = 0;
    return true;
}

/* A setting that is newer than the recording must not change how it plays. */
static bool read_recording(struct heading *heading, struct words *words)
{
    struct setup *setup = &heading->setup;
    for (int i = 0; i < setup->game->setting_count; i++)
        if (setup->game->settings[i].is_added && !heading->named[i])
            heading->settings[i] = setup->game->settings[i].unnamed;
    text_clean(setup->recorded, sizeof setup->recorded, words_rest(words));
    return setup->recorded[0] || problem(words->problems, words->line, "recording needs its date");
}

bool heading_read(struct heading *heading, const char *keyword, struct words *words)
{
    int choice = word_index(keyword, choice_names, CHOICE_COUNT);
    if (choice >= 0)
        return read_choice(heading, (enum choice)choice, words);
    switch (word_index(keyword, keywords, COUNT_OF(keywords))) {
    case MAP:
        return heading_open_map(heading, words);
    case AUTHOR:
        text_clean(heading->author, sizeof heading->author,
                   checked_name(words_rest(words), "author", words));
        heading->unused_author_line = words->line;
        return true;
    case PACK:
        text_clean(heading->setup.pack_name, sizeof heading->setup.pack_name,
                   heading_title(heading, "name of the pack", words));
        return true;
    case RECORDING:
        return read_recording(heading, words);
    case CHOSEN_SEED:
        heading->says_seed_was_chosen = true;
        return words_finish(words);
    case DAILY:
        heading->setup.is_daily = true;
        return (heading->setup.recorded[0] ||
                problem(words->problems, words->line,
                        "only a recording says 'daily'; to play today's game, use --daily")) &&
               words_finish(words);
    case TAKEOVER:
        heading->setup.is_takeover = true;
        return words_finish(words);
    default:
        return read_setting(heading, find_setting(heading->setup.game, keyword), words);
    }
}

bool heading_import(struct heading *heading, struct lines *lines, struct problems *problems)
{
    const struct game *game = heading->setup.game;
    struct pack *pack = heading->setup.pack;
    bool accepted = game->foreign->read(lines, heading->settings, pack, problems);
    for (int i = 0; accepted && i < pack->count; i++)
        accepted = game->accept_level(&pack->levels[i], problems);
    return accepted && (pack->count || problem(problems, lines->number, "the set has no levels"));
}

static bool finish_practice(const struct heading *heading, struct problems *problems)
{
    const struct setup *setup = &heading->setup;
    long line = setup->pack->count ? setup->pack->levels[0].line : heading->unused_setting_line;
    line = line ? line : heading->choice_lines[CHOICE_LEVELS];
    return !line || problem(problems, line, "the %s rules have no levels or settings; remove this",
                            setup->rules->name);
}

bool heading_finish(struct heading *heading, struct problems *problems)
{
    struct setup *setup = &heading->setup;
    if (setup->recorded[0]) /* every recording has a seed line, so that tells nothing */
        setup->seed_is_chosen = heading->says_seed_was_chosen;
    if (heading->unused_author_line)
        return problem(problems, heading->unused_author_line,
                       "no map follows this author; move it above the maps that it is for");
    if (setup->rules->is_practice)
        return finish_practice(heading, problems);
    if (setup->pack->count && heading->levels)
        return problem(problems, heading->choice_lines[CHOICE_LEVELS],
                       "this game has maps of its own; remove either them or 'levels'");
    if (setup->pack->count && heading->unused_setting_line)
        return problem(problems, heading->unused_setting_line,
                       "no map follows this setting; move it above the maps that it is for");
    return problems->errors || setup->pack->count || !setup->recorded[0] ||
           problem(problems, 1, "the recording ends before its first map");
}

void heading_free(struct heading *heading)
{
    pack_release(heading->setup.pack);
    free(heading->levels);
    *heading = (struct heading){0};
}
