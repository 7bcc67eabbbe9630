#include "format/script.h"

#include "format/map_lines.h"

#include <ctype.h>
#include <strings.h>
#include <unistd.h>

/* Not a step: the line has been dealt with, so read the next. */
#define READ_ON ((enum step)(STEP_FAILED + 1))

/* Those up to SCREEN are actions, which end a heading as a control does. */
enum { RESTORE, SAVE, PRINT, EXPECT, SCREEN, GAME, OVERSCAN, PLAYER, PILOTED };
static const char *const keywords[] = {"restore", "save",     "print",  "expect", "screen",
                                       "game",    "overscan", "player", "piloted"};

void script_start(struct script *script, const struct choices *choices, struct problems *problems)
{
    script->problems = problems;
    script->choices = choices;
    script->place = BETWEEN_GAMES;
    script->any_game = false;
    script->heading = (struct heading){0};
    script->keyword = NULL;
}

void script_close(struct script *script)
{
    heading_free(&script->heading);
    if (script->lines.fd > STDIN_FILENO)
        close(script->lines.fd);
    script->lines.fd = -1;
}

/* `check` wants every problem, so there a bad line is only passed over. */
static enum step step_if(const struct script *script, bool ok, enum step step)
{
    if (ok)
        return step;
    return script->problems->all && !script->heading.past_limit ? READ_ON : STEP_FAILED;
}

static bool begin_heading(struct script *script, const struct game *game, bool implied)
{
    heading_free(&script->heading);
    script->place = IN_HEADING;
    script->any_game = true;
    script->game_is_implied = implied;
    return heading_begin(&script->heading, game, script->choices, script->problems);
}

/* Ends the heading or the game, whichever is open. */
static enum step leave_place(struct script *script)
{
    if (script->place == IN_PLAY) {
        script->place = BETWEEN_GAMES;
        return STEP_END;
    }
    script->place = IN_PLAY;
    bool complete = script->heading.in_map
                        ? map_lines_lack_end(&script->heading, 0, script->problems)
                        : heading_finish(&script->heading, script->problems);
    return complete || script->problems->all ? STEP_BEGIN : STEP_FAILED;
}

static enum step read_game(struct script *script)
{
    struct words *words = &script->words;
    int game = words_choose(words, words_next(words), "game", catalog_names, GAME_COUNT);
    bool begun =
        game >= 0 && words_finish(words) && begin_heading(script, catalog_games[game], false);
    return begun ? READ_ON : STEP_FAILED;
}

static enum step read_version(struct script *script)
{
    struct words *words = &script->words;
    int version = 0;
    if (!words_int(words, words_next(words), "the format version", (struct range){1, 9999},
                   &version) ||
        !words_finish(words))
        return STEP_FAILED;
    if (version == FORMAT_VERSION)
        return READ_ON;
    problem(script->problems, words->line, "format %d needs a newer overscan; this one reads %d",
            version, FORMAT_VERSION);
    return STEP_FAILED;
}

static bool is_count(const char *word)
{
    return isdigit((unsigned char)word[*word == '-' || *word == '+']);
}

/* A report writes 5,000 as 5000. A title is text, whatever it holds. */
static char *without_thousands(const char *key, char *value)
{
    char *digits = value + (*value == '-');
    if (!word_has_thousands(digits) || digits[strspn(digits, "0123456789,")] || !key ||
        strstr(key, "title"))
        return value;
    for (char *comma; (comma = strchr(digits, ','));)
        memmove(comma, comma + 1, strlen(comma));
    return value;
}

static bool read_expect(struct script *script)
{
    struct words *words = &script->words;
    script->expected_key = words_key(words);
    /* A row of a map holds #, so a comment here starts only where a word does, after the value. */
    char *value = skip_blanks(words->rest);
    size_t length = strcspn(value, " \t");
    bool is_row = script->expected_key && strncasecmp(script->expected_key, "state.", 6) == 0 &&
                  length > 1 && memchr(value, '#', length) && !is_count(value) &&
                  !strchr("\"'", *value);
    if (is_row) {
        words->rest = value + length + (value[length] != '\0');
        value[length] = '\0';
    }
    script->expected_value =
        is_row ? value : without_thousands(script->expected_key, words_rest(words));
    if (!script->expected_key || !*script->expected_value)
        return problem(script->problems, words->line,
                       "expect needs a key of the report and a value, as in 'expect status won'");
    return words_finish(words);
}

