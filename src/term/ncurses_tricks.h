/* All that relies on how ncurses works inside. Each trick has its measured reason beside it. */
#ifndef TERM_NCURSES_TRICKS_H
#define TERM_NCURSES_TRICKS_H

#include "term/palette.h"

/* A row of the frame as it is to be, and as it is on the screen. */
struct row_change {
    const struct cell *cells, *before;
    int columns;
};

/* Once, after newterm. It leaves curses mode. */
void tricks_prepare(void);

/* These two return the bytes that ncurses is likely to send. */
int tricks_scroll(int first_row, int rows, int distance);
int tricks_row_bytes(const struct row_change *change, const struct look *look);

/* Hands over the changes in a row of the frame, which starts at this place in the window. */
void tricks_put_row(int row, int left, const struct row_change *change, const struct look *look);

#endif
