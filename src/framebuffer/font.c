#include "framebuffer/font.h"

/* The lines of each character, from the top, with a space between them. */
static const char *const characters[] = {
    ['0'] = "### #.# #.# #.# ###",
    ['1'] = ".#. ##. .#. .#. ###",
    ['2'] = "### ..# ### #.. ###",
    ['3'] = "### ..# .## ..# ###",
    ['4'] = "#.# #.# ### ..# ..#",
    ['5'] = "### #.. ### ..# ###",
    ['6'] = "### #.. ### #.# ###",
    ['7'] = "### ..# ..# ..# ..#",
    ['8'] = "### #.# ### #.# ###",
    ['9'] = "### #.# ### ..# ###",
    ['A'] = ".#. #.# ### #.# #.#",
    ['B'] = "##. #.# ##. #.# ##.",
    ['C'] = ".## #.. #.. #.. .##",
    ['D'] = "##. #.# #.# #.# ##.",
    ['E'] = "### #.. ##. #.. ###",
    ['F'] = "### #.. ##. #.. #..",
    ['G'] = ".## #.. #.# #.# .##",
    ['H'] = "#.# #.# ### #.# #.#",
    ['I'] = "### .#. .#. .#. ###",
    ['J'] = "..# ..# ..# #.# .#.",
    ['K'] = "#.# #.# ##. #.# #.#",
    ['L'] = "#.. #.. #.. #.. ###",
    ['M'] = "#...# ##.## #.#.# #...# #...#",
    ['N'] = "#..# ##.# #.## #..# #..#",
    ['O'] = ".#. #.# #.# #.# .#.",
    ['P'] = "##. #.# ##. #.. #..",
    ['Q'] = ".##. #..# #..# #.#. .#.#",
    ['R'] = "##. #.# ##. #.# #.#",
    ['S'] = ".## #.. .#. ..# ##.",
    ['T'] = "### .#. .#. .#. .#.",
    ['U'] = "#.# #.# #.# #.# ###",
    ['V'] = "#.# #.# #.# #.# .#.",
    ['W'] = "#...# #...# #.#.# ##.## #...#",
    ['X'] = "#.# #.# .#. #.# #.#",
    ['Y'] = "#.# #.# .#. .#. .#.",
    ['Z'] = "### ..# .#. #.. ###",
    ['!'] = "# # # . #",
    ['+'] = "... .#. ### .#. ...",
    ['-'] = "... ... ### ... ...",
    [' '] = ".. .. .. .. ..",
};

static const char *lines_of(char character)
{
    bool is_known = (unsigned char)character < COUNT_OF(characters) && characters[(int)character];
    return characters[is_known ? character : ' '];
}

static int pixels_across(const char *lines)
{
    return (int)strcspn(lines, " ");
}

int font_width(const char *text, int pixel_width)
{
    int pixels = 0;
    for (; *text; text++)
        pixels += pixels_across(lines_of(*text)) + 1;
    return max_int(pixels - 1, 0) * pixel_width;
}

void font_draw(const struct canvas *canvas, struct vector corner, struct vector pixel, int colour,
               const char *text)
{
    for (; *text; text++) {
        const char *lines = lines_of(*text);
        int stride = pixels_across(lines) + 1;
        for (int i = 0; lines[i]; i++)
            if (lines[i] == '#')
                blocks_fill(canvas,
                            (struct box){span_from(corner.x + i % stride * pixel.x, pixel.x),
                                         span_from(corner.y + i / stride * pixel.y, pixel.y)},
                            colour);
        corner.x += stride * pixel.x;
    }
}

void font_centred(const struct canvas *canvas, int top, struct vector pixel, int colour,
                  const char *text)
{
    int margin = (canvas->area.columns - font_width(text, pixel.x) / EIGHTHS) / 2;
    font_draw(canvas, (struct vector){(canvas->area.column + margin) * EIGHTHS, top}, pixel, colour,
              text);
}
