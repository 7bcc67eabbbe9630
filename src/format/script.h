/*
 * The one reader of packs, scripts and recordings. It hands over a step at a time and keeps
 * nothing, so memory does not grow with a script's length.
 */
#ifndef FORMAT_SCRIPT_H
#define FORMAT_SCRIPT_H

#include "format/control_run.h"
#include "format/heading.h"

enum { FORMAT_VERSION = 1, SAVE_NAME_BYTES = 200 };

enum step {
    STEP_BEGIN, /* the heading has been read */
    STEP_CONTROLS,
    STEP_EXPECT,
    STEP_PRINT,
    STEP_PRINT_KEYS,
    STEP_SCREEN,
    STEP_SAVE,
    STEP_RESTORE,
    STEP_NOTE, /* heading.setup.player or .piloted has changed */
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
    struct heading heading;

    /* The line being read. A keyword is kept when its line must also end a heading or a game. */
    struct words words;
    const char *keyword;

    struct control_run run;                    /* of STEP_CONTROLS */
    const char *expected_key, *expected_value; /* of STEP_EXPECT */
    const char *keys;      /* of STEP_PRINT_KEYS: in lower case, with one space between them */
    const char *save_name; /* of STEP_SAVE and STEP_RESTORE */
};

/* Set up script->lines as well, before or after. */
void script_start(struct script *script, const struct choices *choices, struct problems *problems);

/* It loads no pack that a heading names: loader_next does. */
enum step script_next(struct script *script);

/* The program ends every line that it writes, so in a recording a line with no end is suspect. */
static inline bool script_may_be_cut_off(const struct script *script)
{
    return script->lines.unterminated && script->heading.setup.recorded[0];
}

/* Frees the heading and closes the file, unless that is stdin. */
void script_close(struct script *script);

#endif
