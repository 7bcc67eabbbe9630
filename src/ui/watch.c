/* The watch screen: a recording or a script at the pace of play, with pause, speed and seeking. */
#include "match/timeline.h"
#include "store/recording_lock.h"
#include "ui/budget.h"
#include "ui/panel.h"
#include "ui/screens.h"

#include <stdlib.h>

#define POLL_INTERVAL (100 * MILLISECOND)
#define BAR_TIME (3 * SECOND)
#define READ_AHEAD (SECOND * 3600 * 6)

enum {
    TICKS_PER_READ = 10000, /* a few milliseconds' work, so that keys are not kept waiting */
    SLOWEST = -3,           /* speeds are powers of two */
    FASTEST = 5,
};

struct watch {
    struct arcade *arcade;
    struct timeline *timeline;
    struct budget budget;
    struct scheduler scheduler;
    int speed;
    bool paused, leaves_at_end, left;
    bool joins_live; /* as soon as the end has been read */
    int ticks_after_end;
    nanos bar_until;
};

static int64_t position(const struct watch *watch)
{
    return watch->timeline->shown.progress->ticks;
}

static int64_t ticks_in(const struct watch *watch, nanos time)
{
    return time / setup_tick_period(&watch->timeline->shown.setup);
}

/* Whether the script has nothing more to give, now or later. */
static bool is_complete(const struct watch *watch)
{
    const struct timeline *timeline = watch->timeline;
    return timeline->stopped == STEP_NOT_YET
               ? !watch->leaves_at_end && progress_finished(timeline->runner->match.progress)
               : timeline->stopped >= STEP_END;
}

static bool is_over(const struct watch *watch)
{
    return watch->ticks_after_end > ticks_in(watch, ENDING_TIME);
}

static void set_pace(struct watch *watch, nanos now)
{
    const struct setup *setup = &watch->timeline->shown.setup;
    nanos period = (setup_tick_period(setup) << -SLOWEST) >> (watch->speed - SLOWEST);
    scheduler_start(&watch->scheduler, period, arcade_frame_rate(terminal_look(), setup->game),
                    now);
}

static void seek(struct watch *watch, int64_t tick)
{
    timeline_read(watch->timeline, tick - watch->timeline->length);
    timeline_seek(watch->timeline, tick);
    budget_note_tick(&watch->budget, &watch->timeline->shown);
    watch->ticks_after_end = 0;
}

static void draw_bar(const struct watch *watch, struct frame *frame)
{
    enum { TICK_COLUMN = 30, BAR_COLUMN = 44, HINT_COLUMNS = 12 };
    int bar_columns = frame->columns - BAR_COLUMN - HINT_COLUMNS;
    const struct timeline *timeline = watch->timeline;
    int row = game_note_row(timeline->shown.setup.game, terminal_frame());
    nanos period = setup_tick_period(&timeline->shown.setup);
    int now = (int)(position(watch) * period / SECOND);
    int length = (int)(timeline->length * period / SECOND);
    const char *doing = watch->paused                         ? "paused"
                        : is_over(watch)                      ? "end"
                        : position(watch) == timeline->length ? "waiting"
                                                              : "playing";
    frame_fill(frame, (struct area){0, row, frame->columns, 1}, ' ', PEN_TEXT);
    frame_printf(frame, 1, row, PEN_HEADING, "%-7s %s%d", doing, watch->speed < 0 ? "1/" : "x",
                 1 << abs(watch->speed));
    frame_printf(frame, 14, row, PEN_TEXT, "%3d:%02d / %d:%02d", now / 60, now % 60, length / 60,
                 length % 60);
    frame_printf(frame, TICK_COLUMN, row, PEN_TEXT, "tick %lld", (long long)position(watch));
    int done = timeline->length ? (int)(position(watch) * bar_columns / timeline->length) : 0;
    frame_fill(frame, (struct area){BAR_COLUMN, row, bar_columns, 1}, L'─', ink(GREY));
    frame_fill(frame, (struct area){BAR_COLUMN, row, done, 1}, L'■', PEN_RULE);
    int column = frame_text(frame, BAR_COLUMN + bar_columns + 2, row, PEN_KEY,
                            watch->arcade->key_labels[ACTION_HELP]);
    frame_text(frame, column + 1, row, PEN_TEXT, "keys");
}

