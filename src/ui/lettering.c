#include "ui/lettering.h"

#include "framebuffer/font.h"
#include "term/terminal.h"

#include <ctype.h>

enum { LOGO_LINES = 10 };

static const char *const logo[LOGO_LINES] = {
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

static bool has_quarters(void)
{
    return terminal_look()->glyphs == GLYPHS_UNICODE;
}

static struct vector logo_pixel(void)
{
    int scale = terminal_frame()->scale;
    int times = scale / STANDARD_SCALE;
    return (struct vector){has_quarters() ? scale / 2 * QUARTER : times * EIGHTHS, times * QUARTER};
}

int lettering_logo_rows(void)
{
    return LOGO_LINES * logo_pixel().y / EIGHTHS;
}

void lettering_logo(int row)
{
    static const int rainbow[LOGO_LINES] = {
        TINT(5, 0, 1), TINT(5, 1, 0), TINT(5, 3, 0), TINT(5, 5, 0), TINT(2, 5, 0),
        TINT(0, 5, 2), TINT(0, 5, 5), TINT(0, 3, 5), TINT(1, 2, 5), TINT(3, 1, 5)};
    static const int bands[] = {RED, YELLOW, GREEN, CYAN, BLUE};
    /* Where half blocks are lacking, what stands in for them still reads. */
    struct canvas canvas = canvas_of(terminal_frame(), GLYPHS_UNICODE);
    struct vector pixel = logo_pixel();
    int left = (canvas.area.columns - (int)strlen(logo[0]) * pixel.x / EIGHTHS) / 2 * EIGHTHS;
    for (int line = 0; line < LOGO_LINES; line++) {
        /* Lines that share a cell share a colour. */
        int colour = pixel.y % EIGHTHS ? BRIGHT | bands[line / 2] : rainbow[line];
        for (int at = 0; logo[line][at]; at++)
            if (logo[line][at] == '#')
                blocks_fill(&canvas,
                            (struct box){span_from(left + at * pixel.x, pixel.x),
                                         span_from(row * EIGHTHS + line * pixel.y, pixel.y)},
                            colour);
    }
}

/* In half rows. */
static int heading_pixel_height(void)
{
    int height = terminal_frame()->scale / STANDARD_SCALE;
    return has_quarters() ? height : height + height % 2;
}

int lettering_heading_rows(void)
{
    return (FONT_LINES * heading_pixel_height() + 1) / 2;
}

void lettering_heading(int row, int most_columns, int colour, const char *text)
{
    char capitals[NAME_SIZE] = "";
    for (int i = 0; text[i] && i < NAME_SIZE - 1; i++)
        capitals[i] = (char)toupper((unsigned char)text[i]);
    int height = heading_pixel_height();
    int width = clamp_int(most_columns / font_width(capitals, 1), 1, height);
    struct canvas canvas = canvas_of(terminal_frame(), terminal_look()->glyphs);
    font_centred(&canvas, row * EIGHTHS, (struct vector){width * EIGHTHS, height * QUARTER}, colour,
                 capitals);
}
