#include "ui/title_screen.h"

#include "ui/panel.h"

#define ATTRACT_AFTER (20 * SECOND)
#define ATTRACT_TIME (20 * SECOND)
#define COMPANY_INTERVAL (2 * SECOND)
#define ASLEEP_AFTER (120 * SECOND)

enum { PREVIEW_BYTES_PER_SECOND = 2000 };

static void draw(const void *screen)
{
    title_picture_draw(screen);
}

static void show(struct title_screen *screen)
{
    nanos now = clock_now();
    if (now >= screen->company_until) {
        arcade_take_seat(screen->arcade);
        company_describe(screen->company, &screen->arcade->seats);
        screen->company_until = now + COMPANY_INTERVAL;
    }
    draw(screen);
    terminal_show(PREVIEW_BYTES_PER_SECOND);
}

static bool is_input(struct event event)
{
    return event.kind == EVENT_KEY || event.kind == EVENT_CLICK || event.kind == EVENT_QUIT;
}

/* Returns the event that ends it, or EVENT_NONE if nobody came. */
static struct event attract(const struct arcade *arcade, const struct game *game, nanos until)
{
    struct demo demo = {0};
    demo_start_anywhere(&demo, arcade, game);
    demo_set_pace(&demo, true);
    struct event event = {.kind = EVENT_NONE};
    for (nanos now; demo.match.now && !is_input(event) && (now = clock_now()) < until;) {
        scheduler_set_frame_rate(&demo.scheduler, arcade_frame_rate(terminal_look(), game));
        demo_run(&demo, now);
        match_draw(&demo.match, arcade_view(arcade), terminal_frame());
        frame_centred(terminal_frame(), game_note_row(game, terminal_frame()), PEN_CHOSEN,
                      "  PRESS A KEY  ");
        terminal_show(game->bytes_per_second);
        event = terminal_wait(scheduler_wake(&demo.scheduler));
    }
    match_free(&demo.match);
    return event;
}

/* The key that wakes the menu does nothing else, unless it is the one that quits. */
static struct event idle(struct title_screen *screen, nanos since)
{
    struct event event = {.kind = EVENT_NONE};
    nanos until = since + ATTRACT_AFTER + ATTRACT_TIME;
    for (int turn = 0; !is_input(event) && until <= since + ASLEEP_AFTER;
         turn++, until += ATTRACT_TIME)
        event = attract(screen->arcade, catalog_games[turn % GAME_COUNT], until);
    if (is_input(event))
        return arcade_action(screen->arcade, event) == ACTION_QUIT
                   ? event
                   : (struct event){.kind = EVENT_NONE};
    do {
        show(screen);
        event = panel_wait();
    } while (!is_input(event));
    return event;
}

static struct event await_input(struct title_screen *screen)
{
    nanos since = clock_now();
    for (nanos now = since; now < since + ATTRACT_AFTER; now = clock_now()) {
        demo_run(&screen->demo, now);
        show(screen);
        struct event event =
            terminal_wait(screen->demo.match.now ? scheduler_wake(&screen->demo.scheduler) : NEVER);
        if (is_input(event))
            return event;
    }
    return idle(screen, since);
}

enum action title_screen_choose(struct title_screen *screen)
{
    struct event event = await_input(screen);
    panel_set_backdrop((struct layer){draw, screen});
    int clicked = title_picture_item_at(screen, event.column, event.row);
    if (event.kind == EVENT_CLICK && clicked >= 0) {
        screen->chosen = clicked;
        return ACTION_FIRE;
    }
    enum action action = arcade_menu_action(screen->arcade, event);
    if (action == ACTION_UP || action == ACTION_DOWN) {
        do
            screen->chosen =
                (screen->chosen + (action == ACTION_UP ? screen->count - 1 : 1)) % screen->count;
        while (!screen->items[screen->chosen].label[0]);
    }
    return event.repeated && action >= ACTION_FIRE ? ACTION_NONE : action;
}

void title_screen_close(struct title_screen *screen)
{
    panel_drop_backdrop();
    match_free(&screen->demo.match);
}