static void draw_game(const void *context)
{
    const struct watch *watch = context;
    const struct match *shown = &watch->timeline->shown;
    struct view view = arcade_view(watch->arcade);
    view.ticks_after_end = progress_finished(shown->progress) ? watch->ticks_after_end : 0;
    match_draw(shown, view, terminal_frame());
    if (watch->arcade->shows_budget)
        budget_draw(&watch->budget, shown, view.calm, terminal_frame());
}

static void show(const struct watch *watch, nanos now)
{
    draw_game(watch);
    if (now < watch->bar_until ||
        (!watch->arcade->shows_budget && (watch->paused || is_over(watch))))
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

static void show_keys(const struct watch *watch)
{
    panel_set_backdrop((struct layer){draw_game, watch});
    panel_await_key((struct layer){draw_keys, NULL});
    panel_drop_backdrop();
}

static void read_to_end(struct watch *watch)
{
    timeline_read(watch->timeline,
                  position(watch) + ticks_in(watch, READ_AHEAD) - watch->timeline->length);
}

static void take_over(struct watch *watch)
{
    watch->paused = true;
    if (!progress_finished(watch->timeline->shown.progress)) {
        play_taken_over(watch->arcade, watch->timeline, -1);
        return;
    }
    panel_set_backdrop((struct layer){draw_game, watch});
    panel_tell("The game is over here. Go back a little, and take over there.");
    panel_drop_backdrop();
}

static void act_on_key(struct watch *watch, int key)
{
    if (key_fold(key) == 't') {
        take_over(watch);
    } else if (key == ',' || key == '.') {
        watch->paused = true;
        seek(watch, position(watch) + (key == '.' ? 1 : -1));
    } else if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN) {
        seek(watch, position(watch) +
                        ticks_in(watch, key == KEYCODE_PAGE_UP ? -60 * SECOND : 60 * SECOND));
    } else if (key == KEYCODE_HOME || key == '0') {
        seek(watch, 0);
    } else if (key == KEYCODE_END || (key >= '1' && key <= '9')) {
        read_to_end(watch);
        seek(watch, watch->timeline->length * (key == KEYCODE_END ? 10 : key - '0') / 10);
    }
}

static void act(struct watch *watch, struct event event)
{
    int key = arcade_key(watch->arcade, event);
    bool seeks =
        key >= '0' && key <= '9' && config_action(&watch->arcade->config, key) == ACTION_NONE;
    enum action action = seeks ? ACTION_NONE : arcade_menu_action(watch->arcade, event);
    if (action == ACTION_QUIT)
        watch->left = true;
    else if (action == ACTION_FIRE && is_over(watch))
        seek(watch, 0);
    else if (action == ACTION_FIRE)
        watch->paused = !watch->paused;
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        seek(watch,
             position(watch) + ticks_in(watch, action == ACTION_LEFT ? -5 * SECOND : 5 * SECOND));
    else if (action == ACTION_UP || action == ACTION_DOWN)
        watch->speed = clamp_int(watch->speed + (action == ACTION_UP ? 1 : -1), SLOWEST, FASTEST);
    else if (action == ACTION_HELP)
        show_keys(watch);
    else if (action == ACTION_NONE)
        act_on_key(watch, key);
    arcade_toggle_displays(watch->arcade, action);
    bool toggled = action == ACTION_BUDGET || action == ACTION_OVERLAY;
    watch->bar_until = toggled ? 0 : clock_now() + BAR_TIME;
    set_pace(watch, clock_now());
}

static void read_more(struct watch *watch)
{
    struct timeline *timeline = watch->timeline;
    timeline_read(timeline, TICKS_PER_READ);
    if (watch->joins_live && timeline->stopped != STEP_CONTROLS && timeline->shown.now) {
        watch->joins_live = false;
        if (!is_complete(watch))
            seek(watch, timeline->length - ticks_in(watch, SECOND));
    }
}

/* Returns whether a frame is due. */
static bool run_ticks(struct watch *watch, nanos now)
{
    if (scheduler_stalled(&watch->scheduler, now))
        set_pace(watch, now);
    scheduler_set_frame_rate(&watch->scheduler,
                             arcade_frame_rate(terminal_look(), watch->timeline->shown.setup.game));
    bool any = false;
    while (!watch->paused && !is_over(watch) && scheduler_take(&watch->scheduler, now)) {
        any = true;
        if (position(watch) < watch->timeline->length)
            seek(watch, position(watch) + 1);
        else if (is_complete(watch))
            watch->ticks_after_end++;
    }
    return any && (scheduler_take_frame(&watch->scheduler, now) || is_over(watch));
}

