/* Draws the watch screen: the game, its bar, and word of the players. */
#include "store/recording_lock.h"
#include "ui/panel.h"
#include "ui/race_picture.h"
#include "ui/watch_state.h"

#include <stdlib.h>

static void draw_bar(const struct watch *watch, struct frame *frame)
{
    enum { TICK_COLUMN = 30, BAR_COLUMN = 44, HINT_COLUMNS = 12 };
    int bar_columns = frame->columns - BAR_COLUMN - HINT_COLUMNS;
    const struct timeline *timeline = watch->timeline;
    int row = game_note_row(timeline->shown.setup.game, terminal_frame());
    nanos period = setup_tick_period(&timeline->shown.setup);
    int now = (int)(watch_position(watch) * period / SECOND);
    int length = (int)(timeline->length * period / SECOND);
    const char *doing = watch->paused                               ? "paused"
                        : watch_is_over(watch)                      ? "end"
                        : watch_position(watch) == timeline->length ? "waiting"
                                                                    : "playing";
    frame_fill(frame, (struct area){0, row, frame->columns, 1}, ' ', PEN_TEXT);
    frame_printf(frame, 1, row, PEN_HEADING, "%-7s %s%d", doing, watch->speed < 0 ? "1/" : "x",
                 1 << abs(watch->speed));
    frame_printf(frame, 14, row, PEN_TEXT, "%3d:%02d / %d:%02d", now / 60, now % 60, length / 60,
                 length % 60);
    frame_printf(frame, TICK_COLUMN, row, PEN_TEXT, "tick %lld", (long long)watch_position(watch));
    int done = timeline->length ? (int)(watch_position(watch) * bar_columns / timeline->length) : 0;
    frame_fill(frame, (struct area){BAR_COLUMN, row, bar_columns, 1}, L'─', ink(GREY));
    frame_fill(frame, (struct area){BAR_COLUMN, row, done, 1}, L'■', PEN_RULE);
    int column = frame_text(frame, BAR_COLUMN + bar_columns + 2, row, PEN_KEY,
                            watch->arcade->key_labels[ACTION_HELP]);
    frame_text(frame, column + 1, row, PEN_TEXT, "keys");
}

void watch_draw_game(const void *context)
{
    const struct watch *watch = context;
    const struct match *shown = &watch->timeline->shown;
    struct view view = arcade_view(watch->arcade);
    view.ticks_after_end = progress_finished(shown->progress) ? watch->ticks_after_end : 0;
    struct ghost ghosts[GHOSTS_LIMIT];
    view.ghosts = ghosts;
    view.ghost_count = race_ghosts(&watch->race, ghosts);
    match_draw(shown, view, terminal_frame());
    if (watch->arcade->shows_budget)
        budget_draw(&watch->budget, shown, view.calm, terminal_frame());
}

/* Why a live game has stopped moving, or NULL. */
static const char *absence(const struct watch *watch)
{
    const struct timeline *timeline = watch->timeline;
    if (!watch->was_live || watch_position(watch) < timeline->length || watch_is_complete(watch))
        return NULL;
    enum recording_use use = recording_lock_use(runner_fd(timeline->runner));
    if (use == RECORDING_LEFT)
        return "has left";
    return use == RECORDING_PAUSED && timeline->shown.progress->status != STATUS_READY
               ? "has paused"
               : NULL;
}

void watch_show(struct watch *watch, nanos now)
{
    const struct setup *setup = &watch->timeline->runner->match.setup;
    int note_row = game_note_row(watch->timeline->shown.setup.game, terminal_frame());
    const char *absent = absence(watch);
    race_read(&watch->race, now);
    race_show_past(&watch->race, watch->timeline->length - watch_position(watch));
    watch_draw_game(watch);
    race_draw_news(&watch->race, note_row, now);
    if (watch->race.count && watch_is_over(watch))
        race_draw_result(&watch->race, 0);
    if (absent)
        frame_centred(terminal_frame(), note_row, PEN_CHOSEN, "  %s %s  ",
                      setup->player[0] ? setup->player : "The player", absent);
    else if (now < watch->bar_until ||
             (!watch->arcade->shows_budget && (watch->paused || watch_is_over(watch))))
        draw_bar(watch, terminal_frame());
    terminal_show(watch->timeline->shown.setup.game->bytes_per_second);
}

static void draw_keys(const void *context)
{
    (void)context;
    static const struct hint keys[] = {{"Space", "pause, or go on"},
                                       {"Left Right", "5 seconds back or on"},
                                       {"PgUp PgDn", "a minute back or on"},
                                       {"Home End 0-9", "the start, the end, or tenths"},
                                       {", .", "one tick back or on"},
                                       {"Up Down", "faster or slower"},
                                       {"b v", "2600 budget, scan overlay"},
                                       {"t", "take over, and play from here"},
                                       {"q", "leave"}};
    struct area inside = panel_headed(50, COUNT_OF(keys) + 4, "WATCHING");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        frame_text(terminal_frame(), inside.column + 2, inside.row + 1 + i, PEN_KEY, keys[i].key);
        frame_text(terminal_frame(), inside.column + 17, inside.row + 1 + i, PEN_TEXT,
                   keys[i].does);
    }
    panel_hint_any_key(inside.row + inside.rows - 2);
}

void watch_show_keys(const struct watch *watch)
{
    panel_set_backdrop((struct layer){watch_draw_game, watch});
    panel_await_key((struct layer){draw_keys, NULL});
    panel_drop_backdrop();
}
