/* What the reader and the writer of the settings file share. */
#ifndef STORE_CONFIG_FILE_H
#define STORE_CONFIG_FILE_H

#include "store/config.h"

/* Each line of the file is one entry: a preference, the name, or an action's keys. */
enum { PLAYER = PREFERENCE_COUNT, FIRST_ACTION, ENTRY_COUNT = FIRST_ACTION + ACTION_COUNT };

struct config_reading {
    struct config config;
    long lines[ENTRY_COUNT]; /* the last that gave each entry, or 0 */
    bool signs_are_keys;     /* the = of `key-fire = Space` is a key, as is a : there */
    bool has_punctuation;    /* of a kind that only a person writes */
};

const char *config_entry_name(int entry);

/* Takes the first word of a line, and any = or : that only leads to the value. */
char *config_keyword(struct config_reading *reading, struct words *words);

/* -1 for a word that is NULL or names none. */
int config_find_entry(const char *word);

bool config_read_line(struct config_reading *reading, struct words *words);

/* After a mistake it reads on, so the settings are always fit for use. */
bool config_read(struct config_reading *reading, struct text *text, struct problems *problems);

/* Why a function of base/whole_file.h failed. */
const char *config_file_error(void);

#endif
