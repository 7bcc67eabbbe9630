#include "framebuffer/frame.h"

#include "framebuffer/glyphs.h"
#include "framebuffer/letters.h"

#include <stdarg.h>
#include <stdio.h>

enum { ROW_BYTES = 4 * MOST_COLUMNS };

void frame_fit(struct frame *frame, int columns, int rows)
{
    int scale =
        min_int(columns * STANDARD_SCALE / STANDARD_COLUMNS, rows * STANDARD_SCALE / STANDARD_ROWS);
    frame->scale = clamp_int(scale, STANDARD_SCALE, MOST_SCALE);
    frame->columns = frame_scaled(frame, STANDARD_COLUMNS);
    frame->rows = clamp_int(rows, LEAST_ROWS, frame_scaled(frame, STANDARD_ROWS));
    frame_clear(frame);
}

void frame_clear(struct frame *frame)
{
    frame_fill(frame, (struct area){0, 0, frame->columns, 1}, ' ', ink(WHITE));
    for (int row = 1; row < frame->rows; row++)
        memcpy(frame->cells[row], frame->cells[0], (size_t)frame->columns * sizeof(struct cell));
    frame->scroll = (struct scroll){0};
    frame->has_wide_letters = false;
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

int frame_clipped(struct frame *frame, int column, int row, int most_columns, struct pen pen,
                  const char *text)
{
    int end = column + most_columns;
    for (struct letter letter;
         (letter = letter_take(&text)).columns && column + letter.columns <= end;) {
        frame_put(frame, column++, row, letter.glyph, pen);
        if (letter.columns > 1) {
            frame_put(frame, column++, row, GLYPH_RIGHT_HALF, pen);
            frame->has_wide_letters = true;
        }
    }
    return column;
}

int frame_text(struct frame *frame, int column, int row, struct pen pen, const char *text)
{
    return frame_clipped(frame, column, row, frame->columns - column, pen, text);
}

int frame_text_columns(const char *text)
{
    int columns = 0;
    while (*text)
        columns += letter_take(&text).columns;
    return columns;
}

size_t frame_text_fitting(const char *text, int most_columns)
{
    const char *end = text;
    for (const char *next = text; *next && (most_columns -= letter_take(&next).columns) >= 0;)
        end = next;
    return (size_t)(end - text);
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
    int column = max_int(0, (frame->columns - frame_text_columns(text)) / 2);
    return frame_text(frame, column, row, pen, text);
}

void frame_write_ascii(const struct frame *frame, struct text *out)
{
    for (int row = 0; row < frame->rows; row++) {
        for (int column = 0; column < frame->columns; column++) {
            struct cell cell = frame->cells[row][column];
            bool solid = cell.glyph == ' ' && cell.paper != BLACK;
            text_add_char(out, (char)(solid ? '#' : glyph_reduce(cell.glyph, GLYPHS_ASCII)));
        }
        text_add_char(out, '\n');
    }
}
