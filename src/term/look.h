/* How frames are to be shown. */
#ifndef TERM_LOOK_H
#define TERM_LOOK_H

#include "framebuffer/glyphs.h"

struct look {
    enum glyphs glyphs;
    bool colour;
    bool light;        /* the terminal's background is */
    bool calm;         /* nothing may flash */
    bool smooth;       /* things move by parts of a cell, on every tick */
    bool lavish;       /* there are bytes to spare for effects */
    bool synchronized; /* the terminal can hold its picture until a frame is whole */
    bool lean;         /* the link is thin, so ink colours are left for later */
};

/* Each has a list of values in the settings, and 0 is always its default. */
enum preference {
    PREFER_PICTURE,      /* full, economy */
    PREFER_GLYPHS,       /* auto, or 1 + enum glyphs */
    PREFER_COLOUR,       /* auto, always, never */
    PREFER_THEME,        /* auto, dark, light */
    PREFER_FLASH,        /* on, off */
    PREFER_KEY_RELEASES, /* auto, off */
    PREFERENCE_COUNT
};

enum { COLOUR_ALWAYS = 1, THEME_LIGHT = 2 };

/* The look that suits the terminal, changed where the player prefers another. */
struct look look_preferred(const int preferences[PREFERENCE_COUNT], struct look look);

#endif
