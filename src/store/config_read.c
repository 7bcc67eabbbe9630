#include "store/config_file.h"

#include "base/lines.h"
#include "base/whole_file.h"

#include <errno.h>
#include <unistd.h>

const char *config_entry_name(int entry)
{
    if (entry < PLAYER)
        return preference_infos[entry].name;
    return entry == PLAYER ? "name" : action_names[entry - FIRST_ACTION];
}

int config_find_entry(const char *word)
{
    for (int entry = 0; word && entry < ENTRY_COUNT; entry++)
        if (word_is(word, config_entry_name(entry)))
            return entry;
    return -1;
}

char *config_keyword(struct config_reading *reading, struct words *words)
{
    char *start = skip_blanks(words->rest);
    char *end = start + strcspn(start, " \t=:#");
    char *sign = skip_blanks(end);
    bool has_sign = *sign == '=' || *sign == ':';
    char *keyword = words_keyword(words);
    int entry = config_find_entry(keyword);
    if (!has_sign || entry < 0 || entry == PLAYER)
        return keyword;
    bool lists_keys = entry >= FIRST_ACTION;
    if (lists_keys && reading->signs_are_keys && sign == end + 1 && strchr(" ", sign[1]))
        return keyword;
    reading->has_punctuation = true;
    if (lists_keys && words->rest <= sign && !strchr("#", *skip_blanks(sign + 1)))
        words->rest = sign + 1;
    return keyword;
}

static bool read_key(struct config_reading *reading, enum action action, const char *word,
                     struct words *words)
{
    struct config *config = &reading->config;
    const long *lines = reading->lines + FIRST_ACTION;
    int key = key_named(word);
    enum action owner = config_action(config, key);
    if (!key)
        return problem(words->problems, words->line,
                       "unknown key '%.40s'; use one character, or a name such as Left or Space",
                       word);
    if (owner != ACTION_NONE && lines[owner])
        return problem(words->problems, words->line, "'%s' is already on line %ld, for %s", word,
                       lines[owner], action_names[owner]);
    for (int i = 0; i < KEYS_PER_ACTION; i++) {
        if (!config->keys[action][i]) {
            config_unbind(config, key);
            config->keys[action][i] = key;
            return true;
        }
    }
    return problem(words->problems, words->line, "too many keys; the limit is %d", KEYS_PER_ACTION);
}

/* A comma that stands alone is a key. Any other is between keys. */
static bool read_keys(struct config_reading *reading, enum action action, struct words *words)
{
    int *keys = reading->config.keys[action];
    bool read = true;
    memset(keys, 0, KEYS_PER_ACTION * sizeof *keys);
    for (char *word; (word = words_next(words));) {
        for (char *comma; *word && (comma = strchr(word + 1, ',')); word = comma + 1) {
            *comma = '\0';
            reading->has_punctuation = true;
            read &= read_key(reading, action, word, words);
        }
        if (*word)
            read &= read_key(reading, action, word, words);
    }
    return read && (keys[0] || problem(words->problems, words->line,
                                       "%s needs a key; # is written Hash", action_names[action]));
}

bool config_read_line(struct config_reading *reading, struct words *words)
{
    struct config *config = &reading->config;
    const char *name = config_keyword(reading, words);
    int entry = config_find_entry(name);
    if (!name)
        return true;
    if (word_is(name, "overscan"))
        return words_int(words, words_next(words), "the format version", (struct range){1, 1},
                         &entry) &&
               words_finish(words);
    if (entry >= 0)
        reading->lines[entry] = words->line;
    if (entry >= FIRST_ACTION)
        return read_keys(reading, (enum action)(entry - FIRST_ACTION), words);
    if (entry == PLAYER) {
        text_clean(config->player, sizeof config->player, words_rest(words));
        return true;
    }
    if (entry >= 0)
        return config_prefer(config->preferences, (enum preference)entry, words_next(words),
                             words) &&
               words_finish(words);
    struct guess guess = {.typed = name};
    for (entry = 0; entry < ENTRY_COUNT; entry++)
        guess_offer(&guess, config_entry_name(entry));
    return words_unknown(words, "setting", &guess,
                         "overscan(5) lists them; a line is 'name value'");
}

static bool every_action_has_a_key(const struct config *config, const long *lines,
                                   struct problems *problems)
{
    struct config standard;
    config_standard(&standard);
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        enum action taker = config_action(config, standard.keys[action][0]);
        if (!config->keys[action][0])
            return problem(problems, taker == ACTION_NONE ? 0 : lines[taker],
                           "this takes the last key of %s; give that another",
                           action_names[action]);
    }
    return true;
}

static void read_lines(struct config_reading *reading, struct text *text, bool signs_are_keys,
                       struct problems *problems)
{
    struct lines lines;
    *reading = (struct config_reading){.signs_are_keys = signs_are_keys};
    config_standard(&reading->config);
    lines_from_memory(&lines, text_string(text), text->length);
    while (lines_next(&lines, problems) == LINE_READ)
        config_read_line(
            reading,
            &(struct words){.rest = lines.text, .line = lines.number, .problems = problems});
    if (!every_action_has_a_key(&reading->config, reading->lines + FIRST_ACTION, problems))
        config_restore_keys(&reading->config);
}

/* The settings screen puts a key before the others, and drops one only from a full line. */
static bool could_be_bound_on_screen(const struct config *config, int key)
{
    struct config standard;
    config_standard(&standard);
    enum action action = config_action(config, key);
    if (action == ACTION_NONE || config->keys[action][0] != key || !config->keys[action][1] ||
        config->keys[action][KEYS_PER_ACTION - 1])
        return true;
    for (const int *usual = standard.keys[action]; *usual; usual++)
        if (config_action(config, *usual) == ACTION_NONE)
            return false;
    return true;
}

/* Version 1.0 saved the keys = and : bare, so they are keys in a file that it could have saved. */
bool config_read(struct config_reading *reading, struct text *text, struct problems *problems)
{
    struct problems unheard = {0};
    read_lines(reading, text, true, &unheard);
    bool signs_are_keys = !reading->has_punctuation && !unheard.errors &&
                          could_be_bound_on_screen(&reading->config, '=') &&
                          could_be_bound_on_screen(&reading->config, ':');
    read_lines(reading, text, signs_are_keys, problems);
    return !problems->errors;
}

const char *config_file_error(void)
{
    return errno == ESPIPE ? "it is not a regular file" : strerror(errno);
}

bool config_load(struct config *config, const char *file, struct problems *problems)
{
    struct config_reading reading;
    struct text text = {0};
    problems->file = file;
    if (file && access(file, F_OK) == 0 && !whole_file_read(file, &text))
        problem(problems, 0, "cannot read: %s", config_file_error());
    config_read(&reading, &text, problems);
    *config = reading.config;
    text_free(&text);
    return !problems->errors;
}

void config_salvage(struct config *config, const char *file)
{
    config_load(config, file, &(struct problems){0});
    config->salvages = true;
}
