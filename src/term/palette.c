#include "term/palette.h"

enum { DEFAULT = -1, SHADES = 16, NO_INK = SHADES };

/* Pairs are made as they are needed, since an eight-colour terminal has only 64. */
static short pairs[NO_INK + 1][SHADES];
static short pair_count;

void palette_reset(void)
{
    memset(pairs, 0, sizeof pairs);
    pair_count = 0;
}

static short terminal_colour(int shade, const struct look *look)
{
    static const short on_dark[] = {COLOR_BLACK, COLOR_BLUE, COLOR_RED,    COLOR_MAGENTA,
                                    COLOR_GREEN, COLOR_CYAN, COLOR_YELLOW, COLOR_WHITE};
    /* Deeper shades of xterm's colour cube, with black and white changing places. */
    static const short on_light[SHADES] = {231, 19, 124, 90,  28, 30, 130, 238,
                                           245, 26, 160, 163, 34, 31, 136, 16};
    int hue = shade & ~BRIGHT;
    if (look->light && COLORS >= 256)
        return on_light[shade];
    if (shade == GREY && COLORS < SHADES)
        return COLOR_BLUE;
    if (look->light && shade != GREY)
        return on_dark[hue == BLACK ? WHITE : hue == WHITE ? BLACK : hue];
    return (short)(on_dark[hue] + (COLORS >= SHADES ? shade & BRIGHT : 0));
}

static short pair_of(int shade, int paper, const struct look *look)
{
    /* Even bright white is the terminal's own ink, in case it has a light theme and will not say.
     */
    bool plain_ink = (shade & ~BRIGHT) == WHITE && paper == BLACK;
    if (plain_ink)
        return 0;
    if (!pairs[shade][paper] && pair_count + 1 < COLOR_PAIRS) {
        pairs[shade][paper] = ++pair_count;
        init_pair(pair_count, (short)(shade == NO_INK ? DEFAULT : terminal_colour(shade, look)),
                  (short)(paper == BLACK ? DEFAULT : terminal_colour(paper, look)));
    }
    return pairs[shade][paper];
}

cchar_t palette_dress(struct cell cell, const struct look *look)
{
    int paper = cell.paper % SHADES;
    int shade =
        cell.glyph == ' ' && cell.ink == WHITE && paper != BLACK ? NO_INK : cell.ink % SHADES;
    attr_t attributes = cell.ink & FLASH && !look->calm ? A_BLINK : A_NORMAL;
    short pair = 0;
    if (look->colour)
        pair = pair_of(shade, paper, look);
    if (!pair && paper != BLACK)
        attributes |= A_REVERSE;
    /* With eight colours, bold is how a console brightens them. Its plain blue is too dark. */
    if (pair && COLORS < SHADES && shade & BRIGHT && shade != GREY && !look->light)
        attributes |= A_BOLD;

    cchar_t dressed;
    setcchar(&dressed, (wchar_t[]){(wchar_t)glyph_reduce(cell.glyph, look->glyphs), L'\0'},
             attributes, pair, NULL);
    return dressed;
}
