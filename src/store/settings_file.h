/* What the reader and the writer of the settings file share. */
#ifndef STORE_SETTINGS_FILE_H
#define STORE_SETTINGS_FILE_H

#include "store/settings.h"

/* Each line of the file is one entry: a preference, the name, or an action's keys. */
enum { PLAYER = PREFERENCE_COUNT, FIRST_ACTION, ENTRY_COUNT = FIRST_ACTION + ACTION_COUNT };

struct settings_reading {
    struct settings settings;
    long lines[ENTRY_COUNT]; /* the last that gave each entry, or 0 */
    bool signs_are_keys;     /* the = of `key-fire = Space` is a key, as is a : there */
    bool has_punctuation;    /* of a kind that only a person writes */
};

const char *settings_entry_name(int entry);

/* Takes the first word of a line, and any = or : that only leads to the value. */
char *settings_keyword(struct settings_reading *reading, struct words *words);

/* -1 for a word that is NULL or names none. */
int settings_find_entry(const char *word);

bool settings_read_line(struct settings_reading *reading, struct words *words);

/* After a mistake it reads on, so the settings are always fit for use. */
bool settings_read(struct settings_reading *reading, struct text *text, struct problems *problems);

/* Why a function of core/whole_file.h failed. */
const char *settings_file_error(void);

#endif
