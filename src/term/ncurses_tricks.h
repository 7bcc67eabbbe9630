/* All that relies on how ncurses works inside. Each trick has its measured reason beside it. */
#ifndef TERM_NCURSES_TRICKS_H
#define TERM_NCURSES_TRICKS_H

#include "term/palette.h"

/* Once, after newterm. It leaves curses mode. */
void tricks_prepare(void);

/* These two return the bytes that ncurses is likely to send. */
int tricks_scroll(int first_row, int rows, int distance);
int tricks_row_bytes(const struct cell *cells, const struct cell *before, const struct look *look);

/* Hands over the changes in a row of the frame, which starts at this place in the window. */
void tricks_put_row(int row, int left, const struct cell *cells, const struct cell *before,
                    const struct look *look);

#endif
