#include "store/settings.h"

#include "core/lines.h"
#include "core/whole_file.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

const struct preference_info preference_infos[PREFERENCE_COUNT] = {
    [PREFER_GLYPHS] = {"glyphs", {"auto", "unicode", "blocks", "ascii"}, 4},
    [PREFER_COLOUR] = {"color", {"auto", "always", "never"}, 3},
    [PREFER_THEME] = {"theme", {"auto", "dark", "light"}, 3},
    [PREFER_FLASH] = {"flash", {"on", "off"}, 2},
    [PREFER_KEY_RELEASES] = {"key-releases", {"auto", "off"}, 2},
};

const char *const action_names[ACTION_COUNT] = {
    "key-left",  "key-right", "key-up",     "key-down",    "key-fire",   "key-auto", "key-pause",
    "key-retry", "key-skip",  "key-reload", "key-overlay", "key-budget", "key-help", "key-quit"};

/* Each line of the file is one entry: a preference, the name, or an action's keys. */
enum { PLAYER = PREFERENCE_COUNT, FIRST_ACTION, ENTRY_COUNT = FIRST_ACTION + ACTION_COUNT };

static const char *entry_name(int entry)
{
    if (entry < PLAYER)
        return preference_infos[entry].name;
    return entry == PLAYER ? "name" : action_names[entry - FIRST_ACTION];
}

static int find_entry(const char *word)
{
    for (int entry = 0; word && entry < ENTRY_COUNT; entry++)
        if (word_is(word, entry_name(entry)))
            return entry;
    return -1;
}

void settings_standard(struct settings *settings)
{
    *settings = (struct settings){.keys = {[ACTION_LEFT] = {KEYCODE_LEFT, 'a', 'h', 'o'},
                                           [ACTION_RIGHT] = {KEYCODE_RIGHT, 'd', 'l', 'p'},
                                           [ACTION_UP] = {KEYCODE_UP, 'w', 'k'},
                                           [ACTION_DOWN] = {KEYCODE_DOWN, 's', 'j'},
                                           [ACTION_FIRE] = {' '},
                                           [ACTION_AUTO] = {KEYCODE_TAB},
                                           [ACTION_PAUSE] = {KEYCODE_ESCAPE},
                                           [ACTION_RETRY] = {'r'},
                                           [ACTION_SKIP] = {'n'},
                                           [ACTION_RELOAD] = {'e'},
                                           [ACTION_OVERLAY] = {'v'},
                                           [ACTION_BUDGET] = {'b'},
                                           [ACTION_HELP] = {'?'},
                                           [ACTION_QUIT] = {'q'}}};
}

bool settings_prefer(int preferences[PREFERENCE_COUNT], enum preference preference,
                     const char *value, struct words *where)
{
    const struct preference_info *info = &preference_infos[preference];
    int chosen = words_choose(where, value, info->name, info->values, info->count);
    preferences[preference] = max_int(chosen, 0);
    return chosen >= 0;
}

enum action settings_action(const struct settings *settings, int key)
{
    key = key_fold(key);
    for (enum action action = 0; key && action < ACTION_COUNT; action++)
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            if (settings->keys[action][i] == key)
                return action;
    return ACTION_NONE;
}

static void unbind(struct settings *settings, int key)
{
    enum action action = settings_action(settings, key);
    if (action == ACTION_NONE)
        return;
    int *keys = settings->keys[action];
    int kept = 0;
    for (int i = 0; i < KEYS_PER_ACTION; i++)
        if (keys[i] != key)
            keys[kept++] = keys[i];
    keys[kept] = KEYCODE_NONE;
}

bool settings_bind(struct settings *settings, enum action action, int key)
{
    key = key_fold(key);
    enum action owner = settings_action(settings, key);
    if (owner != ACTION_NONE && owner != action && !settings->keys[owner][1])
        return false;
    unbind(settings, key);
    int *keys = settings->keys[action];
    memmove(keys + 1, keys, (KEYS_PER_ACTION - 1) * sizeof *keys);
    keys[0] = key;
    return true;
}

/* `lines` holds the line on which each action was given keys, or lost its last one. */
static bool read_keys(struct settings *settings, enum action action, struct words *words,
                      long *lines)
{
    int count = 0;
    memset(settings->keys[action], 0, sizeof settings->keys[action]);
    lines[action] = words->line;
    for (const char *word; (word = words_next(words));) {
        int key = key_named(word);
        enum action owner = settings_action(settings, key);
        if (!key)
            return problem(
                words->problems, words->line,
                "unknown key '%.40s'; use one character, or a name such as Left or Space", word);
        if (owner != ACTION_NONE && lines[owner])
            return problem(words->problems, words->line, "'%s' is already on line %ld, for %s",
                           word, lines[owner], action_names[owner]);
        if (count == KEYS_PER_ACTION)
            return problem(words->problems, words->line, "too many keys; the limit is %d", count);
        unbind(settings, key);
        settings->keys[action][count++] = key;
    }
    return count || problem(words->problems, words->line, "%s needs a key; # is written Hash",
                            action_names[action]);
}

