#include "ui/lettering.h"

#include "framebuffer/glyphs.h"

/* Two lines of pixels to a row. */
static const char *const logo[2 * LOGO_ROWS] = {
    " ######  ###  ### ######## #######   #######  #######  ######  ###  ###",
    "######## ###  ### ######## ######## ######## ######## ######## #### ###",
    "###  ### ###  ### ###      ###  ### ###      ###      ###  ### ########",
    "###  ### ###  ### ###      ###  ### ###      ###      ###  ### ########",
    "###  ### ###  ### ######   ######## #######  ###      ######## ### ####",
    "###  ### ###  ### ######   #######   ####### ###      ######## ###  ###",
    "###  ### ###  ### ###      ### ###       ### ###      ###  ### ###  ###",
    "###  ###  ######  ###      ###  ###      ### ###      ###  ### ###  ###",
    "########   ####   ######## ###  ### ######## ######## ###  ### ###  ###",
    " ######     ##    ######## ###  ### #######   ####### ###  ### ###  ###",
};

enum { DIGIT_COLUMNS = 4 };
static const char *const figures[] = {
    "###  #  ### ### # # ### ### ### ### ### ", "# # ##    #   # # # #   #     # # # # # ",
    "# #  #  ###  ## ### ### ###   # ### ### ", "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ", "                                        ",
};

static void put_pixels(struct frame *frame, int column, int row, int colour,
                       const char *const *lines, int at)
{
    int quarters = (lines[0][at] == '#' ? UPPER_LEFT | UPPER_RIGHT : 0) |
                   (lines[1][at] == '#' ? LOWER_LEFT | LOWER_RIGHT : 0);
    frame_put(frame, column, row, glyph_of_quarters(quarters), ink(colour));
}

void lettering_logo(struct frame *frame, int row)
{
    static const int rainbow[LOGO_ROWS] = {RED, YELLOW, GREEN, CYAN, BLUE};
    int columns = (int)strlen(logo[0]);
    for (int line = 0; line < COUNT_OF(logo); line += 2) {
        int colour = BRIGHT | rainbow[line / 2];
        for (int at = 0; at < columns; at++)
            put_pixels(frame, (STANDARD_COLUMNS - columns) / 2 + at, row + line / 2, colour,
                       logo + line, at);
    }
}

void lettering_digits(struct frame *frame, int row, int colour, const char *digits)
{
    int columns = (int)strlen(digits) * DIGIT_COLUMNS;
    for (int line = 0; line < COUNT_OF(figures); line += 2)
        for (int i = 0; i < columns; i++)
            put_pixels(frame, (STANDARD_COLUMNS - columns) / 2 + 1 + i, row + line / 2, colour,
                       figures + line,
                       (digits[i / DIGIT_COLUMNS] - '0') * DIGIT_COLUMNS + i % DIGIT_COLUMNS);
}
