/* What the title screen holds, and how it is drawn at the size that the frame has now. */
#ifndef UI_TITLE_PICTURE_H
#define UI_TITLE_PICTURE_H

#include "ui/company.h"
#include "ui/demo.h"

enum { TITLE_SCREEN_ROWS = 14 };

struct title_screen_item {
    char label[NAME_SIZE + 16]; /* empty for a gap */
    const char *about;
};

/* Starts as {.arcade = arcade}; the caller starts the demo. */
struct title_screen {
    struct arcade *arcade;
    struct demo demo;
    struct title_screen_item items[TITLE_SCREEN_ROWS];
    int count, chosen;
    char company[COMPANY_SIZE]; /* who else is here */
    nanos company_until;
    const char *leaving; /* what the quit key does, in a word */
};

void title_picture_draw(const struct title_screen *screen);

/* The item that is drawn at this cell, or -1. */
int title_picture_item_at(const struct title_screen *screen, int column, int row);

#endif
