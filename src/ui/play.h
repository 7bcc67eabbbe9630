/* The play screen. */
#ifndef UI_PLAY_H
#define UI_PLAY_H

#include "store/journal.h"
#include "ui/arcade.h"

struct play_request {
    const struct choices *choices; /* to make the setup again when the pack is reloaded */
    bool autopilot;
    int record_fd; /* or -1 */
};

/* Takes the setup's pack over. The seed is a fresh one unless the choices fix it. */
void play_new(struct arcade *arcade, struct setup *setup, struct play_request request);

/* Takes both over, as journal_resume left them, and starts paused. */
void play_resumed(struct arcade *arcade, struct match *match, struct journal *journal);

#endif