/* Commas may part the keys too, and quotes may stand round them. */
static enum step read_print(struct script *script)
{
    char *from = script->words.rest;
    char *to = from;
    script->keys = to;
    for (bool parted = false; *from && *from != '#'; from++) {
        int letter = (unsigned char)*from;
        letter |= letter >= 'A' && letter <= 'Z' ? ' ' : 0;
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '.' ||
            letter == '_') {
            if (parted && to > script->keys)
                *to++ = ' ';
            *to++ = (char)letter;
            parted = false;
        } else if (letter == ' ' || letter == ',' || letter == '\t' || quote_length(from)) {
            from += letter > '~' ? quote_length(from) - 1 : 0;
            parted = true;
        } else {
            problem(script->problems, script->words.line,
                    "print takes keys such as 'score' and 'state.balls.0.x'; remove '%.20s'", from);
            return step_if(script, false, READ_ON);
        }
    }
    *to = '\0';
    return *script->keys ? STEP_PRINT_KEYS : STEP_PRINT;
}

static bool read_save_name(struct script *script, const char *keyword)
{
    struct words *words = &script->words;
    script->save_name = words_next(words);
    if (!script->save_name)
        return problem(script->problems, words->line, "%s needs a name, as in '%s start'", keyword,
                       keyword);
    if (strlen(script->save_name) > SAVE_NAME_BYTES)
        return problem(script->problems, words->line, "the name is too long; the limit is %d bytes",
                       SAVE_NAME_BYTES);
    return words_finish(words);
}

static bool unknown_keyword(struct script *script, const char *word)
{
    struct words *words = &script->words;
    const struct game *game = script->heading.setup.game;
    if (word_is(word, "end"))
        return problem(script->problems, words->line, "'end' with no 'map' before it");
    if (control_run_is_control(word))
        return problem(script->problems, words->line,
                       "a control needs a number of ticks before it, as in '1 %s'", word);
    if (*word == '.')
        return problem(script->problems, words->line,
                       "a map row outside a map; put 'map' above the rows and 'end' below");
    struct guess guess = {.typed = word};
    for (int i = 0; i < COUNT_OF(keywords); i++)
        guess_offer(&guess, keywords[i]);
    if (game)
        heading_offer_keywords(game, &guess);
    return words_unknown(words, "keyword", &guess,
                         game ? "overscan(5) lists the keywords, and each game's page its settings"
                              : "a file starts with a line such as 'game bricks'");
}

static enum step read_before_game(struct script *script, const char *word, int keyword)
{
    if (script->choices->game)
        return begin_heading(script, script->choices->game, true) ? READ_ON : STEP_FAILED;
    bool known = keyword >= 0 || isdigit((unsigned char)*word);
    for (int i = 0; i < GAME_COUNT; i++)
        known |= heading_knows(catalog_games[i], word);
    if (known)
        problem(script->problems, script->words.line,
                "no game yet; put a line such as 'game bricks' above this one");
    else
        unknown_keyword(script, word);
    return STEP_FAILED;
}

static enum step read_heading_line(struct script *script, const char *word)
{
    struct words *words = &script->words;
    if (!heading_knows(script->heading.setup.game, word))
        return step_if(script, unknown_keyword(script, word), READ_ON);
    bool ok =
        script->place == IN_HEADING
            ? heading_read(&script->heading, word, words)
            : problem(
                  script->problems, words->line,
                  "'%s' must come before the game's first control, expect, print, screen or save",
                  word);
    script->lines.may_end_in_nuls = script->heading.setup.recorded[0];
    return step_if(script, ok, READ_ON);
}

static enum step read_line_of_game(struct script *script, const char *word, int keyword)
{
    struct words *words = &script->words;
    enum step noted = script->place == IN_PLAY ? STEP_NOTE : READ_ON;
    switch (keyword) {
    case EXPECT:
        return step_if(script, read_expect(script), STEP_EXPECT);
    case PRINT:
        return read_print(script);
    case SAVE:
        return step_if(script, read_save_name(script, keywords[SAVE]), STEP_SAVE);
    case RESTORE:
        return step_if(script, read_save_name(script, keywords[RESTORE]), STEP_RESTORE);
    case SCREEN:
        return step_if(script, words_finish(words), STEP_SCREEN);
    case PLAYER:
        text_clean(script->heading.setup.player, sizeof script->heading.setup.player,
                   heading_title(&script->heading, "player", words));
        return noted;
    case PILOTED:
        script->heading.setup.piloted = true;
        return step_if(script, words_finish(words), noted);
    default:
        return read_heading_line(script, word);
    }
}

