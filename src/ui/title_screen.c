#include "ui/title_screen.h"

#include "framebuffer/thumbnail.h"
#include "ui/lettering.h"
#include "ui/panel.h"

#define ATTRACT_AFTER (20 * SECOND)
#define ATTRACT_TIME (20 * SECOND)
#define ASLEEP_AFTER (120 * SECOND)

enum {
    LOGO_ROW = 1,
    FIRST_ROW = 8,
    FIRST_COLUMN = 4,
    PREVIEW_COLUMN = 34,
    PREVIEW_BYTES_PER_SECOND = 2000
};

static void draw_items(const struct title_screen *screen, struct frame *frame)
{
    for (int i = 0; i < screen->count; i++) {
        bool chosen = i == screen->chosen;
        struct pen pen = chosen ? PEN_CHOSEN : PEN_TEXT;
        frame_fill(frame, (struct area){FIRST_COLUMN, FIRST_ROW + i, TITLE_SCREEN_COLUMNS + 1, 1},
                   ' ', pen);
        frame_put(frame, FIRST_COLUMN + 1, FIRST_ROW + i, chosen ? L'▶' : ' ', pen);
        frame_clipped(frame, FIRST_COLUMN + 3, FIRST_ROW + i, TITLE_SCREEN_COLUMNS - 2, pen,
                      screen->items[i].label);
    }
}

static void draw_preview(const struct title_screen *screen, struct frame *frame)
{
    struct frame full;
    frame_fit(&full, STANDARD_COLUMNS, STANDARD_ROWS);
    struct view view = arcade_view(screen->arcade);
    view.glyphs = GLYPHS_UNICODE; /* it is reduced after it has been shrunk */
    view.overlay = false;
    view.calm = true;
    match_draw(&screen->demo.match, view, &full);
    thumbnail_draw(frame, PREVIEW_COLUMN, FIRST_ROW, &full);
}

static void show(const struct title_screen *screen)
{
    struct frame *frame = terminal_frame();
    const struct demo *demo = &screen->demo;
    const struct level *level = demo->match.now ? demo->match.progress->level : NULL;
    frame_clear(frame);
    lettering_logo(frame, LOGO_ROW);
    draw_items(screen, frame);
    panel_draw((struct area){PREVIEW_COLUMN, FIRST_ROW, THUMBNAIL_COLUMNS, THUMBNAIL_ROWS},
               level && level->title[0] ? level->title : NULL);
    if (demo->match.now)
        draw_preview(screen, frame);
    else
        frame_text(frame, PREVIEW_COLUMN + 2, FIRST_ROW + 5, PEN_ALERT,
                   "This pack has a fault. Play says why.");
    frame_centred(frame, STANDARD_ROWS - 3, PEN_HEADING, "%s", screen->items[screen->chosen].about);
    panel_hints(STANDARD_ROWS - 1,
                (struct hint[]){{"↑↓", "move"},
                                {"Enter", "choose"},
                                {screen->arcade->key_labels[ACTION_QUIT], screen->leaving},
                                {0}});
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
    int clicked = event.row - FIRST_ROW;
    if (event.kind == EVENT_CLICK && clicked >= 0 && clicked < screen->count &&
        event.column < PREVIEW_COLUMN && screen->items[clicked].label[0]) {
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
