/* The settings file: `name value` lines for the display, the player's name and the keys. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "core/words.h"
#include "term/terminal.h"

enum action {
    ACTION_LEFT, /* the first five are in the order of the HELD_ bits */
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_FIRE,
    ACTION_AUTO,
    ACTION_PAUSE,
    ACTION_RETRY,
    ACTION_SKIP,
    ACTION_RELOAD,
    ACTION_OVERLAY,
    ACTION_BUDGET,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
};

enum { KEYS_PER_ACTION = 6, PLAYER_NAME_COLUMNS = 16 };

struct preference_info {
    const char *name;
    const char *values[4];
    int count;
};

extern const struct preference_info preference_infos[PREFERENCE_COUNT];
extern const char *const action_names[ACTION_COUNT];

struct settings {
    int preferences[PREFERENCE_COUNT];
    char player[NAME_SIZE];
    int keys[ACTION_COUNT][KEYS_PER_ACTION]; /* the unused ones, at the end, are KEYCODE_NONE */
};

void settings_standard(struct settings *settings);

/* A file that is NULL or absent gives the standard settings. */
bool settings_load(struct settings *settings, const char *file, struct problems *problems);

/* Rewrites the lines that differ from `before`, and keeps the others, comments too. */
bool settings_save(const struct settings *settings, const struct settings *before, const char *file,
                   struct problems *problems);

bool settings_prefer(int preferences[PREFERENCE_COUNT], enum preference preference,
                     const char *value, struct words *where);

enum action settings_action(const struct settings *settings, int key);

/* Makes the key the action's first. Refused if it is another action's only key. */
bool settings_bind(struct settings *settings, enum action action, int key);

/* The names of the action's keys, with spaces between them. */
void settings_write_keys(const struct settings *settings, enum action action, struct text *out);

#endif
