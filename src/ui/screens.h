/* The screens, each a file of its own. Each returns when the player leaves it. */
#ifndef UI_SCREENS_H
#define UI_SCREENS_H

#include "match/rival.h"
#include "store/journal.h"
#include "ui/arcade.h"

void menu_run(struct arcade *arcade);

/* A game's own menu: its pack, level, rules and speed, with a preview of the choice. */
void game_menu(struct arcade *arcade, const struct game *game);

/* Each change is applied and saved at once. */
void settings_screen(struct arcade *arcade);

/* How to play a game by these rules, or with NULLs the arcade's help, and the keys. */
void help_show(const struct arcade *arcade, const struct game *game, const struct rules *rules);
extern const char *const help_action_labels[ACTION_COUNT];

/* The lists of stored games. The last goes straight to the game that was played last. */
void browse_scores(struct arcade *arcade);
void browse_replays(struct arcade *arcade);
void browse_live(struct arcade *arcade);
void browse_resume(struct arcade *arcade);

enum { RACE_COUNT_SECONDS = 3 };

/* The races that can be joined or begun. */
void race_list(struct arcade *arcade);

/* Waits for others who want these terms, and races them, as often as the player likes. */
void race_room(struct arcade *arcade, const struct setup *setup, const struct choices *choices,
               bool autopilot);

struct play_request {
    const struct choices *choices; /* to make the setup again when the pack is reloaded */
    bool autopilot;
    int record_fd;       /* or -1 */
    struct rival *ghost; /* or NULL */
};

/* The seed is a fresh one unless the choices fix it. */
void play_new(struct arcade *arcade, const struct setup *setup, struct play_request request);

struct after_race {
    bool wants_another;
    char *to_watch; /* a rival's recording, which the caller frees; or NULL */
};

/* The race that the player's seat is in. */
struct after_race play_race(struct arcade *arcade, const struct setup *setup, bool autopilot);

/* Beside a stored game, on its terms. Any problem is told on screen. */
void play_beside(struct arcade *arcade, const char *path);

/* Starts paused, with both as journal_resume left them, and frees them afterwards. */
void play_resumed(struct arcade *arcade, const struct match *match, const struct journal *journal);

/* Starts paused at the moment shown, which must not be the game's last. */
void play_taken_over(struct arcade *arcade, const struct timeline *timeline, int record_fd);

/* Follows the file if it grows. Returns STEP_DONE, or the step at which reading failed. */
enum step watch_file(struct arcade *arcade, struct timeline *timeline);

/* Before watch_file, to make it start paused at this tick. */
bool watch_from_tick(struct timeline *timeline, const char *tick, struct problems *problems);

/* The same for a script on a pipe, but it leaves at the end. */
enum step watch_script(struct arcade *arcade, struct timeline *timeline);

/* From a list: any problem is told on screen. */
void watch_path(struct arcade *arcade, const char *path);

#endif
