/* What the files of the play screen share. */
#ifndef UI_PLAY_STATE_H
#define UI_PLAY_STATE_H

#include "store/race.h"
#include "store/scores.h"
#include "ui/budget.h"
#include "ui/keyboard.h"
#include "ui/screens.h"

/* With the ticks since the last frame, a kill loses well under a second. */
#define FLUSH_INTERVAL (750 * MILLISECOND)
#define COUNT_TIME (400 * MILLISECOND)
#define FIREWORKS_FRAME_TIME (SECOND / 30)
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
    struct scheduler scheduler;

    enum play_mode mode;
    const char *why_paused; /* NULL if the player asked */
    bool resumes_itself;
    int count; /* what the countdown shows */
    int ticks_after_end;
    nanos next_count, next_flush, last_input;

    int retry_row; /* where starting again begins, if a reload has moved the start; else 0 */

    struct race race; /* it has no racers in a game for one */
    nanos next_publish;
    struct after_race after;

    struct rival own_ghost; /* one that the result screen opened */
    struct standing before; /* of its table, without this game */
    int place, places;
    bool fails_to_replay;
    nanos result_since;
};

/* play.c. Runs the screen, and frees the game afterwards. */
void play_until_left(struct play *play);

/* play_game.c. These start the clock, take a tick, and sign a game that is over. */
void play_begin(struct play *play, struct setup setup);
void play_run(struct play *play, nanos now);
void play_tick(struct play *play, struct control_run one);
void play_finish(struct play *play);

/* It waits for the disk, so it comes after the game's last effects have run. */
void play_file_result(struct play *play);

/* Brings the disk up to date, as the game may not be played on. */
void play_put_away(struct play *play);
bool play_is_unsaved(const struct play *play);

/* Whether the game is not wholly saved, and if so why. */
bool play_has_trouble(const struct play *play, char trouble[TROUBLE_SIZE]);

/* What a paused or finished game offers. Each asks first if it would cost the game. */
void play_retry(struct play *play);
void play_reload(struct play *play);
void play_skip(struct play *play, nanos now);
void play_sign(struct play *play);
bool play_can_sign(const struct play *play);

/* What a finished game offers besides, on keys that are not bound to anything else. */
enum { KEY_BESIDE_BEST = 'g', KEY_GO_ON = 'c' };
bool play_offers(const struct play *play, int key);
void play_beside_best(struct play *play);
void play_from_last_level(struct play *play);

/* play_race.c. The others are read before the ticks of each frame, and told after them. */
static inline bool play_is_race(const struct play *play)
{
    return play->race.count;
}

void play_race_count_down(struct play *play);
void play_race_read(struct play *play, nanos now);
void play_race_publish(struct play *play, nanos now);

/* The best of those who are still playing, or NULL. */
enum { KEY_WATCH = 'w' };
const struct racer *play_race_to_watch(const struct play *play);

/* play_picture.c. Draws the game with whatever the mode puts over it, and shows it. */
void play_show(const struct play *play);

/* The game alone, for a backdrop. The context is the play. */
void play_draw_game(const void *context);

/* play_result.c. The result screen, which moves while the fireworks of a new best last. */
void play_draw_result(const struct play *play);
bool play_is_celebrating(const struct play *play, nanos now);

#endif