static void after_the_end(struct watch *watch, nanos now)
{
    struct timeline *timeline = watch->timeline;
    timeline_next_game(timeline);
    if (position(watch) < timeline->length ||
        (timeline->stopped == STEP_CONTROLS && position(watch) == 0)) {
        watch->ticks_after_end = 0;
        set_pace(watch, now);
    }
    watch->left |=
        timeline->stopped > STEP_DONE || (watch->leaves_at_end && timeline->stopped == STEP_DONE);
}

static bool can_read_on(const struct watch *watch)
{
    return watch->timeline->stopped == STEP_CONTROLS &&
           watch->timeline->length - position(watch) < ticks_in(watch, READ_AHEAD);
}

static nanos wake_time(const struct watch *watch, nanos now)
{
    if (can_read_on(watch))
        return now;
    if (watch->paused || is_over(watch))
        return watch->leaves_at_end && watch->timeline->stopped == STEP_NOT_YET
                   ? now + POLL_INTERVAL
                   : NEVER;
    return scheduler_wake(&watch->scheduler);
}

static void await_first_game(struct watch *watch)
{
    for (read_more(watch); !watch->left && !watch->timeline->shown.now; read_more(watch)) {
        frame_clear(terminal_frame());
        frame_centred(terminal_frame(), terminal_frame()->rows / 2, PEN_TEXT,
                      "Waiting for a game to begin");
        terminal_show(STILL_BYTES_PER_SECOND);
        watch->left = watch->timeline->stopped > STEP_NOT_YET ||
                      arcade_menu_action(watch->arcade,
                                         terminal_wait(clock_now() + POLL_INTERVAL)) == ACTION_QUIT;
    }
}

static enum step watch_until_left(struct watch *watch)
{
    runner_never_wait(watch->timeline->runner);
    await_first_game(watch);
    nanos now = clock_now();
    if (!watch->left) {
        set_pace(watch, now);
        watch->bar_until = watch->leaves_at_end ? 0 : now + BAR_TIME;
        show(watch, now);
    }
    while (!watch->left) {
        struct event event = terminal_wait(wake_time(watch, now));
        now = clock_now();
        bool reads = can_read_on(watch) || (watch->timeline->stopped == STEP_NOT_YET &&
                                            position(watch) + 1 >= watch->timeline->length);
        if (reads)
            read_more(watch);
        bool frame_due = !watch->joins_live && run_ticks(watch, now);
        if (event.kind == EVENT_KEY || event.kind == EVENT_QUIT)
            act(watch, event);
        if (is_over(watch))
            after_the_end(watch, now);
        if (frame_due || (event.kind != EVENT_NONE && event.kind != EVENT_POINTER))
            show(watch, now);
    }
    return watch->timeline->stopped > STEP_DONE ? watch->timeline->stopped : STEP_DONE;
}

static bool is_being_played(const struct timeline *timeline)
{
    return recording_lock_use(runner_fd(timeline->runner)) != RECORDING_LEFT;
}

bool watch_from_tick(struct timeline *timeline, const char *tick, struct problems *problems)
{
    if (is_being_played(timeline))
        runner_never_wait(timeline->runner);
    return timeline_seek_typed(timeline, tick, problems);
}

enum step watch_file(struct arcade *arcade, struct timeline *timeline)
{
    struct watch watch = {.arcade = arcade, .timeline = timeline, .paused = timeline->shown.now};
    watch.joins_live = !watch.paused && is_being_played(timeline);
    return watch_until_left(&watch);
}

enum step watch_script(struct arcade *arcade, struct timeline *timeline)
{
    return watch_until_left(
        &(struct watch){.arcade = arcade, .timeline = timeline, .leaves_at_end = true});
}

void watch_path(struct arcade *arcade, const char *path)
{
    struct choices choices = arcade_choices(arcade, NULL);
    struct timeline timeline = {.runner = runner_open(path, &choices)};
    timeline.runner->problems.file = files_base_name(path);
    if (watch_file(arcade, &timeline) != STEP_DONE)
        panel_tell(timeline.runner->problems.first);
    timeline_close(&timeline);
}
