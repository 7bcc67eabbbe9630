/* Fingers on a keyboard, which steer a match through the real keyboard code on a simulated clock.
 */
#ifndef TESTS_HANDS_H
#define TESTS_HANDS_H

#include "support.h"

#include "ui/keyboard.h"

/* The two kinds of terminal, for a loop test. */
enum { WITHOUT_RELEASES, WITH_RELEASES, TERMINAL_KINDS };

enum { REPEAT_DELAY_TICKS = 30 };

struct hands {
    struct match *match;
    struct keyboard keyboard;
    bool has_releases;
    uint32_t down, repeating;
    int tick, repeats_at;
};

struct hands hands_on(struct match *match, int terminal_kind);

/* Plays so many ticks with just these keys down. A held key repeats as a terminal's does. */
void hands_hold(struct hands *hands, uint32_t keys, int ticks);

/* 100 ms down, then up for the rest of the ticks. */
void hands_tap(struct hands *hands, uint32_t key, int ticks);

/* Moves the mouse, and plays so many ticks. */
void hands_point(struct hands *hands, int column, int row, int ticks);

#endif
