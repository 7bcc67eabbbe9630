#include "term/palette.h"

enum { DEFAULT = -1, SHADES = 16, NO_INK = SHADES };

/* Pairs are made as they are needed, since an eight-colour terminal has only 64. */
static short pairs[NO_INK + 1][SHADES];
static short pair_count;
static bool is_direct, can_reverse;

/* ncurses before 6.1, as on macOS, cannot read the entries that need larger numbers. */
#if NCURSES_VERSION_PATCH < 20180127
#define init_extended_pair(pair, ink, paper) init_pair(pair, (short)(ink), (short)(paper))
#endif

void palette_reset(void)
{
    memset(pairs, 0, sizeof pairs);
    pair_count = 0;
    is_direct = tigetflag("RGB") > 0 && COLORS > 256;
    can_reverse = termattrs() & A_REVERSE;
}

/* In a direct-colour entry, each number from 8 up is an RGB value. These are xterm's. */
static int rgb_of(int index)
{
    enum { CUBE = 16, GREYS = 232 };
    static const int brights[] = {0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                  0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    /* Not 0, as some entries keep up to 256 numbers for the palette. */
    static const int levels[] = {1, 95, 135, 175, 215, 255};
    if (index < CUBE)
        return index < BRIGHT ? index : brights[index - BRIGHT];
    if (index >= GREYS)
        return 0x010101 * (8 + 10 * (index - GREYS));
    index -= CUBE;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

static int indexed_colour(int shade, const struct look *look)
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
    if (look->light && hue == YELLOW) /* which cannot be read on white */
        return COLOR_MAGENTA;
    if (look->light && shade != GREY)
        return on_dark[hue == BLACK ? WHITE : hue == WHITE ? BLACK : hue];
    return on_dark[hue] + (COLORS >= SHADES ? shade & BRIGHT : 0);
}

static int terminal_colour(int shade, const struct look *look)
{
    return is_direct ? rgb_of(indexed_colour(shade, look)) : indexed_colour(shade, look);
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
        init_extended_pair(pair_count, shade == NO_INK ? DEFAULT : terminal_colour(shade, look),
                           paper == BLACK ? DEFAULT : terminal_colour(paper, look));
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
    if (!pair && paper != BLACK && can_reverse)
        attributes |= A_REVERSE;
    else if (!pair && paper != BLACK && cell.glyph == ' ')
        cell.glyph = '#';
    /* With eight colours, bold is how a console brightens them. Its plain blue is too dark. */
    if (pair && COLORS < SHADES && shade & BRIGHT && shade != GREY && !look->light)
        attributes |= A_BOLD;

    cchar_t dressed;
    setcchar(&dressed, (wchar_t[]){(wchar_t)glyph_reduce(cell.glyph, look->glyphs), L'\0'},
             attributes, pair, NULL);
    return dressed;
}
