/*
 * Finds packs. A name is looked for among the shipped packs, as a file, in the levels/ folder of
 * the user's data, and where other programs install their sets, in that order.
 */
#ifndef FORMAT_PACKS_H
#define FORMAT_PACKS_H

#include "base/files.h"
#include "format/heading.h"

/*
 * Opens a pack, and puts the name that messages should use for it in `path`. `where` is the line
 * or option that named it: a file is looked for beside that line's file first.
 */
bool packs_open(struct lines *lines, struct text *path, const char *name,
                const struct choices *choices, struct words *where);

/* Says so, and returns true, if the name is a built-in pack's and a file has it too. */
bool packs_warn_of_hidden_file(const char *name, const struct choices *choices,
                               struct words *where);

/* Reads the part of a pack that is for this game. */
bool packs_load(struct heading *pack, const char *name, const struct game *game,
                const struct choices *choices, struct words *where);

/* The setup of a game that has no script. On success the caller owns its pack. */
bool packs_make_setup(struct setup *setup, const struct choices *choices,
                      struct problems *problems);

/* The names of the packs that hold levels for choices->game, the default first. */
void packs_list(struct names *names, const struct choices *choices);

#endif
