/*
 * Turns key and mouse events into the controls of each tick.
 *
 * Most terminals never say that a key has come up, and at first a tap and a hold look the same.
 * There a press moves one step at once and then creeps, until repeats begin or the time for them
 * has passed. The repeat delay and rate are learnt from the player's own keyboard.
 */
#ifndef UI_KEYBOARD_H
#define UI_KEYBOARD_H

#include "games/game.h"
#include "term/event.h"
#include "timing/scheduler.h"

enum { KEYBOARD_HELD_KEYS = 5, KEYBOARD_QUEUE = 8 };

struct keyboard {
    const struct rules *rules;
    uint32_t queue[KEYBOARD_QUEUE]; /* directions that have not had a tick yet */
    int queued;
    uint32_t once; /* fire or retry, for the next tick */

    /* The direction pressed last. */
    uint32_t direction;
    int step_ticks_left, creep_ticks_done;
    nanos last_press, gap_before, runs_until, creeps_until;
    int creep;    /* -1 or 1 if the last tick was part of a creep across, moving or not */
    bool latched; /* another key has silenced its repeats */
    nanos repeat_delay, repeat_gap;

    int down[KEYBOARD_HELD_KEYS]; /* by HELD_ bit: the key that holds it, where releases come */
    struct controls pointer;
};

/* Lets go of everything, and keeps what has been learnt. The keyboard starts as {0}. */
void keyboard_reset(struct keyboard *keyboard, const struct rules *rules);

/* `held` is one HELD_ bit. */
void keyboard_press(struct keyboard *keyboard, uint32_t held, struct event event, nanos now);

/* For releases and the mouse. */
void keyboard_notice(struct keyboard *keyboard, struct event event);

struct controls keyboard_tick(struct keyboard *keyboard, nanos now);

#endif
