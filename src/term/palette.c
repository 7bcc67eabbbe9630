#include "term/palette.h"

#include "framebuffer/letters.h"

#include <limits.h>
#include <stdlib.h>

enum { DEFAULT = -1, SHADES = FIRST_TINT, NO_INK = COLOUR_COUNT };
enum { PAIRS_BYTES = (NO_INK + 1) * sizeof(short) };

/* Pairs are made as they are needed, since an eight-colour terminal has only 64. */
static short *pairs_on[COLOUR_COUNT]; /* for each paper that has been used, by ink */
static short pair_count;
static bool is_direct, can_reverse;

/* A picture repeats a few cells many times, so the last ones that were dressed are kept. */
enum { CACHE_BITS = 8 };
static struct cached {
    uint32_t key; /* the cell's bytes, which are never all 0 */
    cchar_t dressed;
} cache[1 << CACHE_BITS];

/* ncurses before 6.1, as on macOS, cannot read the entries that need larger numbers. */
#if NCURSES_VERSION_PATCH < 20180127
#define init_extended_pair(pair, ink, paper) init_pair(pair, (short)(ink), (short)(paper))
#endif

void palette_reset(void)
{
    for (int paper = 0; paper < COLOUR_COUNT; paper++) {
        free(pairs_on[paper]);
        pairs_on[paper] = NULL;
    }
    pair_count = 0;
    memset(cache, 0, sizeof cache);
    is_direct = tigetflag("RGB") > 0 && COLORS > 256;
    can_reverse = termattrs() & A_REVERSE;
}

/* A tint's red, green and blue, each from 0 to 5. */
static void levels_of(int tint, int levels[3])
{
    for (int i = 2, rest = tint - FIRST_TINT; i >= 0; i--, rest /= TINT_LEVELS)
        levels[i] = tint < FIRST_GREY ? rest % TINT_LEVELS : (tint - FIRST_GREY) / 4;
}

/* In a direct-colour entry, each number from 8 up is an RGB value. These are xterm's. */
static int rgb_of(int index)
{
    static const int brights[] = {0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                  0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    /* Not 0, as some entries keep up to 256 numbers for the palette. */
    static const int values[] = {1, 95, 135, 175, 215, 255};
    if (index < FIRST_TINT)
        return index < BRIGHT ? index : brights[index - BRIGHT];
    if (index >= FIRST_GREY)
        return 0x010101 * (8 + 10 * (index - FIRST_GREY));
    int levels[3];
    levels_of(index, levels);
    return values[levels[0]] << 16 | values[levels[1]] << 8 | values[levels[2]];
}

static int nearest_shade(int tint)
{
    int levels[3];
    levels_of(tint, levels);
    int most = max_int(levels[0], max_int(levels[1], levels[2]));
    int hue = (2 * levels[0] > most ? RED : 0) | (2 * levels[1] > most ? GREEN : 0) |
              (2 * levels[2] > most ? BLUE : 0);
    if (hue == BLACK || (hue == WHITE && most < TINT_LEVELS / 2))
        return GREY;
    return hue | (most >= TINT_LEVELS - 2 ? BRIGHT : 0);
}

/* Greys change places with their opposites, and a colour loses light until it shows on white. */
static int tint_on_light(int tint)
{
    enum { PALEST = 30 };
    if (tint >= FIRST_GREY)
        return FIRST_GREY + COLOUR_COUNT - 1 - tint;
    int levels[3];
    levels_of(tint, levels);
    while (3 * levels[0] + 6 * levels[1] + levels[2] > PALEST)
        for (int i = 0; i < 3; i++)
            levels[i] = max_int(levels[i] - 1, 0);
    return TINT(levels[0], levels[1], levels[2]);
}

static int indexed_colour(int shade, const struct look *look)
{
    static const short on_dark[] = {COLOR_BLACK, COLOR_BLUE, COLOR_RED,    COLOR_MAGENTA,
                                    COLOR_GREEN, COLOR_CYAN, COLOR_YELLOW, COLOR_WHITE};
    /* Deeper shades of xterm's colour cube, with black and white changing places. */
    static const short on_light[SHADES] = {231, 19, 124, 90,  28, 30, 130, 238,
                                           245, 26, 160, 163, 34, 31, 136, 16};
    if (shade >= FIRST_TINT)
        return look->light ? tint_on_light(shade) : shade;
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
    if (!pairs_on[paper])
        pairs_on[paper] = memset(memory_resize(NULL, PAIRS_BYTES), 0, PAIRS_BYTES);
    short *pair = &pairs_on[paper][shade];
    if (!*pair && pair_count + 1 < min_int(COLOR_PAIRS, SHRT_MAX)) {
        *pair = ++pair_count;
        init_extended_pair(pair_count, shade == NO_INK ? DEFAULT : terminal_colour(shade, look),
                           paper == BLACK ? DEFAULT : terminal_colour(paper, look));
    }
    return *pair;
}

static int available(int colour)
{
    return colour >= FIRST_TINT && COLORS < COLOUR_COUNT ? nearest_shade(colour) : colour;
}

static cchar_t dress(struct cell cell, const struct look *look)
{
    int paper = available(cell.paper);
    int shade =
        cell.glyph == ' ' && cell.ink == WHITE && paper != BLACK ? NO_INK : available(cell.ink);
    attr_t attributes = A_NORMAL;
    /* Only reverse video can make an ink of the terminal's own background. */
    if (shade == BLACK && glyph_is_block(cell.glyph)) {
        attributes = A_REVERSE;
        shade = paper;
        paper = BLACK;
    }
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

    wchar_t spelling[SPELLING_SIZE];
    letter_spell(glyph_reduce(cell.glyph, look->glyphs), spelling);
    cchar_t dressed;
    setcchar(&dressed, spelling, attributes, pair, NULL);
    return dressed;
}

const cchar_t *palette_dress(struct cell cell, const struct look *look)
{
    static const uint32_t golden_ratio = 0x9e3779b1;
    uint32_t key;
    memcpy(&key, &cell, sizeof key);
    struct cached *entry = &cache[key * golden_ratio >> (32 - CACHE_BITS)];
    if (entry->key != key)
        *entry = (struct cached){key, dress(cell, look)};
    return &entry->dressed;
}
