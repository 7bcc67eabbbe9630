#include "store/config.h"

const struct preference_info preference_infos[PREFERENCE_COUNT] = {
    [PREFER_PICTURE] = {"picture", {"full", "economy"}, 2},
    [PREFER_GLYPHS] = {"glyphs", {"auto", "unicode", "blocks", "ascii"}, 4},
    [PREFER_COLOUR] = {"color", {"auto", "always", "never"}, 3},
    [PREFER_THEME] = {"theme", {"auto", "dark", "light"}, 3},
    [PREFER_FLASH] = {"flash", {"on", "off"}, 2},
    [PREFER_KEY_RELEASES] = {"key-releases", {"auto", "off"}, 2},
};

const char *const action_names[ACTION_COUNT] = {
    "key-left",  "key-right", "key-up",     "key-down",    "key-fire",   "key-auto", "key-pause",
    "key-retry", "key-skip",  "key-reload", "key-overlay", "key-budget", "key-help", "key-quit"};

void config_standard(struct config *config)
{
    *config = (struct config){.keys = {[ACTION_LEFT] = {KEYCODE_LEFT, 'a', 'h', 'o'},
                                       [ACTION_RIGHT] = {KEYCODE_RIGHT, 'd', 'l'},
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

bool config_prefer(int preferences[PREFERENCE_COUNT], enum preference preference, const char *value,
                   struct words *where)
{
    const struct preference_info *info = &preference_infos[preference];
    int chosen = words_choose(where, value, info->name, info->values, info->count);
    preferences[preference] = max_int(chosen, 0);
    return chosen >= 0;
}

enum action config_action(const struct config *config, int key)
{
    key = key_fold(key);
    for (enum action action = 0; key && action < ACTION_COUNT; action++)
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            if (config->keys[action][i] == key)
                return action;
    return ACTION_NONE;
}

void config_unbind(struct config *config, int key)
{
    enum action action = config_action(config, key);
    if (action == ACTION_NONE)
        return;
    int *keys = config->keys[action];
    int kept = 0;
    for (int i = 0; i < KEYS_PER_ACTION; i++)
        if (keys[i] != key)
            keys[kept++] = keys[i];
    keys[kept] = KEYCODE_NONE;
}

bool config_bind(struct config *config, enum action action, int key)
{
    key = key_fold(key);
    enum action owner = config_action(config, key);
    if (owner != ACTION_NONE && owner != action && !config->keys[owner][1])
        return false;
    config_unbind(config, key);
    int *keys = config->keys[action];
    memmove(keys + 1, keys, (KEYS_PER_ACTION - 1) * sizeof *keys);
    keys[0] = key;
    return true;
}

/* All at once, since one action may have taken another's keys. */
void config_restore_keys(struct config *config)
{
    struct config standard;
    config_standard(&standard);
    memcpy(config->keys, standard.keys, sizeof config->keys);
}

void config_write_keys(const struct config *config, enum action action, struct text *out)
{
    char name[KEY_NAME_SIZE];
    for (int i = 0; i < KEYS_PER_ACTION && key_label(config->keys[action][i], name); i++)
        text_addf(out, "%s%s", i ? " " : "", name);
}
