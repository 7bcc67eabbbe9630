/* The main menu. */
#include "ui/screens.h"
#include "ui/title_screen.h"

static void show_help(struct arcade *arcade)
{
    help_show(arcade, NULL, NULL);
}

/* What follows the games. */
static const struct {
    struct title_screen_item item;
    void (*open)(struct arcade *arcade);
} others[] = {
    {{"", NULL}, NULL},
    {{"Race", "Play live against up to three others who are here."}, race_list},
    {{"Resume", "Go on with the last game that you left."}, browse_resume},
    {{"Scores", "The tables. Every score can be watched, or raced."}, browse_scores},
    {{"Replays", "All the games that you have played."}, browse_replays},
    {{"Watch live", "Look over the shoulder of whoever is playing now."}, browse_live},
    {{"", NULL}, NULL},
    {{"Settings", "Characters, colour, flashing, your name and the keys."}, settings_screen},
    {{"Help", "How the arcade works."}, show_help},
    {{"Quit", "Back to the shell."}, NULL},
};

_Static_assert(GAME_COUNT + COUNT_OF(others) <= TITLE_SCREEN_ROWS,
               "the menu must fit on the screen");

static void preview_chosen_game(struct title_screen *screen)
{
    int chosen = screen->chosen;
    if (chosen < GAME_COUNT && screen->demo.match.setup.game != catalog_games[chosen])
        demo_start_anywhere(&screen->demo, screen->arcade, catalog_games[chosen]);
}

void menu_run(struct arcade *arcade)
{
    struct title_screen screen = {.arcade = arcade, .leaving = "quit"};
    for (int i = 0; i < GAME_COUNT; i++) {
        struct title_screen_item *item = &screen.items[screen.count++];
        snprintf(item->label, sizeof item->label, "%s", catalog_games[i]->title);
        item->about = catalog_games[i]->summary;
    }
    for (int i = 0; i < COUNT_OF(others); i++)
        screen.items[screen.count++] = others[i].item;

    for (;;) {
        preview_chosen_game(&screen);
        enum action action = title_screen_choose(&screen);
        int other = screen.chosen - GAME_COUNT;
        if (action == ACTION_QUIT || (action == ACTION_FIRE && other >= 0 && !others[other].open))
            break;
        if (action == ACTION_HELP)
            show_help(arcade);
        else if (action == ACTION_FIRE && other >= 0)
            others[other].open(arcade);
        else if (action == ACTION_FIRE)
            game_menu(arcade, catalog_games[screen.chosen]);
    }
    title_screen_close(&screen);
}
