#include "format/map_lines.h"

#include "format/control_run.h"

#include <ctype.h>

/* A level with a bad row is left out, so that `check` does not go on to blame its shape. */
static bool close_map(struct heading *heading, struct problems *problems)
{
    struct pack *pack = heading->setup.pack;
    heading->in_map = false;
    if (problems->errors == heading->errors_before_map &&
        heading->setup.game->accept_level(&pack->levels[pack->count - 1], problems))
        return true;
    pack_drop_level(pack);
    return false;
}

bool map_lines_lack_end(struct heading *heading, long line, struct problems *problems)
{
    const struct pack *pack = heading->setup.pack;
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
    heading->past_limit = !pack_add_row(heading->setup.pack, &row, count, words->problems);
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
    const struct level *level = &heading->setup.pack->levels[heading->setup.pack->count - 1];
    heading->may_have_ended = level->rows > 0;
    return problem(words->problems, words->line,
                   "'%.40s' is inside the map that starts on line %d; move it above the map%s",
                   first, level->line,
                   level->rows ? ", or add the 'end' that is missing before it" : "");
}

bool map_lines_read(struct heading *heading, struct words *words)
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
    map_lines_lack_end(heading, words->line, words->problems);
    if (kind == NEXT_MAP)
        heading_open_map(heading, words);
    return false;
}
