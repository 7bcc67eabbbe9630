#include "term/look.h"

struct look look_preferred(const int preferences[PREFERENCE_COUNT], struct look look)
{
    if (preferences[PREFER_GLYPHS])
        look.glyphs = (enum glyphs)(preferences[PREFER_GLYPHS] - 1);
    if (preferences[PREFER_COLOUR])
        look.colour = preferences[PREFER_COLOUR] == COLOUR_ALWAYS;
    if (preferences[PREFER_THEME])
        look.light = preferences[PREFER_THEME] == THEME_LIGHT;
    look.calm = preferences[PREFER_FLASH];
    look.smooth = look.lavish = !preferences[PREFER_PICTURE];
    return look;
}
