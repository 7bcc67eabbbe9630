/* A game's own menu. */
#include "format/loader.h"
#include "format/packs.h"
#include "ui/list.h"
#include "ui/screens.h"
#include "ui/title_screen.h"

enum { PLAY, PACK = 2, LEVEL, RULES, SPEED, HELP = 7, BACK, ITEM_COUNT };

static const char *const speeds[] = {"100", "125", "150", "50", "75"};

struct game_menu {
    struct title_screen screen;
    struct choices choices;
    struct names packs;
    int pack, level, rules, speed; /* all from 0 */
    char level_typed[16];
};

static int count_of_rules(const struct game *game)
{
    int count = 1;
    while (game->rules[count])
        count++;
    return count;
}

static const struct pack *previewed_pack(const struct game_menu *menu)
{
    static const struct pack none;
    const struct match *match = &menu->screen.demo.match;
    return match->now ? match->setup.pack : &none;
}

static void set_item(struct game_menu *menu, int item, const char *name, const char *value,
                     const char *about)
{
    struct title_screen_item *entry = &menu->screen.items[item];
    snprintf(entry->label, sizeof entry->label, "%-7s%s", name, value);
    entry->about = about;
}

static void apply(struct game_menu *menu)
{
    const struct game *game = menu->choices.game;
    const char **typed = menu->choices.typed;
    const struct rules *rules = game->rules[menu->rules];
    snprintf(menu->level_typed, sizeof menu->level_typed, "%d",
             rules->is_practice ? 1 : menu->level + 1);
    typed[CHOICE_LEVELS] = menu->packs.items[menu->pack];
    typed[CHOICE_LEVEL] = menu->level_typed;
    typed[CHOICE_RULES] = rules->name;
    typed[CHOICE_SPEED] = speeds[menu->speed];
    demo_start(&menu->screen.demo, &menu->choices);

    char value[32];
    menu->screen.items[PLAY].about = game->summary;
    snprintf(menu->screen.items[PLAY].label, sizeof menu->screen.items[PLAY].label, "Play %s",
             game->title);
    set_item(menu, PACK, "Pack", rules->is_practice ? "-" : typed[CHOICE_LEVELS],
             "Left and Right change the pack. Enter lists them all.");
    snprintf(value, sizeof value, "%s of %d", menu->level_typed,
             max_int(previewed_pack(menu)->count, 1));
    set_item(menu, LEVEL, "Level", value, "Left and Right change the level. Enter lists them all.");
    set_item(menu, RULES, "Rules", rules->name,
             count_of_rules(game) > 1 ? "The full game, or the rules of its source."
                                      : "This game has one set of rules.");
    snprintf(value, sizeof value, "%s%%", speeds[menu->speed]);
    set_item(menu, SPEED, "Speed", value, "Each speed has its own score tables.");
    set_item(menu, HELP, "How to play", "", "The rules and the keys.");
    set_item(menu, BACK, "Back", "", "To the other games.");
}

static const struct list_column level_columns[] = {
    {"Level", 5, true}, {"Title", 35, false}, {"Author", 30, false}, {0}};

static void write_level(const void *context, int index, struct text *row)
{
    const struct level *level = &((const struct pack *)context)->levels[index];
    text_addf(row, "%d\t%s\t%s", index + 1, level->title, level->author);
}

static int pick(const struct game_menu *menu, struct list list)
{
    int before = list.chosen;
    list.if_empty = "There are none.";
    list.hints = (struct hint[]){{"Enter", "choose"}, {"Esc", "back"}, {0}};
    enum action action;
    do
        action = list_choose(&list, menu->screen.arcade);
    while (action != ACTION_FIRE && action != ACTION_QUIT);
    panel_drop_backdrop();
    return action == ACTION_FIRE ? list.chosen : before;
}

static int stepped(int index, int count, enum action action)
{
    return count ? (index + (action == ACTION_LEFT ? count - 1 : 1)) % count : 0;
}

static void change(struct game_menu *menu, enum action action)
{
    const struct pack *pack = previewed_pack(menu);
    int item = menu->screen.chosen;
    int pack_before = menu->pack;
    if (item == PACK && action == ACTION_FIRE)
        menu->pack = pick(menu, (struct list){.title = "PACKS",
                                              .count = menu->packs.count,
                                              .chosen = menu->pack,
                                              .write_row = list_write_name,
                                              .context = &menu->packs});
    else if (item == PACK)
        menu->pack = stepped(menu->pack, menu->packs.count, action);
    else if (item == LEVEL && action == ACTION_FIRE)
        menu->level = pick(menu, (struct list){.title = "LEVELS",
                                               .columns = level_columns,
                                               .count = pack->count,
                                               .chosen = menu->level,
                                               .write_row = write_level,
                                               .context = pack});
    else if (item == LEVEL)
        menu->level = stepped(menu->level, pack->count, action);
    else if (item == RULES)
        menu->rules = stepped(menu->rules, count_of_rules(menu->choices.game), action);
    else
        menu->speed = stepped(menu->speed, COUNT_OF(speeds), action);
    if (menu->pack != pack_before)
        menu->level = 0;
    apply(menu);
}

static void play(struct game_menu *menu)
{
    struct setup setup;
    struct problems problems = {0};
    if (loader_make_setup(&setup, &menu->choices, &problems))
        play_new(menu->screen.arcade, &setup, (struct play_request){&menu->choices, false, -1});
    else
        panel_tell(problems.first);
    pack_release(setup.pack);
}

void game_menu(struct arcade *arcade, const struct game *game)
{
    struct game_menu menu = {.screen = {.arcade = arcade, .count = ITEM_COUNT, .leaving = "back"},
                             .choices = arcade_choices(arcade, game)};
    packs_list(&menu.packs, &menu.choices);
    apply(&menu);
    for (;;) {
        enum action action = title_screen_choose(&menu.screen);
        int item = menu.screen.chosen;
        if (action == ACTION_QUIT || (action == ACTION_FIRE && item == BACK))
            break;
        if (action == ACTION_HELP || (action == ACTION_FIRE && item == HELP))
            help_show(arcade, game, game->rules[menu.rules]);
        else if (action == ACTION_FIRE && item == PLAY)
            play(&menu);
        else if (item >= PACK && item <= SPEED &&
                 (action == ACTION_FIRE || action == ACTION_LEFT || action == ACTION_RIGHT))
            change(&menu, action);
    }
    title_screen_close(&menu.screen);
    names_free(&menu.packs);
}
