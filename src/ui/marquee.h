/*
 * The front of the arcade: the logo, a column of items and a preview that a pilot plays. Left
 * alone it shows the games in turn on the whole screen, and after two minutes it falls asleep.
 */
#ifndef UI_MARQUEE_H
#define UI_MARQUEE_H

#include "ui/demo.h"

enum { MARQUEE_ROWS = 13, MARQUEE_COLUMNS = 26 };

struct marquee_item {
    char label[NAME_SIZE + 16]; /* empty for a gap */
    const char *about;
};

/* Starts as {.arcade = arcade}; the caller starts and frees the demo. */
struct marquee {
    struct arcade *arcade;
    struct demo demo;
    struct marquee_item items[MARQUEE_ROWS];
    int count, chosen;
    const char *leaving; /* what the quit key does, in a word */
};

/* Returns after each thing that the player does. Up and Down have already moved `chosen`. */
enum action marquee_choose(struct marquee *marquee);

#endif
