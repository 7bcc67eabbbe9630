/*
 * The one reader of packs, scripts and recordings. It hands over a step at a time and keeps
 * nothing, so memory does not grow with a script's length.
 */
#ifndef MATCH_SCRIPT_H
#define MATCH_SCRIPT_H

#include "match/draft.h"
#include "match/stretch.h"

enum { FORMAT_VERSION = 1 };

enum step {
    STEP_BEGIN, /* draft.setup is complete */
    STEP_CONTROLS,
    STEP_EXPECT,
    STEP_PRINT,
    STEP_SCREEN,
    STEP_NOTE, /* draft.setup.player or .piloted has changed */
    STEP_END,  /* of a game */
    /* Reading stops, for now or for good, at any step from here on. */
    STEP_NOT_YET,
    STEP_DONE,
    STEP_MISMATCH, /* only from a runner */
    STEP_FAILED,
};

struct script {
    struct lines lines;
    struct problems *problems;
    const struct choices *choices;
    enum { BETWEEN_GAMES, IN_HEADING, IN_PLAY } place;
    bool any_game, game_is_implied;
    struct draft draft;

    /* The line being read. A keyword is kept when its line must also end a heading or a game. */
    struct words words;
    const char *keyword;

    struct stretch stretch;                    /* of STEP_CONTROLS */
    const char *expected_key, *expected_value; /* of STEP_EXPECT */
};

/* Set up script->lines as well, before or after. */
void script_start(struct script *script, const struct choices *choices, struct problems *problems);

enum step script_next(struct script *script);

/* The program ends every line that it writes, so in a recording a line with no end is suspect. */
static inline bool script_may_be_cut_off(const struct script *script)
{
    return script->lines.unterminated && script->draft.setup.recorded[0];
}

/* Frees the draft and closes the file, unless that is stdin. */
void script_close(struct script *script);

#endif
