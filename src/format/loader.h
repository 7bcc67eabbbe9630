/* Gives a heading that has no maps the pack that it names, or its game's own. */
#ifndef FORMAT_LOADER_H
#define FORMAT_LOADER_H

#include "format/script.h"

/* As script_next, but at STEP_BEGIN the setup is complete. */
enum step loader_next(struct script *script);

/* The setup of a game that has no script. The caller releases its pack. */
bool loader_make_setup(struct setup *setup, const struct choices *choices,
                       struct problems *problems);

#endif
