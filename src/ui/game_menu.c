/* A game's own menu. */
#include "format/daily.h"
#include "format/loader.h"
#include "format/packs.h"
#include "store/clears.h"
#include "store/scores.h"
#include "ui/list.h"
#include "ui/screens.h"
#include "ui/title_screen.h"

#include <stdarg.h>

/* Those up to RACE start a game. Not all are always on offer. */
enum item {
    PLAY,
    CONTINUE,
    SLOWLY,
    DAILY,
    ENDLESS,
    RACE,
    GAP,
    PACK,
    LEVEL,
    RULES,
    SPEED,
    HELP,
    BACK
};

static const char *const speeds[] = {"100", "125", "150", "50", "75"};
static const char slow_speed[] = "75";
static const char endless_pack[] = "endless";

struct game_menu {
    struct title_screen screen;
    enum item items[TITLE_SCREEN_ROWS];
    enum item previewed;
    struct choices choices;
    struct setup setup; /* of the choices; its pack is NULL if that has a fault */
    struct clears clears;
    struct names packs;
    int pack, level, rules, speed; /* all from 0 */
    char level_typed[16], next_level_typed[16];
    char abouts[TITLE_SCREEN_ROWS][STANDARD_COLUMNS];
};

static int count_of_rules(const struct game *game)
{
    int count = 1;
    while (game->rules[count])
        count++;
    return count;
}

static int level_count(const struct game_menu *menu)
{
    return menu->setup.pack ? menu->setup.pack->count : 0;
}

static struct choices choices_for(const struct game_menu *menu, enum item item)
{
    struct choices choices = menu->choices;
    if (item == DAILY || item == ENDLESS) {
        choices.typed[CHOICE_LEVEL] = choices.typed[CHOICE_RULES] = NULL;
        choices.typed[CHOICE_LEVELS] = endless_pack;
    }
    if (item == DAILY) {
        choices.day = daily_day_at(time(NULL));
        choices.typed[CHOICE_SPEED] = NULL;
    } else if (item == CONTINUE) {
        choices.typed[CHOICE_LEVEL] = menu->next_level_typed;
    } else if (item == SLOWLY) {
        choices.typed[CHOICE_SPEED] = slow_speed;
    }
    return choices;
}

static void add_item(struct game_menu *menu, enum item item, const char *about, const char *format,
                     ...) PRINTF_LIKE(4);

static void add_item(struct game_menu *menu, enum item item, const char *about, const char *format,
                     ...)
{
    int row = menu->screen.count++;
    struct title_screen_item *entry = &menu->screen.items[row];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(entry->label, sizeof entry->label, format, arguments);
    va_end(arguments);
    snprintf(menu->abouts[row], sizeof menu->abouts[row], "%s", about);
    entry->about = menu->abouts[row];
    menu->items[row] = item;
}

/* It is left out if its pack has nothing for this game. */
static void add_contest(struct game_menu *menu, enum item item, const char *about,
                        const char *label)
{
    struct choices choices = choices_for(menu, item);
    struct setup setup;
    if (!loader_make_setup(&setup, &choices, &(struct problems){0}))
        return;
    struct standing standing = scores_standing(menu->screen.arcade->home, &setup, false);
    char text[STANDARD_COLUMNS];
    snprintf(text, sizeof text, "%s Your best is %lld.", about, (long long)standing.own_best);
    add_item(menu, item, standing.has_own ? text : about, "%s", label);
    pack_release(setup.pack);
}

static void add_continue(struct game_menu *menu)
{
    int cleared = 0;
    int furthest = 0;
    for (int level = 1; level <= level_count(menu); level++) {
        if (clears_has(&menu->clears, &menu->setup, level)) {
            cleared++;
            furthest = level;
        }
    }
    int next = min_int(furthest + 1, level_count(menu));
    char about[STANDARD_COLUMNS];
    snprintf(menu->next_level_typed, sizeof menu->next_level_typed, "%d", next);
    snprintf(about, sizeof about, "You have cleared %d of the %d levels.", cleared,
             level_count(menu));
    if (next > 1)
        add_item(menu, CONTINUE, about, "Continue at level %d", next);
}

static void add_level(struct game_menu *menu)
{
    int level = menu->level + 1;
    bool cleared = level <= level_count(menu) && clears_has(&menu->clears, &menu->setup, level);
    int64_t best = cleared ? clears_best(&menu->clears, &menu->setup, level) : -1;
    char about[STANDARD_COLUMNS] = "Left and Right change the level. Enter lists them all.";
    if (best >= 0)
        snprintf(about, sizeof about, "Cleared, with %lld points at best. Enter lists the levels.",
                 (long long)best);
    add_item(menu, LEVEL, about, "Level  %s of %d%s", menu->level_typed,
             max_int(level_count(menu), 1), cleared ? " ★" : "");
}

