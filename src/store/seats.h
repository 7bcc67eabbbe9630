/*
 * Who is here now. Each process on a data folder may take a seat: a record in the file DATA/seats
 * that it alone writes, and that it holds with a lock. A process that dies leaves its record
 * behind, but not its lock. Nothing here ever waits for another process.
 */
#ifndef STORE_SEATS_H
#define STORE_SEATS_H

#include "format/setup.h"

enum { RACERS = GHOSTS_LIMIT + 1 };

/* One turn in the queue for a race. Later ones are greater, and each names its seat. 0 is none. */
typedef uint64_t ticket;

/* What someone wants to race. */
struct race_terms {
    uint64_t key; /* the same for all who could race each other */
    char about[NAME_SIZE];
    char choices[384]; /* the game and each choice as it was typed, with a NUL after each */
};

struct race_start {
    nanos at;
    int64_t seed;
    ticket racers[RACERS];
};

enum seat_state { SEAT_IDLE, SEAT_WAITING, SEAT_RACING };

/* All but the name are of the last race, and stay when that is over. */
struct seat {
    char name[NAME_SIZE];
    enum seat_state state;
    ticket ticket;
    struct race_terms terms;
    struct race_start start;
    char recording[256]; /* from the data folder */
    uint64_t check;      /* so that half a write is never believed */
};

/* Starts as {0}. A process must have only one, as it would lose its lock by closing another. */
struct seats {
    bool is_seated;
    int fd, number;
    struct seat own; /* change it, and then publish it */
};

/* Does nothing if the process has a seat. On failure errno says why. */
bool seats_take(struct seats *seats, const char *data_folder);
bool seats_publish(struct seats *seats);

/* The seats that other processes hold: all of them, or only those with a ticket. Free the array. */
struct seat *seats_of_others(const struct seats *seats, bool only_with_tickets, int *count);

ticket seats_new_ticket(const struct seats *seats, nanos now);

enum seat_found { SEAT_HELD, SEAT_ABANDONED, SEAT_REUSED, SEAT_UNREADABLE };

/* The record is good for the first two answers. After the last, try again. */
enum seat_found seats_find(const struct seats *seats, ticket wanted, struct seat *seat);

/* For a decision that only one process may make at a time. False if another is making one. */
bool seats_begin_decision(const struct seats *seats);
void seats_end_decision(const struct seats *seats);

#endif
