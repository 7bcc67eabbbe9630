/*
 * The front of the arcade: the logo, a column of items and a preview that a pilot plays. Left
 * alone it shows the games in turn on the whole screen, and after two minutes it falls asleep.
 */
#ifndef UI_TITLE_SCREEN_H
#define UI_TITLE_SCREEN_H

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
    const char *leaving; /* what the quit key does, in a word */
};

/* Returns after each thing that the player does. Up and Down have already moved `chosen`. */
enum action title_screen_choose(struct title_screen *title_screen);

void title_screen_close(struct title_screen *title_screen);

#endif