/* A line that first ends a heading or a game is left in script->keyword for the next call. */
static enum step read_keyword_line(struct script *script)
{
    const char *word = script->keyword;
    int keyword = is_count(word) ? -1 : word_index(word, keywords, COUNT_OF(keywords));
    bool is_action = is_count(word) || (keyword >= 0 && keyword <= SCREEN);
    if (keyword == GAME && script->place == IN_HEADING && script->game_is_implied) {
        problem(script->problems, script->words.line, "'game' must come before the lines above it");
        return STEP_FAILED;
    }
    if (keyword == GAME ? script->place != BETWEEN_GAMES : is_action && script->place == IN_HEADING)
        return leave_place(script);
    if (script->place == BETWEEN_GAMES && keyword != GAME && keyword != OVERSCAN)
        return read_before_game(script, word, keyword);

    script->keyword = NULL;
    if (is_count(word))
        return step_if(script, control_run_read(&script->run, word, &script->words), STEP_CONTROLS);
    if (keyword == GAME)
        return read_game(script);
    return keyword == OVERSCAN ? read_version(script) : read_line_of_game(script, word, keyword);
}

static enum step import(struct script *script, const struct game *game)
{
    lines_hold(&script->lines);
    script->lines.patience = LINES_BLOCK;
    if (!begin_heading(script, game, false) ||
        !heading_import(&script->heading, &script->lines, script->problems))
        return STEP_FAILED;
    lines_skip_rest(&script->lines);
    return READ_ON;
}

static enum step read_end(struct script *script)
{
    /* An empty script is a game with no ticks, but an empty pack is not the default one. */
    if (!script->any_game && script->choices->game && script->choices->depth == 0)
        return begin_heading(script, script->choices->game, true) ? READ_ON : STEP_FAILED;
    return script->place == BETWEEN_GAMES ? STEP_DONE : leave_place(script);
}

/* Whether the line is an expect with a value, a print or a screen: these cannot spoil a game. */
static bool only_looks(const char *line)
{
    char word[sizeof "expect" + 1] = "";
    char value = '\0';
    sscanf(line, "%7s %*s %c", word, &value);
    int keyword = word_index(word, keywords, COUNT_OF(keywords));
    return keyword == PRINT || keyword == SCREEN || (keyword == EXPECT && value);
}

static enum step read_line(struct script *script)
{
    struct lines *lines = &script->lines;
    enum line_result result = lines_next(lines, script->problems);
    /* A typed script may stop short of a newline or of its first control. It is not growing. */
    if (result == LINE_NOT_YET && lines->patience == LINES_FOLLOW &&
        !script->heading.setup.recorded[0] &&
        (script->place == IN_HEADING || lines->start < lines->end)) {
        lines->patience = LINES_BLOCK;
        return READ_ON;
    }
    if (result != LINE_READ)
        return result == LINE_END      ? read_end(script)
               : result == LINE_FAILED ? STEP_FAILED
                                       : STEP_NOT_YET;
    if (script_may_be_cut_off(script) && !only_looks(lines->text))
        return READ_ON;
    const struct game *foreign = script->any_game ? NULL : catalog_recognise(lines->text);
    if (foreign)
        return import(script, foreign);

    script->words = (struct words){lines->text, lines->number, script->problems};
    if (script->heading.in_map)
        return step_if(script, map_lines_read(&script->heading, &script->words), READ_ON);
    /* The program wrote a recording, so in its `map = x` the title is "= x". */
    int errors = script->problems->errors;
    script->keyword = script->heading.setup.recorded[0] ? words_next(&script->words)
                                                        : words_keyword(&script->words);
    return step_if(script, script->problems->errors == errors, READ_ON);
}

enum step script_next(struct script *script)
{
    enum step step = READ_ON;
    while (step == READ_ON)
        step = script->keyword ? read_keyword_line(script) : read_line(script);
    return step;
}
