#include "format/heading.h"

#include "format/control_run.h"
#include "format/packs.h"

#include <ctype.h>
#include <stdlib.h>

/* A line's keyword is one of these, a choice or a setting. */
enum { MAP, AUTHOR, PACK, RECORDING, CHOSEN_SEED };
static const char *const keywords[] = {"map", "author", "pack", "recording", "chosen-seed"};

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

/* A mistake in an option is not the script's, so its message names no file. */
static struct problems of_options(const struct problems *problems)
{
    return (struct problems){.all = problems->all};
}

bool heading_begin(struct heading *heading, const struct game *game, const struct choices *choices,
                   struct problems *problems)
{
    *heading = (struct heading){.choices = choices};
    setup_standard(&heading->setup, game);
    for (int i = 0; i < game->setting_count; i++)
        heading->settings[i] = game->settings[i].standard;

    struct problems options = of_options(problems);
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

static bool open_map(struct heading *heading, struct words *words)
{
    struct level *level =
        pack_add_level(&heading->setup.pack, heading_title(heading, "title", words),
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

bool heading_read(struct heading *heading, const char *keyword, struct words *words)
{
    int choice = word_index(keyword, choice_names, CHOICE_COUNT);
    if (choice >= 0)
        return read_choice(heading, (enum choice)choice, words);
    switch (word_index(keyword, keywords, COUNT_OF(keywords))) {
    case MAP:
        return open_map(heading, words);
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
        text_clean(heading->setup.recorded, sizeof heading->setup.recorded, words_rest(words));
        return heading->setup.recorded[0] ||
               problem(words->problems, words->line, "recording needs its date");
    case CHOSEN_SEED:
        heading->says_seed_was_chosen = true;
        return words_finish(words);
    default:
        return read_setting(heading, find_setting(heading->setup.game, keyword), words);
    }
}

/* A level with a bad row is left out, so that `check` does not go on to blame its shape. */
static bool close_map(struct heading *heading, struct problems *problems)
{
    struct pack *pack = &heading->setup.pack;
    heading->in_map = false;
    if (problems->errors == heading->errors_before_map &&
        heading->setup.game->accept_level(&pack->levels[pack->count - 1], problems))
        return true;
    pack_drop_level(pack);
    return false;
}

static bool missing_end(struct heading *heading, long line, struct problems *problems)
{
    const struct pack *pack = &heading->setup.pack;
    int opened = pack->levels[pack->count - 1].line;
    if (!heading->may_have_ended)
        problem(problems, line ? line : opened,
                "the map that starts on line %d has no 'end'; add one after its last row", opened);
    return close_map(heading, problems);
}

/* Unlike words_next, this takes # as part of a word: in a map it is a wall. */
static char *next_field(char **rest)
{
    char *field = skip_blanks(*rest);
    char *end = field + strcspn(field, " \t");
    *rest = skip_blanks(end);
    *end = '\0';
    return field;
}

static bool read_map_row(struct heading *heading, const char *cells, int indent,
                         struct words *words)
{
    struct map_row row = {.indent = (uint16_t)indent, .line = (int)words->line};
    const char *repeat = next_field(&words->rest);
    int count = 1;
    bool is_count = !*repeat || isdigit((unsigned char)*repeat);
    if (*words->rest || !is_count)
        return problem(
            words->problems, words->line,
            "only a count may follow a row, not '%.40s'; a map has no spaces in its rows, and no "
            "comments",
            is_count ? words->rest : repeat);
    struct guess guess = {.typed = cells};
    guess_offer(&guess, "end");
    if (guess.best)
        return words_unknown(words, "row", &guess, "");
    if (!heading->setup.game->read_row(cells, &row, words->problems))
        return false;
    if (*repeat && !words_int(words, repeat, "the count of map rows",
                              (struct range){1, PACK_ROWS_LIMIT}, &count))
        return false;
    heading->past_limit = !pack_add_row(&heading->setup.pack, &row, count, words->problems);
    return !heading->past_limit;
}

enum map_line { ROW, HEADING_LINE, NEXT_MAP, LINE_AFTER_MAP };

static enum map_line kind_of_line(const struct game *game, const char *first, const char *rest)
{
    if (*first == '.' || *first == '#')
        return ROW;
    char copy[32];
    if (isdigit((unsigned char)*first))
        return sscanf(rest, "%7s", copy) == 1 && control_run_is_control(copy) ? LINE_AFTER_MAP
                                                                              : ROW;
    *stpncpy(copy, first, sizeof copy - 1) = '\0';
    const char *keyword = words_keyword(&(struct words){.rest = copy});
    if (!keyword)
        return ROW;
    if (word_is(keyword, "map"))
        return NEXT_MAP;
    if (heading_knows(game, keyword) || word_is(keyword, "player"))
        return HEADING_LINE;
    static const char *const later[] = {"game", "expect", "print", "screen"};
    return word_index(keyword, later, COUNT_OF(later)) >= 0 ? LINE_AFTER_MAP : ROW;
}

/* The map stays open, so that its rows and its `end` are not blamed as well. */
static bool misplaced_heading(struct heading *heading, const char *first, struct words *words)
{
    const struct level *level = &heading->setup.pack.levels[heading->setup.pack.count - 1];
    heading->may_have_ended = level->rows > 0;
    return problem(words->problems, words->line,
                   "'%.40s' is inside the map that starts on line %d; move it above the map%s",
                   first, level->line,
                   level->rows ? ", or add the 'end' that is missing before it" : "");
}

bool heading_read_map_line(struct heading *heading, struct words *words)
{
    if (!words_are_one_line(words))
        return false;
    const char *start = words->rest;
    const char *first = next_field(&words->rest);
    if (!*first)
        return true;
    if (word_is(first, "end"))
        return close_map(heading, words->problems) && words_finish(words);
    enum map_line kind = kind_of_line(heading->setup.game, first, words->rest);
    if (kind == ROW)
        return read_map_row(heading, first, (int)(first - start), words);
    if (kind == HEADING_LINE)
        return misplaced_heading(heading, first, words);
    missing_end(heading, words->line, words->problems);
    if (kind == NEXT_MAP)
        open_map(heading, words);
    return false;
}

bool heading_import(struct heading *heading, struct lines *lines, struct problems *problems)
{
    const struct game *game = heading->setup.game;
    struct pack *pack = &heading->setup.pack;
    bool accepted = game->foreign->read(lines, heading->settings, pack, problems);
    for (int i = 0; accepted && i < pack->count; i++)
        accepted = game->accept_level(&pack->levels[i], problems);
    return accepted && (pack->count || problem(problems, lines->number, "the set has no levels"));
}

/* A pack's own choices come before the options, but after the script's. */
static void take_pack(struct heading *heading, struct heading *pack)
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
    setup->pack = pack->setup.pack;
    pack->setup.pack = (struct pack){0};
    if (!setup->pack_name[0])
        memcpy(setup->pack_name, pack->setup.pack_name, sizeof setup->pack_name);
}

/* The script's settings come before the pack's, so its levels must be accepted anew. */
static bool impose_settings(struct heading *heading, struct problems *problems)
{
    struct setup *setup = &heading->setup;
    for (int number = 1; heading->unused_setting_line && number <= setup->pack.count; number++) {
        struct level *level = &setup->pack.levels[number - 1];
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
    struct problems options = of_options(problems);
    struct words where = {.line = heading->choice_lines[CHOICE_LEVELS],
                          .problems = heading->levels ? problems : &options};
    const char *name = heading->levels ? heading->levels
                       : option        ? option
                                       : heading->setup.game->name;
    struct heading pack = {0};
    bool loaded = packs_load(&pack, name, heading->setup.game, heading->choices, &where);
    if (loaded)
        take_pack(heading, &pack);
    heading_free(&pack);
    return problems_adopt(problems, &options) && loaded && impose_settings(heading, problems);
}

static bool finish_practice(const struct heading *heading, struct problems *problems)
{
    const struct setup *setup = &heading->setup;
    long line = setup->pack.count ? setup->pack.levels[0].line : heading->unused_setting_line;
    line = line ? line : heading->choice_lines[CHOICE_LEVELS];
    return !line || problem(problems, line, "the %s rules have no levels or settings; remove this",
                            setup->rules->name);
}

static bool has_first_level(const struct heading *heading, struct problems *problems)
{
    const struct setup *setup = &heading->setup;
    int levels = max_int(setup->pack.count, 1);
    if (setup->first_level <= levels)
        return true;
    long line = heading->choice_lines[CHOICE_LEVEL];
    struct problems options = of_options(problems);
    problem(line ? problems : &options, line, "there is no level %d; the last is %d",
            setup->first_level, levels);
    problems_adopt(problems, &options);
    return false;
}

bool heading_finish(struct heading *heading, struct problems *problems)
{
    struct setup *setup = &heading->setup;
    if (setup->recorded[0]) /* every recording has a seed line, so that tells nothing */
        setup->seed_is_chosen = heading->says_seed_was_chosen;
    if (heading->in_map)
        return missing_end(heading, 0, problems);
    if (heading->unused_author_line)
        return problem(problems, heading->unused_author_line,
                       "no map follows this author; move it above the maps that it is for");
    if (setup->rules->is_practice)
        return finish_practice(heading, problems) && has_first_level(heading, problems);
    if (setup->pack.count && heading->levels)
        return problem(problems, heading->choice_lines[CHOICE_LEVELS],
                       "this game has maps of its own; remove either them or 'levels'");
    if (setup->pack.count && heading->unused_setting_line)
        return problem(problems, heading->unused_setting_line,
                       "no map follows this setting; move it above the maps that it is for");
    if (problems->errors)
        return false;
    if (!setup->pack.count && setup->recorded[0])
        return problem(problems, 1, "the recording ends before its first map");
    return (setup->pack.count || load_pack(heading, problems)) &&
           has_first_level(heading, problems);
}

void heading_free(struct heading *heading)
{
    pack_free(&heading->setup.pack);
    free(heading->levels);
    *heading = (struct heading){0};
}