static bool read_line(struct settings *settings, struct words *words, long *action_lines)
{
    const char *name = words_next(words);
    int entry = find_entry(name);
    if (!name)
        return true;
    if (word_is(name, "overscan"))
        return words_int(words, words_next(words), "the format version", (struct range){1, 1},
                         &entry) &&
               words_finish(words);
    if (entry >= FIRST_ACTION)
        return read_keys(settings, (enum action)(entry - FIRST_ACTION), words, action_lines);
    if (entry == PLAYER) {
        text_clean(settings->player, sizeof settings->player, words_rest(words));
        return true;
    }
    if (entry >= 0)
        return settings_prefer(settings->preferences, (enum preference)entry, words_next(words),
                               words) &&
               words_finish(words);
    struct guess guess = {.typed = name};
    for (entry = 0; entry < ENTRY_COUNT; entry++)
        guess_offer(&guess, entry_name(entry));
    return words_unknown(words, "setting", &guess,
                         "overscan(5) lists them; a line is 'name value'");
}

static bool every_action_has_a_key(const struct settings *settings, const long *lines,
                                   struct problems *problems)
{
    struct settings standard;
    settings_standard(&standard);
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        enum action taker = settings_action(settings, standard.keys[action][0]);
        if (!settings->keys[action][0])
            return problem(problems, taker == ACTION_NONE ? 0 : lines[taker],
                           "this takes the last key of %s; give that another",
                           action_names[action]);
    }
    return true;
}

static bool is_absent(const char *file)
{
    return !file || access(file, F_OK) != 0;
}

bool settings_load(struct settings *settings, const char *file, struct problems *problems)
{
    struct lines lines;
    long action_lines[ACTION_COUNT] = {0};
    settings_standard(settings);
    problems->file = file;
    if (is_absent(file) || !lines_open(&lines, problems))
        return !problems->errors;
    while (!problems->errors && lines_next(&lines, problems) == LINE_READ)
        read_line(settings, &(struct words){lines.text, lines.number, problems}, action_lines);
    close(lines.fd);
    return !problems->errors && every_action_has_a_key(settings, action_lines, problems);
}

void settings_write_keys(const struct settings *settings, enum action action, struct text *out)
{
    char name[KEY_NAME_SIZE];
    for (int i = 0; i < KEYS_PER_ACTION && key_name(settings->keys[action][i], name); i++)
        text_addf(out, "%s%s", i ? " " : "", name);
}

static void write_entry(const struct settings *settings, int entry, struct text *out)
{
    text_addf(out, "%s ", entry_name(entry));
    if (entry >= FIRST_ACTION)
        settings_write_keys(settings, (enum action)(entry - FIRST_ACTION), out);
    else if (entry == PLAYER)
        words_write_rest(out, settings->player);
    else
        text_add(out, preference_infos[entry].values[settings->preferences[entry]]);
    text_add_char(out, '\n');
}

static bool differs(const struct settings *a, const struct settings *b, int entry)
{
    if (entry >= FIRST_ACTION)
        return memcmp(a->keys[entry - FIRST_ACTION], b->keys[entry - FIRST_ACTION],
                      sizeof a->keys[0]) != 0;
    return entry == PLAYER ? strcmp(a->player, b->player) != 0
                           : a->preferences[entry] != b->preferences[entry];
}

static void copy_unchanged_lines(const struct settings *settings, const struct settings *before,
                                 struct text *out, struct problems *problems)
{
    struct lines lines;
    if (!lines_open(&lines, problems))
        return;
    while (lines_next(&lines, problems) == LINE_READ) {
        size_t start = out->length;
        text_addf(out, "%s\n", lines.text);
        int entry = find_entry(words_next(&(struct words){.rest = lines.text}));
        if (entry >= 0 && differs(settings, before, entry))
            out->length = start;
    }
    close(lines.fd);
}

bool settings_save(const struct settings *settings, const struct settings *before, const char *file,
                   struct problems *problems)
{
    if (!file)
        return problem(problems, 0, "the settings were not saved: HOME is not set");
    struct text out = {0};
    problems->file = file;
    if (is_absent(file))
        text_add(&out, "overscan 1\n");
    else
        copy_unchanged_lines(settings, before, &out, problems);
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        if (differs(settings, before, entry))
            write_entry(settings, entry, &out);
    problems->file = NULL;
    if (!problems->errors && !whole_file_replace(file, &out))
        problem(problems, 0, "the settings were not saved: %s", strerror(errno));
    text_free(&out);
    return !problems->errors;
}
