#include "framebuffer/letters.h"

enum { FIRST_KEPT = 0xd800, KEPT_LIMIT = GLYPH_RIGHT_HALF - FIRST_KEPT };

/* It only grows, so that a glyph means the same in every frame. */
static wchar_t kept[KEPT_LIMIT][SPELLING_SIZE];
static int kept_count;

static int glyph_of(const wchar_t spelling[SPELLING_SIZE])
{
    if (spelling[0] <= UINT16_MAX && !spelling[1])
        return (int)spelling[0];
    int place = 0;
    while (place < kept_count && wcscmp(kept[place], spelling) != 0)
        place++;
    if (place == KEPT_LIMIT)
        return spelling[0] <= UINT16_MAX ? (int)spelling[0] : '?';
    wmemcpy(kept[place], spelling, SPELLING_SIZE);
    kept_count = max_int(kept_count, place + 1);
    return FIRST_KEPT + place;
}

struct letter letter_take(const char **text)
{
    if (**text >= ' ' && **text <= '~' && (unsigned char)(*text)[1] <= '~')
        return (struct letter){*(*text)++, 1};
    wchar_t spelling[SPELLING_SIZE] = {0};
    int length = 0;
    int columns = 0;
    for (const char *next = *text; *next; *text = next) {
        wchar_t character = text_next_character(&next);
        int width = wcwidth(character);
        if (width > 0 && columns)
            break;
        columns = max_int(columns, width);
        if (columns && length < SPELLING_SIZE - 1)
            spelling[length++] = character;
    }
    return (struct letter){glyph_of(spelling), columns};
}

void letter_spell(int glyph, wchar_t spelling[SPELLING_SIZE])
{
    if (glyph >= FIRST_KEPT && glyph < GLYPH_RIGHT_HALF) {
        wmemcpy(spelling, kept[glyph - FIRST_KEPT], SPELLING_SIZE);
    } else {
        spelling[0] = (wchar_t)glyph;
        spelling[1] = L'\0';
    }
}

bool letter_is_wide(int glyph)
{
    wchar_t spelling[SPELLING_SIZE];
    letter_spell(glyph, spelling);
    return glyph > '~' && wcwidth(spelling[0]) > 1;
}
