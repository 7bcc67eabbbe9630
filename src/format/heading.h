/* A game's heading while it is read: its choices, settings and maps, up to the first control. */
#ifndef FORMAT_HEADING_H
#define FORMAT_HEADING_H

#include "format/setup.h"

struct heading {
    struct setup setup;
    const struct choices *choices;
    long choice_lines[CHOICE_COUNT]; /* 0 where no line chose */
    char *levels;                    /* the pack that a line named */
    bool says_seed_was_chosen;

    int settings[SETTINGS_LIMIT];
    bool named[SETTINGS_LIMIT];
    long unused_setting_line; /* of the first setting that no map has followed yet */
    char author[NAME_SIZE];
    long unused_author_line;

    bool in_map;
    bool may_have_ended; /* a complaint has already said that its `end` may be missing */
    int errors_before_map;
    bool past_limit; /* reading on would only repeat the complaint */
};

/* Each of these reports what is wrong and returns false. */
bool heading_begin(struct heading *heading, const struct game *game, const struct choices *choices,
                   struct problems *problems);

/* Whether a line that starts with this word belongs to a heading. */
bool heading_knows(const struct game *game, const char *keyword);
void heading_offer_keywords(const struct game *game, struct guess *guess);

bool heading_read(struct heading *heading, const char *keyword, struct words *words);
bool heading_open_map(struct heading *heading, struct words *words);

/* The text of a `map`, `pack` or `player` line. A recording's is taken as it stands. */
const char *heading_title(const struct heading *heading, const char *what, struct words *words);

/* Reads a whole file in the game's foreign format. */
bool heading_import(struct heading *heading, struct lines *lines, struct problems *problems);

/* Checks that its lines agree. If it has no maps, the loader finds it a pack. */
bool heading_finish(struct heading *heading, struct problems *problems);

void heading_free(struct heading *heading);

#endif
