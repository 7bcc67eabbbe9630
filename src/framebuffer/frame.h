/*
 * The framebuffer: 80x24 character cells, drawn afresh for every frame. Drawing is clipped.
 *
 * Black paper is the terminal's own background and plain white ink its own foreground. That pair
 * costs no colour codes, so it belongs on whatever moves most. Without colour, any other paper is
 * shown in reverse video. Any glyph may be drawn: see glyphs.h for what becomes of it.
 */
#ifndef FRAMEBUFFER_FRAME_H
#define FRAMEBUFFER_FRAME_H

#include "base/text.h"

enum { FRAME_COLUMNS = 80, FRAME_ROWS = 24 };

/* In the Spectrum's order. BRIGHT goes with ink or paper, and FLASH with ink. */
enum { BLACK, BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE, BRIGHT = 8, FLASH = 16 };
enum { GREY = BRIGHT | BLACK };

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

struct frame {
    struct cell cells[FRAME_ROWS][FRAME_COLUMNS];
    struct scroll scroll;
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
    if (column >= 0 && column < FRAME_COLUMNS && row >= 0 && row < FRAME_ROWS)
        frame->cells[row][column] = (struct cell){
            (uint16_t)glyph, (uint8_t)(glyph == ' ' ? WHITE : pen.ink), (uint8_t)pen.paper};
}

void frame_clear(struct frame *frame);
void frame_fill(struct frame *frame, struct area area, int glyph, struct pen pen);

/* A line with round corners, in the cells just outside the area. */
void frame_border(struct frame *frame, struct area inside, struct pen pen);

/*
 * These take UTF-8, a cell to a character, and return the column after the text. A character that
 * is not one cell wide is shown as '?'.
 */
int frame_text(struct frame *frame, int column, int row, struct pen pen, const char *text);
int frame_clipped(struct frame *frame, int column, int row, int most_columns, struct pen pen,
                  const char *text);
int frame_printf(struct frame *frame, int column, int row, struct pen pen, const char *format, ...)
    PRINTF_LIKE(5);
int frame_centred(struct frame *frame, int row, struct pen pen, const char *format, ...)
    PRINTF_LIKE(4);

int frame_text_columns(const char *text);

/* The picture as 24 lines of 80 ASCII characters. */
void frame_write_ascii(const struct frame *frame, struct text *out);

#endif
