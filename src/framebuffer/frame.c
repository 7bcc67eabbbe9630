#include "framebuffer/frame.h"

#include "framebuffer/glyphs.h"

#include <stdarg.h>
#include <stdio.h>

enum { ROW_BYTES = 4 * FRAME_COLUMNS };

void frame_clear(struct frame *frame)
{
    frame_fill(frame, (struct area){0, 0, FRAME_COLUMNS, 1}, ' ', ink(WHITE));
    for (int row = 1; row < FRAME_ROWS; row++)
        memcpy(frame->cells[row], frame->cells[0], sizeof frame->cells[0]);
    frame->scroll = (struct scroll){0};
}

void frame_fill(struct frame *frame, struct area area, int glyph, struct pen pen)
{
    for (int row = area.row; row < area.row + area.rows; row++)
        for (int column = area.column; column < area.column + area.columns; column++)
            frame_put(frame, column, row, glyph, pen);
}

void frame_border(struct frame *frame, struct area inside, struct pen pen)
{
    int left = inside.column - 1;
    int right = inside.column + inside.columns;
    int top = inside.row - 1;
    int bottom = inside.row + inside.rows;
    frame_fill(frame, (struct area){inside.column, top, inside.columns, 1}, L'─', pen);
    frame_fill(frame, (struct area){inside.column, bottom, inside.columns, 1}, L'─', pen);
    frame_fill(frame, (struct area){left, inside.row, 1, inside.rows}, L'│', pen);
    frame_fill(frame, (struct area){right, inside.row, 1, inside.rows}, L'│', pen);
    frame_put(frame, left, top, L'╭', pen);
    frame_put(frame, right, top, L'╮', pen);
    frame_put(frame, left, bottom, L'╰', pen);
    frame_put(frame, right, bottom, L'╯', pen);
}

/* Combining marks have no cell of their own and are passed over; 0 ends the text. */
static int next_glyph(const char **text)
{
    if (**text >= ' ' && **text <= '~')
        return *(*text)++;
    while (**text) {
        wchar_t character = text_next_character(text);
        int columns = wcwidth(character);
        if (columns > 0)
            return columns == 1 && character <= UINT16_MAX ? (int)character : '?';
    }
    return 0;
}

int frame_clipped(struct frame *frame, int column, int row, int most_columns, struct pen pen,
                  const char *text)
{
    for (int glyph; most_columns-- > 0 && (glyph = next_glyph(&text));)
        frame_put(frame, column++, row, glyph, pen);
    return column;
}

int frame_text(struct frame *frame, int column, int row, struct pen pen, const char *text)
{
    return frame_clipped(frame, column, row, FRAME_COLUMNS - column, pen, text);
}

int frame_text_columns(const char *text)
{
    int columns = 0;
    while (next_glyph(&text))
        columns++;
    return columns;
}

int frame_printf(struct frame *frame, int column, int row, struct pen pen, const char *format, ...)
{
    char text[ROW_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return frame_text(frame, column, row, pen, text);
}

int frame_centred(struct frame *frame, int row, struct pen pen, const char *format, ...)
{
    char text[ROW_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    int column = max_int(0, (FRAME_COLUMNS - frame_text_columns(text)) / 2);
    return frame_text(frame, column, row, pen, text);
}

void frame_write_ascii(const struct frame *frame, struct text *out)
{
    for (int row = 0; row < FRAME_ROWS; row++) {
        for (int column = 0; column < FRAME_COLUMNS; column++) {
            struct cell cell = frame->cells[row][column];
            bool solid = cell.glyph == ' ' && cell.paper != BLACK;
            text_add_char(out, (char)(solid ? '#' : glyph_reduce(cell.glyph, GLYPHS_ASCII)));
        }
        text_add_char(out, '\n');
    }
}
