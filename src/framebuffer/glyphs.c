#include "framebuffer/glyphs.h"

#include <wchar.h>

/* One column to a glyph. The first 16 are indexed by their quarters. */
static const wchar_t *const forms[GLYPHS_COUNT] = {
    L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█▁▂▃▅▆▇▔▉▊▋▍▎▏▕░▒▓■▪─│┌┐└┘├┤┬┴┼╭╮╰╯━┃═║╔╗╚╝╱╲╳←→↑↓◀▶▲▼◢◣◤◥●○◉◎◆◇•·°×♥★…",
    L" ■■■■■■█■■■█■███___■██■███||||░▒▒■■─│┌┐└┘├┤┬┴┼┌┐└┘─│─│┌┐└┘/\\X<>^v<>^v/\\\\/Oo@O■o*·°x**.",
    L" ''\".[/#.\\]#_###___###\"##[[[|]:%#=*-|+++++++++++++-|=|++++/\\X<>^v<>^v/\\\\/Oo@O#o*.ox**.",
};

int glyph_of_quarters(int quarters)
{
    return (int)forms[GLYPHS_UNICODE][quarters];
}

static int reduce_braille(int dots)
{
    enum { UPPER_DOTS = 0x1b, LOWER_DOTS = 0xe4 };
    int halves = (dots & UPPER_DOTS ? 1 : 0) | (dots & LOWER_DOTS ? 2 : 0);
    return " '.:"[halves];
}

int glyph_reduce(int glyph, enum glyphs set)
{
    if (glyph < 0x80 || set == GLYPHS_UNICODE)
        return glyph;
    if (glyph_is_braille(glyph))
        return reduce_braille(glyph & 0xff);
    const wchar_t *known = wcschr(forms[GLYPHS_UNICODE], (wchar_t)glyph);
    if (known)
        return (int)forms[set][known - forms[GLYPHS_UNICODE]];
    return set == GLYPHS_BLOCKS ? glyph : '?';
}
