#include "ui/arcade.h"

#include "ui/panel.h"

#include <unistd.h>

void arcade_name_keys(struct arcade *arcade)
{
    char(*labels)[KEY_NAME_SIZE] = arcade->key_labels;
    for (int action = 0; action < ACTION_COUNT; action++)
        key_label(arcade->config.keys[action][0], labels[action]);
    arcade->key_names = (struct key_names){.left = labels[ACTION_LEFT],
                                           .right = labels[ACTION_RIGHT],
                                           .up = labels[ACTION_UP],
                                           .down = labels[ACTION_DOWN],
                                           .fire = labels[ACTION_FIRE],
                                           .autopilot = labels[ACTION_AUTO],
                                           .pause = labels[ACTION_PAUSE],
                                           .overlay = labels[ACTION_OVERLAY],
                                           .help = labels[ACTION_HELP],
                                           .quit = labels[ACTION_QUIT]};
}

bool arcade_take_seat(struct arcade *arcade)
{
    struct seats *seats = &arcade->seats;
    bool is_renamed = strcmp(seats->own.name, arcade->config.player) != 0;
    memcpy(seats->own.name, arcade->config.player, sizeof seats->own.name);
    return seats->is_seated && is_renamed ? seats_publish(seats)
                                          : seats_take(seats, arcade->home->data);
}

void arcade_save_config(struct arcade *arcade, const struct config *before)
{
    struct problems problems = {0};
    if (!config_save(&arcade->config, before, arcade->home->config_file, &problems))
        panel_tell(problems.first);
}

int arcade_key(const struct arcade *arcade, struct event event)
{
    bool is_bound = config_action(&arcade->config, event.key) != ACTION_NONE;
    return event.place && !is_bound ? event.place : event.key;
}

/* Most terminals send the same for the keypad as for the row of digits. */
static enum action keypad_action(int key)
{
    static const char digits[] = {
        [ACTION_LEFT] = '4', [ACTION_RIGHT] = '6', [ACTION_UP] = '8', [ACTION_DOWN] = '2'};
    for (enum action action = ACTION_LEFT; action <= ACTION_DOWN; action++)
        if (digits[action] == key)
            return action;
    return ACTION_NONE;
}

enum action arcade_action(const struct arcade *arcade, struct event event)
{
    if (event.kind != EVENT_KEY)
        return ACTION_NONE;
    enum action action = config_action(&arcade->config, arcade_key(arcade, event));
    return action == ACTION_NONE ? keypad_action(event.key) : action;
}

enum action arcade_play_action(const struct arcade *arcade, const struct rules *rules,
                               struct event event)
{
    enum action action = arcade_action(arcade, event);
    if (action == ACTION_NONE && key_fold(arcade_key(arcade, event)) == 'p')
        return rules && rules->is_practice ? ACTION_RIGHT : ACTION_PAUSE;
    return action;
}

enum action arcade_menu_action(const struct arcade *arcade, struct event event)
{
    if (event.kind == EVENT_QUIT)
        return ACTION_QUIT;
    switch (event.kind == EVENT_KEY || event.kind == EVENT_WHEEL ? event.key : KEYCODE_NONE) {
    case KEYCODE_LEFT:
        return ACTION_LEFT;
    case KEYCODE_RIGHT:
        return ACTION_RIGHT;
    case KEYCODE_UP:
        return ACTION_UP;
    case KEYCODE_DOWN:
        return ACTION_DOWN;
    case KEYCODE_ENTER:
        return ACTION_FIRE;
    case KEYCODE_ESCAPE:
        return ACTION_QUIT;
    default:
        return arcade_action(arcade, event);
    }
}

void arcade_toggle_displays(struct arcade *arcade, enum action action)
{
    arcade->shows_budget ^= action == ACTION_BUDGET;
    arcade->shows_overlay ^= action == ACTION_OVERLAY;
}

struct view arcade_view(const struct arcade *arcade)
{
    const struct look *look = terminal_look();
    return (struct view){.glyphs = look->glyphs,
                         .colour = look->colour,
                         .smooth = look->smooth,
                         .lavish = look->lavish,
                         .lean = look->lean,
                         .calm = look->calm,
                         .overlay = arcade->shows_overlay};
}

int arcade_frame_rate(const struct look *look, const struct game *game)
{
    enum { SCREEN_FRAMES_PER_SECOND = 60 };
    return look->smooth ? SCREEN_FRAMES_PER_SECOND : game->frames_per_second;
}

struct choices arcade_choices(const struct arcade *arcade, const struct game *game)
{
    return (struct choices){
        .game = game, .data_folder = arcade->home->data, .names_only = home_is_guest(arcade->home)};
}

/* Short enough to read out to a friend. */
int64_t arcade_fresh_seed(void)
{
    return (int64_t)(rng_scramble((uint64_t)clock_now() ^ (uint64_t)getpid() << 40) % 1000000000);
}
