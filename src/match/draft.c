#include "match/draft.h"

#include "match/packs.h"
#include "match/stretch.h"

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

bool draft_knows(const struct game *game, const char *keyword)
{
    return word_index(keyword, keywords, COUNT_OF(keywords)) >= 0 ||
           word_index(keyword, choice_names, CHOICE_COUNT) >= 0 || find_setting(game, keyword) >= 0;
}

void draft_offer_keywords(const struct game *game, struct guess *guess)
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

bool draft_begin(struct draft *draft, const struct game *game, const struct choices *choices,
                 struct problems *problems)
{
    *draft = (struct draft){.choices = choices};
    setup_standard(&draft->setup, game);
    for (int i = 0; i < game->setting_count; i++)
        draft->settings[i] = game->settings[i].standard;

    struct problems options = of_options(problems);
    struct words where = {.problems = &options};
    for (enum choice choice = 0; choice < CHOICE_LEVELS; choice++)
        if (choices->typed[choice])
            setup_choose(&draft->setup, choice, choices->typed[choice], &where);
    return problems_adopt(problems, &options);
}

static bool read_choice(struct draft *draft, enum choice choice, struct words *words)
{
    draft->choice_lines[choice] = words->line;
    if (choice != CHOICE_LEVELS)
        return setup_choose(&draft->setup, choice, words_next(words), words) && words_finish(words);
    const char *name = words_rest(words);
    if (!*name)
        return problem(words->problems, words->line, "levels needs a pack's name or file");
    free(draft->levels);
    draft->levels = string_copy(name);
    return true;
}

