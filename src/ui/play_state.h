/* What play.c, which runs the play screen, shares with play_picture.c, which draws it. */
#ifndef UI_PLAY_STATE_H
#define UI_PLAY_STATE_H

#include "timing/pace.h"
#include "ui/budget.h"
#include "ui/keyboard.h"
#include "ui/play.h"

#define COUNT_TIME (400 * MILLISECOND)
enum { COUNT_FROM = 3, TROUBLE_SIZE = 120 };

enum play_mode {
    PLAY_RUNNING,
    PLAY_PAUSED,
    PLAY_COUNTING,
    PLAY_ENDING, /* the game is over, and its last effects are running */
    PLAY_RESULT,
    PLAY_LEAVING
};

struct play {
    struct arcade *arcade;
    struct play_request request;
    struct match match;
    struct journal journal;
    struct keyboard keyboard;
    struct budget budget;
    struct pace pace;

    enum play_mode mode;
    const char *why_paused; /* NULL if the player asked */
    bool resumes_itself;
    int count; /* what the countdown shows */
    int ticks_after_end;
    nanos next_count, next_flush, last_input;

    int64_t best_score;
    int place;
    bool fails_to_replay;
};

/* Draws the game with whatever the mode puts over it, and shows it. */
void play_show(const struct play *play);

/* Whether the game is not wholly saved, and if so why. */
bool play_has_trouble(const struct play *play, char trouble[TROUBLE_SIZE]);

/* Whether the result screen offers to put a name to the score. */
bool play_can_sign(const struct play *play);

#endif
