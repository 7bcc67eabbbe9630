/* The settings file: `name value` lines for the display, the player's name and the keys. */
#ifndef STORE_CONFIG_H
#define STORE_CONFIG_H

#include "base/words.h"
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

struct config {
    int preferences[PREFERENCE_COUNT];
    char player[NAME_SIZE];
    int keys[ACTION_COUNT][KEYS_PER_ACTION]; /* the unused ones, at the end, are KEYCODE_NONE */
    bool salvages; /* a mistake in the file is passed over, and mended by the next save */
};

void config_standard(struct config *config);

/* A file that is NULL or absent gives the standard settings. */
bool config_load(struct config *config, const char *file, struct problems *problems);

/* For a guest, who cannot edit the file: takes all that can be read of it. */
void config_salvage(struct config *config, const char *file);

/* Alters the settings, or complains. */
typedef void config_edit(struct config *config, const void *context, struct problems *problems);

/*
 * Edits what the file holds now, under a lock, and rewrites only the values that then differ.
 * On success `settings` holds what the file does.
 */
bool config_change(struct config *config, const char *file, config_edit *edit, const void *context,
                   struct problems *problems);

/* Saves the preferences and the name, where they differ from `before`. */
bool config_save(const struct config *config, const struct config *before, const char *file,
                 struct problems *problems);

bool config_prefer(int preferences[PREFERENCE_COUNT], enum preference preference, const char *value,
                   struct words *where);

enum action config_action(const struct config *config, int key);

/* Makes the key the action's first. Refused if it is another action's only key. */
bool config_bind(struct config *config, enum action action, int key);
void config_unbind(struct config *config, int key);
void config_restore_keys(struct config *config);

/* The names of the action's keys, with spaces between them. */
void config_write_keys(const struct config *config, enum action action, struct text *out);

#endif
