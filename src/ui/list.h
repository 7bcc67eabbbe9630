/* A full-screen list to choose from. Only the rows in view are ever written, so it may be long. */
#ifndef UI_LIST_H
#define UI_LIST_H

#include "ui/arcade.h"
#include "ui/panel.h"

/* The width is for the standard frame, and grows with it. Text that is wider is cut. */
struct list_column {
    const char *heading;
    int width;
    bool is_number;
};

struct list {
    const char *title;
    const struct list_column *columns; /* optional; {0} ends them, and tabs part them in a row */
    const char *if_empty;
    const struct hint *hints; /* the list adds none of its own */
    nanos refresh_after;      /* optional: for a list that changes by itself */
    int count, chosen, first_shown;
    void (*write_row)(const void *context, int index, struct text *row);
    const void *context;
};

/*
 * Moves `chosen` until the player does anything else, and returns that: ACTION_FIRE for Enter,
 * and ACTION_QUIT to go back. Only ACTION_QUIT comes from an empty list. After any other
 * action the list is the backdrop of panels. ACTION_NONE comes when it is time to refresh.
 */
enum action list_choose(struct list *list, const struct arcade *arcade);

/* A write_row for when the context is a struct names. */
void list_write_name(const void *context, int index, struct text *row);

/* Appends text, cut or padded to this many columns. */
void list_add_column(struct text *row, const char *text, int columns);

#endif
