/*
 * The framebuffer: character cells, drawn afresh for every frame. Drawing is clipped.
 *
 * Its size is 80x24 times a scale, which goes up in quarters, so the picture keeps its shape. The
 * one exception is 80x23, which is what tmux leaves of a standard window. Without colour, any paper
 * but black is shown in reverse video. Any glyph may be drawn: see glyphs.h for what becomes of it.
 */
#ifndef FRAMEBUFFER_FRAME_H
#define FRAMEBUFFER_FRAME_H

#include "base/text.h"
#include "framebuffer/colours.h"

enum {
    STANDARD_COLUMNS = 80,
    STANDARD_ROWS = 24,
    LEAST_ROWS = 23,
    STANDARD_SCALE = 4,
    MOST_SCALE = 5 * STANDARD_SCALE,
    MOST_COLUMNS = STANDARD_COLUMNS * MOST_SCALE / STANDARD_SCALE,
    MOST_ROWS = STANDARD_ROWS * MOST_SCALE / STANDARD_SCALE,
};

struct cell {
    uint16_t glyph;
    uint8_t ink, paper;
};

struct pen {
    int ink, paper;
};

/* Rows that move up together as `position` grows, so that the terminal can scroll them. */
struct scroll {
    int first_row, rows;
    int64_t position;
};

/* Starts with frame_fit. Only the cells within its size are ever touched. */
struct frame {
    int columns, rows, scale;
    struct scroll scroll;
    bool has_wide_letters;
    struct cell cells[MOST_ROWS][MOST_COLUMNS];
};

struct area {
    int column, row, columns, rows;
};

static inline struct pen ink(int colour)
{
    return (struct pen){colour, BLACK};
}

static inline void frame_put(struct frame *frame, int column, int row, int glyph, struct pen pen)
{
    /* A space shows no ink, and equal cells must compare equal. */
    if (column >= 0 && column < frame->columns && row >= 0 && row < frame->rows)
        frame->cells[row][column] = (struct cell){
            (uint16_t)glyph, (uint8_t)(glyph == ' ' ? WHITE : pen.ink), (uint8_t)pen.paper};
}

/* A length in the standard picture, at this frame's scale. */
static inline int frame_scaled(const struct frame *frame, int length)
{
    return length * frame->scale / STANDARD_SCALE;
}

/* Makes it the largest picture that fits a window, or the smallest there is, and clears it. */
void frame_fit(struct frame *frame, int columns, int rows);

void frame_clear(struct frame *frame);
void frame_fill(struct frame *frame, struct area area, int glyph, struct pen pen);

/* A line with round corners, in the cells just outside the area. */
void frame_border(struct frame *frame, struct area inside, struct pen pen);

/* These take UTF-8 in any script, and return the column after the text. */
int frame_text(struct frame *frame, int column, int row, struct pen pen, const char *text);
int frame_clipped(struct frame *frame, int column, int row, int most_columns, struct pen pen,
                  const char *text);
int frame_printf(struct frame *frame, int column, int row, struct pen pen, const char *format, ...)
    PRINTF_LIKE(5);
int frame_centred(struct frame *frame, int row, struct pen pen, const char *format, ...)
    PRINTF_LIKE(4);

int frame_text_columns(const char *text);

/* The bytes at the start of the text that fit in so many columns. */
size_t frame_text_fitting(const char *text, int most_columns);

/* The picture as lines of ASCII. */
void frame_write_ascii(const struct frame *frame, struct text *out);

#endif
