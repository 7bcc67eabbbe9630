/* What every screen shares: whose arcade it is, and how they like it. */
#ifndef UI_ARCADE_H
#define UI_ARCADE_H

#include "match/match.h"
#include "store/config.h"
#include "store/home.h"
#include "store/seats.h"

/* For which a finished game's last effects run. */
#define ENDING_TIME (1200 * MILLISECOND)

struct arcade {
    const struct home *home;
    struct config config; /* with the options applied, which are not saved */
    struct seats seats;
    bool shows_budget, shows_overlay;
    char key_labels[ACTION_COUNT][KEY_NAME_SIZE];
    struct key_names key_names;
    char farewell[PROBLEM_SIZE]; /* for stderr, once the terminal is closed */
};

/* Call it whenever the keys have been rebound. */
void arcade_name_keys(struct arcade *arcade);

/* Lets the others on this data folder see who is here. On failure errno says why. */
bool arcade_take_seat(struct arcade *arcade);

/* Saves a preference or a name that has changed since `before`, or says why it cannot. */
void arcade_save_config(struct arcade *arcade, const struct config *before);

/* On a layout with no Latin letters a key goes by its place, unless the settings bind it. */
int arcade_key(const struct arcade *arcade, struct event event);

/* What a press means, or ACTION_NONE for any other event. Unless bound, 8, 4, 2 and 6 steer. */
enum action arcade_action(const struct arcade *arcade, struct event event);

/* Unless the settings bind it, p pauses, but moves right in the lesson as it did on the Spectrum.
 */
enum action arcade_play_action(const struct arcade *arcade, const struct rules *rules,
                               struct event event);

/* In a menu the arrows and the wheel move, Enter is ACTION_FIRE and Esc is ACTION_QUIT. */
enum action arcade_menu_action(const struct arcade *arcade, struct event event);

/* Toggles the budget or the overlay, if that is what the action asks. */
void arcade_toggle_displays(struct arcade *arcade, enum action action);

/* For this terminal, with no key hints. */
struct view arcade_view(const struct arcade *arcade);

/* The full picture is drawn on every tick, unless the game is played faster than a screen shows. */
int arcade_frame_rate(const struct look *look, const struct game *game);

/* For a game that is started here: no files for a guest. */
struct choices arcade_choices(const struct arcade *arcade, const struct game *game);

int64_t arcade_fresh_seed(void);

#endif
