/* The settings screen. */
#include "ui/guest_name.h"
#include "ui/list.h"
#include "ui/screens.h"

enum { NAME_ROW = PREFERENCE_COUNT, FIRST_KEY_ROW, ROW_COUNT = FIRST_KEY_ROW + ACTION_COUNT };
enum { LABEL_COLUMNS = 20 };

static void write_row(const void *context, int index, struct text *row)
{
    static const char *const labels[PREFERENCE_COUNT][2] = {
        [PREFER_PICTURE] = {"Picture", "economy is 80x24, in few bytes"},
        [PREFER_GLYPHS] = {"Characters", "try blocks or ascii if it looks broken"},
        [PREFER_COLOUR] = {"Colour", ""},
        [PREFER_THEME] = {"Background", "your terminal's own"},
        [PREFER_FLASH] = {"Flashing", ""},
        [PREFER_KEY_RELEASES] = {"Key releases", "used where the terminal has them"}};
    const struct config *config = context;
    if (index < NAME_ROW) {
        list_add_column(row, labels[index][0], LABEL_COLUMNS);
        text_addf(row, "%-12s%s", preference_infos[index].values[config->preferences[index]],
                  labels[index][1]);
    } else if (index == NAME_ROW) {
        list_add_column(row, "Name", LABEL_COLUMNS);
        text_add(row, config->player);
    } else {
        text_add(row, "Key: ");
        list_add_column(row, help_action_labels[index - FIRST_KEY_ROW],
                        LABEL_COLUMNS - (int)strlen("Key: "));
        config_write_keys(config, (enum action)(index - FIRST_KEY_ROW), row);
    }
}

struct binding {
    enum action action;
    int key;
};

static void bind_key(struct config *config, const void *context, struct problems *problems)
{
    const struct binding *binding = context;
    if (!config_bind(config, binding->action, binding->key))
        problem(problems, 0,
                "That is the only key for something else. Give that another key first.");
}

static void restore_keys(struct config *config, const void *context, struct problems *problems)
{
    (void)context;
    (void)problems;
    config_restore_keys(config);
}

/* The file may have changed since it was read, so the same edit is made to it afresh. */
static void change_keys(struct arcade *arcade, config_edit *edit, const void *context)
{
    struct problems problems = {0};
    edit(&arcade->config, context, &problems);
    struct config saved = arcade->config;
    if (!problems.errors &&
        config_change(&saved, arcade->home->config_file, edit, context, &problems))
        memcpy(arcade->config.keys, saved.keys, sizeof saved.keys);
    else
        panel_tell(problems.first);
    arcade_name_keys(arcade);
}

static void draw_prompt(const void *label)
{
    int row = panel_centred(44, 3, NULL).row + 1;
    frame_centred(terminal_frame(), row, PEN_TEXT, "Press the key for: %s", (const char *)label);
}

static void rebind(struct arcade *arcade, enum action action)
{
    struct event event;
    char name[KEY_NAME_SIZE];
    do
        event = panel_await_key((struct layer){draw_prompt, help_action_labels[action]});
    while (event.kind != EVENT_QUIT && !key_label(event.key, name));
    if (event.kind == EVENT_QUIT || (event.key == KEYCODE_ESCAPE && action != ACTION_PAUSE))
        return;
    change_keys(arcade, bind_key, &(struct binding){action, event.key});
}

static void change(struct arcade *arcade, int row, enum action action)
{
    struct config *config = &arcade->config;
    struct config before = *config;
    if (action == ACTION_RETRY) {
        change_keys(arcade, restore_keys, NULL);
    } else if (row < NAME_ROW &&
               (action == ACTION_LEFT || action == ACTION_RIGHT || action == ACTION_FIRE)) {
        int count = preference_infos[row].count;
        config->preferences[row] =
            (config->preferences[row] + (action == ACTION_LEFT ? count - 1 : 1)) % count;
        terminal_prefer(config->preferences);
        arcade_save_config(arcade, &before);
    } else if (action != ACTION_FIRE) {
        return;
    } else if (row > NAME_ROW) {
        rebind(arcade, (enum action)(row - FIRST_KEY_ROW));
    } else if (home_is_guest(arcade->home)) {
        guest_name_change(arcade);
    } else {
        panel_ask_name("YOUR NAME", "It goes on your scores.", config->player);
        arcade_save_config(arcade, &before);
    }
}

void settings_screen(struct arcade *arcade)
{
    struct list list = {.title = "SETTINGS",
                        .hints =
                            (struct hint[]){{"Enter", "change"},
                                            {arcade->key_labels[ACTION_RETRY], "standard keys"},
                                            {"Esc", "back"},
                                            {0}},
                        .count = ROW_COUNT,
                        .write_row = write_row,
                        .context = &arcade->config};
    for (enum action action; (action = list_choose(&list, arcade)) != ACTION_QUIT;)
        change(arcade, list.chosen, action);
}
