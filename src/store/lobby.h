/*
 * The queue for races. Those who wait on the same terms form a group, four at a time in the order
 * in which they came. Any of them may start it, by naming the group and a time in their own seat.
 */
#ifndef STORE_LOBBY_H
#define STORE_LOBBY_H

#include "store/seats.h"

struct race_terms lobby_terms(const struct setup *setup, const struct choices *choices);

/* Fills in the game and what was typed, which points into the terms. */
void lobby_choices_of(const struct race_terms *terms, struct choices *choices);

bool lobby_join(struct seats *seats, const struct race_terms *terms, nanos now);
void lobby_leave(struct seats *seats);

/* Everybody else who is waiting, the longest first. Free the array. */
struct seat *lobby_queue(const struct seats *seats, int *count);

/*
 * This process's group, itself included, and how many that is. If one of them has started the race,
 * the seat becomes SEAT_RACING instead.
 */
int lobby_look(struct seats *seats, struct seat group[RACERS]);

/* Makes the seat SEAT_RACING, unless it is alone or another process is starting a race just now. */
void lobby_start(struct seats *seats, int64_t seed, nanos at);

#endif
