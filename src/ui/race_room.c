/* The waiting room of a race. */
#include "store/lobby.h"
#include "ui/panel.h"
#include "ui/screens.h"

#include <errno.h>
#include <stdlib.h>

#define LOOK_INTERVAL (200 * MILLISECOND)

enum { COLUMNS = 58 };

static void draw(const struct seat *own, const struct seat *group, int size)
{
    struct frame *frame = terminal_frame();
    frame_clear(frame);
    struct area inside = panel_headed(COLUMNS, RACERS + 9, "RACE");
    panel_line(inside.row + 1, COLUMNS - 2, PEN_HEADING, own->terms.about);
    int column = frame->columns / 2 - PLAYER_NAME_COLUMNS / 2 - 3;
    for (int i = 0; i < RACERS; i++) {
        int row = inside.row + 3 + i;
        bool is_own = i < size && group[i].ticket == own->ticket;
        const char *name = i >= size          ? "-"
                           : group[i].name[0] ? group[i].name
                           : is_own           ? "you"
                                              : "a visitor";
        frame_printf(frame, column, row, PEN_RULE, "%d", i + 1);
        frame_clipped(frame, column + 3, row, PLAYER_NAME_COLUMNS, is_own ? PEN_KEY : PEN_TEXT,
                      name);
    }
    panel_line(inside.row + RACERS + 4, COLUMNS - 2, PEN_TEXT,
               size > 1 ? "Any of you can start. With four it starts by itself."
                        : "Waiting for a rival. Everyone's menu shows that you are.");
    panel_line(inside.row + RACERS + 5, COLUMNS - 2, PEN_TEXT,
               "You all play the same game, and the best score wins.");
    struct hint hints[] = {{"Enter", "start"}, {"Esc", "leave"}, {0}};
    panel_hints(inside.row + RACERS + 7, hints + (size < 2));
}

/* Returns whether the race is on. */
static bool await_start(struct arcade *arcade, const struct setup *setup)
{
    struct seats *seats = &arcade->seats;
    bool wants_to_start = false;
    for (;;) {
        struct seat group[RACERS];
        int size = lobby_look(seats, group);
        wants_to_start = size == RACERS || (wants_to_start && size > 1);
        if (wants_to_start)
            lobby_start(seats, setup->seed_is_chosen ? setup->seed : arcade_fresh_seed(),
                        clock_now() + RACE_COUNT_SECONDS * SECOND + LOOK_INTERVAL);
        if (seats->own.state == SEAT_RACING)
            return true;
        draw(&seats->own, group, size);
        struct event event = panel_wait_until(clock_now() + LOOK_INTERVAL);
        enum action action = arcade_menu_action(arcade, event);
        if (action == ACTION_QUIT)
            return false;
        wants_to_start |= action == ACTION_FIRE && !event.repeated;
    }
}

void race_room(struct arcade *arcade, const struct setup *setup, const struct choices *choices,
               bool autopilot)
{
    if (setup->rules->is_practice) {
        panel_tell("These rules have no ghosts, and so no races.");
        return;
    }
    struct race_terms terms = lobby_terms(setup, choices);
    struct after_race after = {0};
    do {
        if (!arcade_take_seat(arcade) || !lobby_join(&arcade->seats, &terms, clock_now())) {
            char message[PROBLEM_SIZE];
            snprintf(message, sizeof message, "A race needs to write in the data folder: %s.",
                     strerror(errno));
            panel_tell(message);
            break;
        }
        after = await_start(arcade, setup) ? play_race(arcade, setup, autopilot)
                                           : (struct after_race){0};
    } while (after.wants_another);
    if (after.to_watch)
        watch_path(arcade, after.to_watch);
    free(after.to_watch);
    lobby_leave(&arcade->seats);
}
