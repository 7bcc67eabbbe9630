/*
 * Steering aids, which turn what is known of the player's keys into a tick's controls.
 *
 * Most terminals send no key releases. A held key gives one byte, up to 660 ms of silence, and then
 * repeats, so most moves are over before a hold can be told from a tap. The scene usually tells.
 *
 * An aid carries out the move that the player began. It never starts one, and never goes against a
 * key. Recordings hold the controls that came of it, so an aid may change freely.
 */
#ifndef GAMES_AID_H
#define GAMES_AID_H

#include "games/controls.h"

/* Sets of HELD_ bits. Of two opposite directions, only the one pressed later is in any of them. */
struct keys {
    uint32_t pressed; /* since the last tick, with at most one direction */
    uint32_t down;    /* known to be down now */
    uint32_t held;    /* of those, the ones that have been down for longer than a tap */
    uint32_t unsure;  /* perhaps still down: the terminal has not said */
    uint32_t cut_off; /* of those, the ones that were held when another key ended their repeats */
    bool will_release;
    bool is_hasty; /* the press came too soon after the last to be a reaction to its effect */
    struct controls pointer;
};

/* What an aid remembers. It is zeroed whenever the player lets go of the game. */
struct move {
    int way;                 /* -1 or 1 while a move across is being carried out */
    uint32_t direction;      /* for a move in any direction */
    int goal, ticks, waited; /* in the game's own terms */
    int advance;             /* how far the aid has gone beyond the presses so far */
    bool is_aided;
    bool dives, has_held_dive;
};

static inline int keys_across(uint32_t keys)
{
    return controls_across((struct controls){.held = keys});
}

static inline uint32_t keys_toward(int across, int down)
{
    return (across < 0   ? HELD_LEFT
            : across > 0 ? HELD_RIGHT
                         : 0U) |
           (down < 0   ? HELD_UP
            : down > 0 ? HELD_DOWN
                       : 0U);
}

#endif
