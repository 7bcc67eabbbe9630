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
    bool salvages; /* a mistake in the file is passed over, and mended by the next save */
};

void settings_standard(struct settings *settings);

/* A file that is NULL or absent gives the standard settings. */
bool settings_load(struct settings *settings, const char *file, struct problems *problems);

/* For a guest, who cannot edit the file: takes all that can be read of it. */
void settings_salvage(struct settings *settings, const char *file);

/* Alters the settings, or complains. */
typedef void settings_edit(struct settings *settings, const void *context,
                           struct problems *problems);

/*
 * Edits what the file holds now, under a lock, and rewrites only the values that then differ.
 * On success `settings` holds what the file does.
 */
bool settings_change(struct settings *settings, const char *file, settings_edit *edit,
                     const void *context, struct problems *problems);

/* Saves the preferences and the name, where they differ from `before`. */
bool settings_save(const struct settings *settings, const struct settings *before, const char *file,
                   struct problems *problems);

bool settings_prefer(int preferences[PREFERENCE_COUNT], enum preference preference,
                     const char *value, struct words *where);

enum action settings_action(const struct settings *settings, int key);

/* Makes the key the action's first. Refused if it is another action's only key. */
bool settings_bind(struct settings *settings, enum action action, int key);
void settings_unbind(struct settings *settings, int key);
void settings_restore_keys(struct settings *settings);

/* The names of the action's keys, with spaces between them. */
void settings_write_keys(const struct settings *settings, enum action action, struct text *out);

#endif
