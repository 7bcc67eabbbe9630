#include "ui/settings_screen.h"

#include "ui/help.h"
#include "ui/list.h"

enum { NAME_ROW = PREFERENCE_COUNT, FIRST_KEY_ROW, ROW_COUNT = FIRST_KEY_ROW + ACTION_COUNT };
enum { LABEL_COLUMNS = 20 };

static void write_row(const void *context, int index, struct text *row)
{
    static const char *const labels[PREFERENCE_COUNT][2] = {
        [PREFER_GLYPHS] = {"Characters", "try blocks or ascii if it looks broken"},
        [PREFER_COLOUR] = {"Colour", ""},
        [PREFER_THEME] = {"Background", "your terminal's own"},
        [PREFER_FLASH] = {"Flashing", ""},
        [PREFER_KEY_RELEASES] = {"Key releases", "used where the terminal has them"}};
    const struct settings *settings = context;
    if (index < NAME_ROW) {
        list_add_column(row, labels[index][0], LABEL_COLUMNS);
        text_addf(row, "%-12s%s", preference_infos[index].values[settings->preferences[index]],
                  labels[index][1]);
    } else if (index == NAME_ROW) {
        list_add_column(row, "Name", LABEL_COLUMNS);
        text_add(row, settings->player);
    } else {
        text_add(row, "Key: ");
        list_add_column(row, help_action_labels[index - FIRST_KEY_ROW],
                        LABEL_COLUMNS - (int)strlen("Key: "));
        settings_write_keys(settings, (enum action)(index - FIRST_KEY_ROW), row);
    }
}

static void rebind(struct settings *settings, enum action action)
{
    int row = panel_centred(44, 3, NULL).row + 1;
    frame_centred(terminal_frame(), row, PEN_TEXT, "Press the key for: %s",
                  help_action_labels[action]);
    struct event event;
    char name[KEY_NAME_SIZE];
    do
        event = panel_wait();
    while (event.kind != EVENT_QUIT &&
           (event.kind != EVENT_KEY || event.repeated || !key_name(event.key, name)));
    if (event.kind == EVENT_QUIT || (event.key == KEYCODE_ESCAPE && action != ACTION_PAUSE))
        return;
    if (!settings_bind(settings, action, event.key))
        panel_tell("That is the only key for something else. Give that another key first.");
}

/* All at once, since one action may have taken another's keys. */
static void restore_keys(struct settings *settings)
{
    struct settings standard;
    settings_standard(&standard);
    memcpy(settings->keys, standard.keys, sizeof settings->keys);
}

static void change(struct arcade *arcade, int row, enum action action)
{
    struct settings *settings = &arcade->settings;
    if (action == ACTION_RETRY) {
        restore_keys(settings);
    } else if (row < NAME_ROW &&
               (action == ACTION_LEFT || action == ACTION_RIGHT || action == ACTION_FIRE)) {
        int count = preference_infos[row].count;
        settings->preferences[row] =
            (settings->preferences[row] + (action == ACTION_LEFT ? count - 1 : 1)) % count;
    } else if (action != ACTION_FIRE) {
        return;
    } else if (row > NAME_ROW) {
        rebind(settings, (enum action)(row - FIRST_KEY_ROW));
    } else if (home_is_guest(arcade->home)) {
        panel_tell("A guest picks a name once.");
    } else {
        panel_ask_name("YOUR NAME", "It goes on your scores.", settings->player);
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
                        .context = &arcade->settings};
    for (enum action action; (action = list_choose(&list, arcade)) != ACTION_QUIT;) {
        struct settings before = arcade->settings;
        change(arcade, list.chosen, action);
        terminal_prefer(arcade->settings.preferences);
        arcade_name_keys(arcade);
        arcade_save_settings(arcade, &before);
    }
}
