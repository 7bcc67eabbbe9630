/* Paints frames with ncurses, in the middle of the window. There is one, as there is one screen. */
#ifndef TERM_PRESENTER_H
#define TERM_PRESENTER_H

#include "framebuffer/frame.h"
#include "term/look.h"

#include <stdio.h>

/*
 * Takes over `out`, in raw mode if it is a terminal. A type that is unknown here gets a common
 * entry instead. Returns false, having written nothing, for one that does not speak ANSI.
 */
bool presenter_open(const char *type, bool needs_colour, FILE *out);
void presenter_close(void);

/* Gives the terminal back, and takes it again. */
void presenter_leave(void);
void presenter_return(void);

bool presenter_has_colour(void);
void presenter_fit_window(void);
bool presenter_fits(void);

/* Of the largest frame that the window has room for. */
int presenter_window_scale(void);

/* Gives the frame this scale, which must be no larger, and clears it. */
void presenter_fit_frame(struct frame *frame, int scale);

/* From the window's cells to the frame's. */
void presenter_locate(int *column, int *row);

/* The next paint starts from a cleared screen. */
void presenter_forget(void);

/* What lost its colour on a thin link will be painted again. */
void presenter_restore_colours(const struct look *look);

struct painted {
    int bytes; /* an estimate, as ncurses does not say */
    bool complete;
};

/* Rows that would go past the allowance of bytes are left for the next call. */
struct painted presenter_paint(struct frame *frame, const struct look *look, int allowance);

#endif
