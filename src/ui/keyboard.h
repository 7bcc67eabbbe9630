/*
 * Works out what is known of the keys and the mouse, and gives that to the game's steering aid.
 * Where a terminal sends no releases, its repeat delay and rate are learnt from the player's keys.
 */
#ifndef UI_KEYBOARD_H
#define UI_KEYBOARD_H

#include "games/game.h"
#include "term/event.h"
#include "timing/clock.h"

enum { KEYBOARD_HELD_KEYS = 6, KEYBOARD_QUEUE = 8 };

/* What is known of the key behind one HELD_ bit. */
struct held_key {
    int base_key; /* whose release is awaited, or 0 */
    nanos pressed_at, held_from, down_until, unsure_until;
    bool is_cut_off;
};

struct press {
    uint32_t direction;
    bool is_hasty;
};

struct keyboard {
    const struct rules *rules;
    struct held_key keys[KEYBOARD_HELD_KEYS];
    struct press queue[KEYBOARD_QUEUE]; /* directions that have not had a tick yet */
    int queued;
    uint32_t once; /* fire or retry, for the next tick */
    bool will_release;

    /* Without releases, only the key that came last can repeat. */
    uint32_t last;
    nanos last_at, gap_before;
    bool is_repeating;
    nanos repeat_delay, repeat_gap;

    struct controls pointer;      /* it holds nothing while the keys steer */
    struct event anchor, sighted; /* where the mouse rested, and where it was last seen */
    nanos anchored_at;

    struct move move;
};

/* Lets go of everything, and keeps what has been learnt. The keyboard starts as {0}. */
void keyboard_reset(struct keyboard *keyboard, const struct rules *rules);

/* `held` is one HELD_ bit, up to HELD_RETRY. */
void keyboard_press(struct keyboard *keyboard, uint32_t held, struct event event, nanos now);

/* For releases, and for the mouse, which points into the frame. */
void keyboard_notice(struct keyboard *keyboard, struct event event, const struct frame *frame,
                     nanos now);

struct controls keyboard_tick(struct keyboard *keyboard, const struct progress *game, nanos now);

#endif