static bool read_setting(struct draft *draft, int index, struct words *words)
{
    const struct setting *setting = &draft->setup.game->settings[index];
    draft->named[index] = true;
    if (!draft->unused_setting_line)
        draft->unused_setting_line = words->line;
    return words_int(words, words_next(words), setting->name,
                     (struct range){setting->least, setting->most}, &draft->settings[index]) &&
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

const char *draft_title(const struct draft *draft, const char *what, struct words *words)
{
    return checked_name(draft->setup.recorded[0] ? words->rest : words_title(words), what, words);
}

static bool open_map(struct draft *draft, struct words *words)
{
    struct level *level = pack_add_level(&draft->setup.pack, draft_title(draft, "title", words),
                                         draft->settings, words->line, words->problems);
    draft->past_limit = !level;
    if (!level)
        return false;
    memcpy(level->author, draft->author, sizeof level->author);
    draft->in_map = true;
    draft->may_have_ended = false;
    draft->errors_before_map = words->problems->errors;
    draft->unused_setting_line = draft->unused_author_line = 0;
    return true;
}

bool draft_read(struct draft *draft, const char *keyword, struct words *words)
{
    int choice = word_index(keyword, choice_names, CHOICE_COUNT);
    if (choice >= 0)
        return read_choice(draft, (enum choice)choice, words);
    switch (word_index(keyword, keywords, COUNT_OF(keywords))) {
    case MAP:
        return open_map(draft, words);
    case AUTHOR:
        text_clean(draft->author, sizeof draft->author,
                   checked_name(words_rest(words), "author", words));
        draft->unused_author_line = words->line;
        return true;
    case PACK:
        text_clean(draft->setup.pack_name, sizeof draft->setup.pack_name,
                   draft_title(draft, "name of the pack", words));
        return true;
    case RECORDING:
        text_clean(draft->setup.recorded, sizeof draft->setup.recorded, words_rest(words));
        return draft->setup.recorded[0] ||
               problem(words->problems, words->line, "recording needs its date");
    case CHOSEN_SEED:
        draft->says_seed_was_chosen = true;
        return words_finish(words);
    default:
        return read_setting(draft, find_setting(draft->setup.game, keyword), words);
    }
}

/* A level with a bad row is left out, so that `check` does not go on to blame its shape. */
static bool close_map(struct draft *draft, struct problems *problems)
{
    struct pack *pack = &draft->setup.pack;
    draft->in_map = false;
    if (problems->errors == draft->errors_before_map &&
        draft->setup.game->accept_level(&pack->levels[pack->count - 1], problems))
        return true;
    pack_drop_level(pack);
    return false;
}

static bool missing_end(struct draft *draft, long line, struct problems *problems)
{
    const struct pack *pack = &draft->setup.pack;
    int opened = pack->levels[pack->count - 1].line;
    if (!draft->may_have_ended)
        problem(problems, line ? line : opened,
                "the map that starts on line %d has no 'end'; add one after its last row", opened);
    return close_map(draft, problems);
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

static bool read_map_row(struct draft *draft, const char *cells, int indent, struct words *words)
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
    if (!draft->setup.game->read_row(cells, &row, words->problems))
        return false;
    if (*repeat && !words_int(words, repeat, "the count of map rows",
                              (struct range){1, PACK_ROWS_LIMIT}, &count))
        return false;
    draft->past_limit = !pack_add_row(&draft->setup.pack, &row, count, words->problems);
    return !draft->past_limit;
}

enum map_line { ROW, HEADING_LINE, NEXT_MAP, LINE_AFTER_MAP };

static enum map_line kind_of_line(const struct game *game, const char *first, const char *rest)
{
    if (*first == '.' || *first == '#')
        return ROW;
    char copy[32];
    if (isdigit((unsigned char)*first))
        return sscanf(rest, "%7s", copy) == 1 && stretch_is_control(copy) ? LINE_AFTER_MAP : ROW;
    *stpncpy(copy, first, sizeof copy - 1) = '\0';
    const char *keyword = words_keyword(&(struct words){.rest = copy});
    if (!keyword)
        return ROW;
    if (word_is(keyword, "map"))
        return NEXT_MAP;
    if (draft_knows(game, keyword) || word_is(keyword, "player"))
        return HEADING_LINE;
    static const char *const later[] = {"game", "expect", "print", "screen"};
    return word_index(keyword, later, COUNT_OF(later)) >= 0 ? LINE_AFTER_MAP : ROW;
}

/* The map stays open, so that its rows and its `end` are not blamed as well. */
static bool misplaced_heading(struct draft *draft, const char *first, struct words *words)
{
    const struct level *level = &draft->setup.pack.levels[draft->setup.pack.count - 1];
    draft->may_have_ended = level->rows > 0;
    return problem(words->problems, words->line,
                   "'%.40s' is inside the map that starts on line %d; move it above the map%s",
                   first, level->line,
                   level->rows ? ", or add the 'end' that is missing before it" : "");
}

bool draft_read_map_line(struct draft *draft, struct words *words)
{
    if (!words_are_one_line(words))
        return false;
    const char *start = words->rest;
    const char *first = next_field(&words->rest);
    if (!*first)
        return true;
    if (word_is(first, "end"))
        return close_map(draft, words->problems) && words_finish(words);
    enum map_line kind = kind_of_line(draft->setup.game, first, words->rest);
    if (kind == ROW)
        return read_map_row(draft, first, (int)(first - start), words);
    if (kind == HEADING_LINE)
        return misplaced_heading(draft, first, words);
    missing_end(draft, words->line, words->problems);
    if (kind == NEXT_MAP)
        open_map(draft, words);
    return false;
}

bool draft_import(struct draft *draft, struct lines *lines, struct problems *problems)
{
    const struct game *game = draft->setup.game;
    struct pack *pack = &draft->setup.pack;
    bool accepted = game->foreign->read(lines, draft->settings, pack, problems);
    for (int i = 0; accepted && i < pack->count; i++)
        accepted = game->accept_level(&pack->levels[i], problems);
    return accepted && (pack->count || problem(problems, lines->number, "the set has no levels"));
}

/* A pack's own choices come before the options, but after the script's. */
static void take_pack(struct draft *draft, struct draft *pack)
{
    struct setup *setup = &draft->setup;
    for (enum choice choice = 0; choice < CHOICE_LEVELS; choice++) {
        if (pack->choice_lines[choice] && !draft->choice_lines[choice]) {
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
static bool impose_settings(struct draft *draft, struct problems *problems)
{
    struct setup *setup = &draft->setup;
    for (int number = 1; draft->unused_setting_line && number <= setup->pack.count; number++) {
        struct level *level = &setup->pack.levels[number - 1];
        struct problems found = {0};
        for (int i = 0; i < setup->game->setting_count; i++)
            if (draft->named[i])
                level->settings[i] = draft->settings[i];
        if (!setup->game->accept_level(level, &found))
            return problem(problems, draft->unused_setting_line,
                           "the settings from here on do not suit level %d of %s: %s", number,
                           setup->pack_name, found.first);
    }
    return true;
}

static bool load_pack(struct draft *draft, struct problems *problems)
{
    const char *option = draft->choices->typed[CHOICE_LEVELS];
    struct problems options = of_options(problems);
    struct words where = {.line = draft->choice_lines[CHOICE_LEVELS],
                          .problems = draft->levels ? problems : &options};
    const char *name = draft->levels ? draft->levels : option ? option : draft->setup.game->name;
    struct draft pack = {0};
    bool loaded = packs_load(&pack, name, draft->setup.game, draft->choices, &where);
    if (loaded)
        take_pack(draft, &pack);
    draft_free(&pack);
    return problems_adopt(problems, &options) && loaded && impose_settings(draft, problems);
}

static bool finish_practice(const struct draft *draft, struct problems *problems)
{
    const struct setup *setup = &draft->setup;
    long line = setup->pack.count ? setup->pack.levels[0].line : draft->unused_setting_line;
    line = line ? line : draft->choice_lines[CHOICE_LEVELS];
    return !line || problem(problems, line, "the %s rules have no levels or settings; remove this",
                            setup->rules->name);
}

static bool has_first_level(const struct draft *draft, struct problems *problems)
{
    const struct setup *setup = &draft->setup;
    int levels = max_int(setup->pack.count, 1);
    if (setup->first_level <= levels)
        return true;
    long line = draft->choice_lines[CHOICE_LEVEL];
    struct problems options = of_options(problems);
    problem(line ? problems : &options, line, "there is no level %d; the last is %d",
            setup->first_level, levels);
    problems_adopt(problems, &options);
    return false;
}

bool draft_finish(struct draft *draft, struct problems *problems)
{
    struct setup *setup = &draft->setup;
    if (setup->recorded[0]) /* every recording has a seed line, so that tells nothing */
        setup->seed_is_chosen = draft->says_seed_was_chosen;
    if (draft->in_map)
        return missing_end(draft, 0, problems);
    if (draft->unused_author_line)
        return problem(problems, draft->unused_author_line,
                       "no map follows this author; move it above the maps that it is for");
    if (setup->rules->is_practice)
        return finish_practice(draft, problems) && has_first_level(draft, problems);
    if (setup->pack.count && draft->levels)
        return problem(problems, draft->choice_lines[CHOICE_LEVELS],
                       "this game has maps of its own; remove either them or 'levels'");
    if (setup->pack.count && draft->unused_setting_line)
        return problem(problems, draft->unused_setting_line,
                       "no map follows this setting; move it above the maps that it is for");
    if (problems->errors)
        return false;
    if (!setup->pack.count && setup->recorded[0])
        return problem(problems, 1, "the recording ends before its first map");
    return (setup->pack.count || load_pack(draft, problems)) && has_first_level(draft, problems);
}

void draft_free(struct draft *draft)
{
    pack_free(&draft->setup.pack);
    free(draft->levels);
    *draft = (struct draft){0};
}
