#include "games/bricks/lbreakout.h"

#include "base/words.h"
#include "games/bricks/map.h"

struct reader {
    struct lines *lines;
    struct problems *problems;
    long level_line;
    bool has_stopped; /* nothing more can be read, even to list further problems */
};

/* A level's bricks or its bonuses. */
struct section {
    const char *tag, *item;
    bool (*allows)(char letter);
    int offset; /* in a map row */
};

static const struct section brick_section = {"Bricks:", "brick", map_is_brick_letter, 0};
static const struct section bonus_section = {"Bonus:", "bonus", map_is_bonus_letter,
                                             WALL_COLUMNS + 1};

static bool has_tag(const char *line, const char *tag)
{
    return strncmp(line, tag, strlen(tag)) == 0;
}

static bool is_section_tag(const char *line)
{
    return has_tag(line, brick_section.tag) || has_tag(line, bonus_section.tag);
}

static bool recognises(const char *first_line)
{
    return has_tag(first_line, "Version:") || has_tag(first_line, "Level:");
}

static bool next_line_of_level(struct reader *reader)
{
    enum line_result result = lines_next(reader->lines, reader->problems);
    if (result == LINE_END)
        problem(reader->problems, reader->lines->number,
                "the file ends inside the level that starts at line %ld; it has been cut short",
                reader->level_line);
    reader->has_stopped = result != LINE_READ;
    return !reader->has_stopped;
}

static bool read_name(struct reader *reader, char name[NAME_SIZE])
{
    if (!next_line_of_level(reader))
        return false;
    /* No error, because some of LBreakout2's own sets have such names. */
    if (text_find_non_utf8(reader->lines->text))
        problem_warn(reader->problems, reader->lines->number,
                     "this name is not UTF-8, so letters will be lost; save the file as UTF-8");
    text_clean(name, NAME_SIZE, reader->lines->text);
    return true;
}

/* As in LBreakout2, an unknown character is an empty cell and columns past 14 are ignored. */
static void read_cells(struct reader *reader, const struct section *section, char *cells)
{
    const char *text = reader->lines->text;
    int length = min_int((int)strlen(text), WALL_COLUMNS);
    bool warned = false;
    memset(cells, NOTHING, WALL_COLUMNS);
    for (int i = 0; i < length; i++) {
        if (section->allows(text[i])) {
            cells[i] = text[i];
        } else if (text[i] != ' ' && !warned) {
            const char *after = text + i;
            text_next_character(&after);
            problem_warn(reader->problems, reader->lines->number,
                         "column %d: '%.*s' is not a %s, and is left empty", i + 1,
                         (int)(after - text) - i, text + i, section->item);
            warned = true;
        }
    }
    if (length < WALL_COLUMNS)
        problem_warn(reader->problems, reader->lines->number,
                     "the row has %d of its 14 columns; the rest are left empty", length);
}

static bool read_section(struct reader *reader, const struct section *section,
                         struct map_row rows[WALL_ROWS])
{
    const struct lines *lines = reader->lines;
    if (!next_line_of_level(reader))
        return false;
    if (!has_tag(lines->text, section->tag))
        return problem(reader->problems, lines->number,
                       "expected '%s' here; a level is Level:, author, name, Bricks:, 18 rows, "
                       "Bonus:, 18 rows",
                       section->tag);
    for (int row = 0; row < WALL_ROWS; row++) {
        if (!next_line_of_level(reader))
            return false;
        if (is_section_tag(lines->text) || has_tag(lines->text, "Level:"))
            return problem(reader->problems, lines->number,
                           "only %d of the 18 rows follow '%s'; add %d more", row, section->tag,
                           WALL_ROWS - row);
        read_cells(reader, section, rows[row].cells + section->offset);
        if (section == &brick_section)
            rows[row].line = (int)lines->number;
    }
    return true;
}

static bool read_level(struct reader *reader, const int *settings, struct pack *pack)
{
    char author[NAME_SIZE] = {0};
    char title[NAME_SIZE];
    struct map_row rows[WALL_ROWS] = {0};
    reader->level_line = reader->lines->number;
    if (!read_name(reader, author) || !read_name(reader, title) ||
        !read_section(reader, &brick_section, rows) || !read_section(reader, &bonus_section, rows))
        return false;
    struct level *level =
        pack_add_level(pack, title, settings, reader->level_line, reader->problems);
    reader->has_stopped = !level;
    if (!level)
        return false;
    memcpy(level->author, author, sizeof level->author);
    for (int row = 0; row < WALL_ROWS; row++) {
        rows[row].cells[WALL_COLUMNS] = BONUS_BAR;
        if (!pack_add_row(pack, &rows[row], 1, reader->problems))
            return false;
    }
    return true;
}

/* Notes between levels are passed over, but a level that has lost its first line is damage. */
static bool pass_over(struct reader *reader, bool *warned)
{
    const struct lines *lines = reader->lines;
    if (is_section_tag(lines->text))
        return problem(
            reader->problems, lines->number,
            "this is outside any level; put Level:, an author and a name before Bricks:");
    if (*warned || !*skip_blanks(lines->text) || has_tag(lines->text, "Version:"))
        return true;
    problem_warn(reader->problems, lines->number, "text outside a level is ignored");
    *warned = true;
    return true;
}

static bool read_set(struct lines *lines, const int *settings, struct pack *pack,
                     struct problems *problems)
{
    struct reader reader = {.lines = lines, .problems = problems};
    bool is_sound = true;
    bool is_lost = false; /* in the remains of a damaged level */
    bool warned = false;
    enum line_result result;
    while ((result = lines_next(lines, problems)) == LINE_READ) {
        if (has_tag(lines->text, "Level:")) {
            warned = false;
            is_lost = !read_level(&reader, settings, pack);
        } else if (!is_lost) {
            is_lost = !pass_over(&reader, &warned);
        }
        is_sound &= !is_lost;
        if (is_lost && (!problems->all || reader.has_stopped))
            return false;
    }
    if (result != LINE_END || !is_sound)
        return false;
    return pack->count > 0 ||
           problem(problems, lines->number, "the set has no levels; each starts with Level:");
}

const struct foreign_format lbreakout_format = {
    .folders =
        (const char *const[]){
            "/usr/share/games/lbreakout2/levels", "/usr/share/lbreakout2/levels",
            "/usr/local/share/games/lbreakout2/levels", "/usr/local/share/lbreakout2/levels",
            "/opt/homebrew/share/lbreakout2/levels", "/opt/local/share/lbreakout2/levels",
            "/usr/pkg/share/lbreakout2/levels", "/usr/share/games/lbreakouthd/levels",
            "/usr/share/lbreakouthd/levels", "/usr/local/share/lbreakouthd/levels",
            "~/.lgames/lbreakout2-levels", "~/.lbreakouthd/levels", NULL},
    .recognises = recognises,
    .read = read_set,
};