static void list_items(struct game_menu *menu)
{
    const struct game *game = menu->choices.game;
    const struct rules *rules = game->rules[menu->rules];
    enum item chosen = menu->items[menu->screen.chosen];
    menu->screen.count = 0;
    add_item(menu, PLAY, game->summary, "Play %s", game->title);
    add_continue(menu);
    add_item(menu, SLOWLY, "A gentler pace to learn at. Its cleared levels count too.",
             "Play slowly");
    add_contest(menu, DAILY, "A short game, the same for everybody today.", "Daily game");
    add_contest(menu, ENDLESS, "It narrows and speeds up for ever.", "Endless cave");
    add_item(menu, RACE, "Wait for others who are here, and race on the choices below.",
             "Race others");
    add_item(menu, GAP, "", "%s", "");
    add_item(menu, PACK, "Left and Right change the pack. Enter lists them all.", "Pack   %s",
             rules->is_practice ? "-" : menu->choices.typed[CHOICE_LEVELS]);
    add_level(menu);
    add_item(menu, RULES,
             count_of_rules(game) > 1 ? "The full game, or the rules of its source."
                                      : "This game has one set of rules.",
             "Rules  %s", rules->name);
    add_item(menu, SPEED, "Each speed has its own score tables.", "Speed  %s%%",
             speeds[menu->speed]);
    add_item(menu, GAP, "", "%s", "");
    add_item(menu, HELP, "The rules and the keys.", "How to play");
    add_item(menu, BACK, "To the other games.", "Back");
    menu->screen.chosen = 0;
    for (int row = 0; row < menu->screen.count; row++)
        if (menu->items[row] == chosen)
            menu->screen.chosen = row;
}

static void apply(struct game_menu *menu)
{
    const char **typed = menu->choices.typed;
    const struct rules *rules = menu->choices.game->rules[menu->rules];
    snprintf(menu->level_typed, sizeof menu->level_typed, "%d",
             rules->is_practice ? 1 : menu->level + 1);
    typed[CHOICE_LEVELS] = menu->packs.items[menu->pack];
    typed[CHOICE_LEVEL] = menu->level_typed;
    typed[CHOICE_RULES] = rules->name;
    typed[CHOICE_SPEED] = speeds[menu->speed];
    pack_release(menu->setup.pack);
    loader_make_setup(&menu->setup, &menu->choices, &(struct problems){0});
    list_items(menu);
    menu->previewed = GAP;
}

static void preview(struct game_menu *menu)
{
    enum item item = menu->items[menu->screen.chosen];
    struct choices choices = choices_for(menu, item);
    item = item < GAP ? item : PLAY;
    if (item != menu->previewed)
        demo_start(&menu->screen.demo, &choices);
    menu->previewed = item;
}

static const struct list_column level_columns[] = {{"Level", 5, true},    {"", 1, false},
                                                   {"Title", 28, false},  {"Your best", 9, true},
                                                   {"Author", 23, false}, {0}};

static void write_level(const void *context, int index, struct text *row)
{
    const struct game_menu *menu = context;
    const struct level *level = &menu->setup.pack->levels[index];
    int64_t best = clears_best(&menu->clears, &menu->setup, index + 1);
    text_addf(row, "%d\t%s\t%s\t", index + 1,
              clears_has(&menu->clears, &menu->setup, index + 1) ? "★" : "", level->title);
    if (best >= 0)
        text_add_int(row, best);
    text_addf(row, "\t%s", level->author);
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
    enum item item = menu->items[menu->screen.chosen];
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
                                               .count = level_count(menu),
                                               .chosen = menu->level,
                                               .write_row = write_level,
                                               .context = menu});
    else if (item == LEVEL)
        menu->level = stepped(menu->level, level_count(menu), action);
    else if (item == RULES)
        menu->rules = stepped(menu->rules, count_of_rules(menu->choices.game), action);
    else
        menu->speed = stepped(menu->speed, COUNT_OF(speeds), action);
    if (menu->pack != pack_before)
        menu->level = 0;
    apply(menu);
}

static void take_stock(struct game_menu *menu)
{
    clears_free(&menu->clears);
    clears_load(&menu->clears, menu->screen.arcade->home);
    apply(menu);
}

static void play(struct game_menu *menu, enum item item)
{
    struct choices choices = choices_for(menu, item);
    struct setup setup;
    struct problems problems = {0};
    if (!loader_make_setup(&setup, &choices, &problems))
        panel_tell(problems.first);
    else if (item == RACE)
        race_room(menu->screen.arcade, &setup, &choices, false);
    else
        play_new(menu->screen.arcade, &setup,
                 (struct play_request){.choices = &choices, .record_fd = -1});
    pack_release(setup.pack);
    take_stock(menu);
}

void game_menu(struct arcade *arcade, const struct game *game)
{
    struct game_menu menu = {.screen = {.arcade = arcade, .leaving = "back"},
                             .choices = arcade_choices(arcade, game)};
    packs_list(&menu.packs, &menu.choices);
    take_stock(&menu);
    for (;;) {
        preview(&menu);
        enum action action = title_screen_choose(&menu.screen);
        enum item item = menu.items[menu.screen.chosen];
        if (action == ACTION_QUIT || (action == ACTION_FIRE && item == BACK))
            break;
        if (action == ACTION_HELP || (action == ACTION_FIRE && item == HELP))
            help_show(arcade, game, game->rules[menu.rules]);
        else if (action == ACTION_FIRE && item < GAP)
            play(&menu, item);
        else if (item >= PACK && item <= SPEED &&
                 (action == ACTION_FIRE || action == ACTION_LEFT || action == ACTION_RIGHT))
            change(&menu, action);
    }
    title_screen_close(&menu.screen);
    pack_release(menu.setup.pack);
    clears_free(&menu.clears);
    names_free(&menu.packs);
}
