/*
 * A simulated player. It sees the game 200 to 250 ms late, aims imperfectly, and has one of three
 * habits. Its keys go as bytes through the product's own decoder and keyboard, on a simulated
 * clock. It does not know what kind of terminal it has.
 */
#ifndef TESTS_PLAYER_H
#define TESTS_PLAYER_H

#include "match/match.h"

enum habit {
    HABIT_TIMED, /* holds a key for as long as the move should take */
    HABIT_WATCH, /* holds it until it sees the move about to be done */
    HABIT_TAP,
    HABIT_RANDOM, /* does not look at all */
    HABIT_COUNT
};

struct trial {
    int level, seed;
    enum habit habit;
    int repeat_delay_ms; /* 0 for a terminal that sends releases */
    int round_trip_ms;
};

struct trial_result {
    bool cleared;
    int lives_lost, ticks;
    int longest_wait; /* the most ticks of play in which the score stood still */
    int64_t score;
};

/* Plays one level of the setup's pack, with the lives that the pack gives. */
struct trial_result trial_play(const struct setup *setup, struct trial trial);

enum { PLAN_TICKS = 512, TAP_TICKS = 5 };

struct player {
    enum habit habit;
    struct rng dice;
    int now;
    int lag;                        /* in ticks, from a key to the sight of its effect */
    const void *seen, *seen_before; /* the game's state, and the same two ticks earlier */
    uint32_t fingers[PLAN_TICKS];   /* the keys that will be down on each tick, as a ring */
    int free_at, fires_at;          /* it waits to see one move before it makes the next */

    int holding, held_since; /* the way, for HABIT_WATCH */
    double goal, aim, misjudging;
};

double player_gauss(struct player *player, double mean, double deviation);

/* Plans to hold the key from so many ticks ahead. */
void player_hold(struct player *player, uint32_t key, int after, int ticks);

/* Taps at a finger's pace. Returns the ticks from now to the last tap. */
int player_tap(struct player *player, uint32_t key, int taps);

/* Taps fire, unless it has just done so. */
void player_fire(struct player *player, int interval_ticks);

/* One tick's thinking in each game. */
void player_of_bricks(struct player *player);
void player_of_flyer(struct player *player);
void player_of_quantum(struct player *player);

#endif
