/* The help screen. */
#include "ui/panel.h"
#include "ui/screens.h"

static const char *const arcade_help[] = {
    "Every game is recorded as you play. If you leave one,",
    "or your link drops, Resume takes it up again.",
    "",
    "Any score can be watched or raced from its table. Games",
    "that a pilot helped with have tables of their own.",
    "",
    "Move the mouse, and it steers. Press a direction, and",
    "the keys do. 'man overscan' tells the rest.",
    NULL,
};

const char *const help_action_labels[ACTION_COUNT] = {
    "left",         "right",       "up",          "down",       "fire, start",
    "AUTO pilot",   "pause",       "start again", "skip level", "reload pack",
    "scan overlay", "2600 budget", "help",        "leave"};

static void draw_keys(const struct arcade *arcade, const struct rules *rules, struct area area)
{
    enum { LABEL_COLUMNS = 14 };
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        int column = area.column + (int)action / area.rows * area.columns / 2;
        int row = area.row + (int)action % area.rows;
        struct text keys = {0};
        config_write_keys(&arcade->config, action, &keys);
        if (config_action(&arcade->config, 'p') != action &&
            arcade_play_action(arcade, rules, (struct event){.kind = EVENT_KEY, .key = 'p'}) ==
                action)
            text_add(&keys, " p");
        frame_text(terminal_frame(), column, row, PEN_TEXT, help_action_labels[action]);
        frame_clipped(terminal_frame(), column + LABEL_COLUMNS, row,
                      area.columns / 2 - LABEL_COLUMNS - 1, PEN_KEY, text_string(&keys));
        text_free(&keys);
    }
}

struct help {
    const struct arcade *arcade;
    const char *title;
    const struct rules *rules;
};

static void draw(const void *context)
{
    enum { COLUMNS = 56, KEY_ROWS = ACTION_COUNT / 2 };
    const struct help *help = context;
    const char *const *lines = help->rules ? help->rules->help : arcade_help;
    int count = 0;
    while (lines[count])
        count++;
    frame_clear(terminal_frame());
    int rows = count + KEY_ROWS + 3;
    int margin = rows + 4 <= terminal_frame()->rows; /* long help gives it up in a short window */
    struct area inside = panel_headed(COLUMNS + 4, rows + 2 * margin, help->title);
    int row = inside.row + margin;
    for (int i = 0; i < count; i++)
        frame_text(terminal_frame(), inside.column + 2, row + i, PEN_TEXT, lines[i]);
    draw_keys(help->arcade, help->rules,
              (struct area){inside.column + 2, row + count + 1, COLUMNS + 2, KEY_ROWS});
    panel_hint_any_key(row + rows - 1);
}

void help_show(const struct arcade *arcade, const struct game *game, const struct rules *rules)
{
    struct help help = {arcade, game ? game->title : "overscan", rules};
    panel_await_key((struct layer){draw, &help});
}
