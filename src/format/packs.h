/*
 * Finds packs. A name is looked for among the shipped packs, as a file, in the levels/ folder of
 * the user's data, and where other programs install their sets, in that order.
 */
#ifndef FORMAT_PACKS_H
#define FORMAT_PACKS_H

#include "base/files.h"
#include "format/setup.h"

#define PACK_SUFFIX ".txt"

/*
 * Opens a pack, and puts the name that messages should use for it in `path`. `where` is the line
 * or option that named it: a file is looked for beside that line's file first.
 */
bool packs_open(struct lines *lines, struct text *path, const char *name,
                const struct choices *choices, struct words *where);

/* Says so, and returns true, if the name is a built-in pack's and a file has it too. */
bool packs_warn_of_hidden_file(const char *name, const struct choices *choices,
                               struct words *where);

/* The files in the folders of choices->game, or with NULL of every game, less editors' copies. */
void packs_installed(struct names *files, const struct choices *choices);

/* Whether the menu lists this file for the game, or with NULL for some game. */
bool packs_is_offered(const char *path, const struct game *game);

/* The shortest name that leads to an installed file. There is none if another pack hides it. */
bool packs_name_of(struct text *name, const char *file, const struct choices *choices);

/* The names of the packs that hold levels for choices->game, the default first. */
void packs_list(struct names *names, const struct choices *choices);

#endif
