/* The watch screen: a recording or a script at the pace of play, with pause, speed and seeking. */
#include "store/recording_lock.h"
#include "ui/panel.h"
#include "ui/race_picture.h"
#include "ui/screens.h"
#include "ui/watch_state.h"

#define POLL_INTERVAL (100 * MILLISECOND)
#define BAR_TIME (3 * SECOND)
#define READ_AHEAD (SECOND * 3600 * 6)

enum {
    TICKS_PER_READ = 10000, /* a few milliseconds' work, so that keys are not kept waiting */
    SLOWEST = -3,           /* speeds are powers of two */
    FASTEST = 5,
};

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

static void read_to_end(struct watch *watch)
{
    timeline_read(watch->timeline, watch_position(watch) + watch_ticks_in(watch, READ_AHEAD) -
                                       watch->timeline->length);
}

static void take_over(struct watch *watch)
{
    watch->paused = true;
    if (!progress_finished(watch->timeline->shown.progress)) {
        play_taken_over(watch->arcade, watch->timeline, -1);
        return;
    }
    panel_set_backdrop((struct layer){watch_draw_game, watch});
    panel_tell("The game is over here. Go back a little, and take over there.");
    panel_drop_backdrop();
}

static void act_on_key(struct watch *watch, int key)
{
    if (key_fold(key) == 't') {
        take_over(watch);
    } else if (key == ',' || key == '.') {
        watch->paused = true;
        seek(watch, watch_position(watch) + (key == '.' ? 1 : -1));
    } else if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN) {
        seek(watch, watch_position(watch) +
                        watch_ticks_in(watch, key == KEYCODE_PAGE_UP ? -60 * SECOND : 60 * SECOND));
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
    else if (action == ACTION_FIRE && watch_is_over(watch))
        seek(watch, 0);
    else if (action == ACTION_FIRE)
        watch->paused = !watch->paused;
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        seek(watch, watch_position(watch) +
                        watch_ticks_in(watch, action == ACTION_LEFT ? -5 * SECOND : 5 * SECOND));
    else if (action == ACTION_UP || action == ACTION_DOWN)
        watch->speed = clamp_int(watch->speed + (action == ACTION_UP ? 1 : -1), SLOWEST, FASTEST);
    else if (action == ACTION_HELP)
        watch_show_keys(watch);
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
        if (!watch_is_complete(watch))
            seek(watch, timeline->length - watch_ticks_in(watch, SECOND));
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
    while (!watch->paused && !watch_is_over(watch) && scheduler_take(&watch->scheduler, now)) {
        any = true;
        if (watch_position(watch) < watch->timeline->length)
            seek(watch, watch_position(watch) + 1);
        else if (watch_is_complete(watch))
            watch->ticks_after_end++;
    }
    return any && (scheduler_take_frame(&watch->scheduler, now) || watch_is_over(watch));
}

static void after_the_end(struct watch *watch, nanos now)
{
    struct timeline *timeline = watch->timeline;
    timeline_next_game(timeline);
    if (watch_position(watch) < timeline->length ||
        (timeline->stopped == STEP_CONTROLS && watch_position(watch) == 0)) {
        watch->ticks_after_end = 0;
        set_pace(watch, now);
    }
    watch->left |=
        timeline->stopped > STEP_DONE || (watch->leaves_at_end && timeline->stopped == STEP_DONE);
}

static bool can_read_on(const struct watch *watch)
{
    return watch->timeline->stopped == STEP_CONTROLS &&
           watch->timeline->length - watch_position(watch) < watch_ticks_in(watch, READ_AHEAD);
}

static nanos wake_time(const struct watch *watch, nanos now)
{
    if (can_read_on(watch))
        return now;
    if (watch_is_over(watch) && !race_is_decided(&watch->race))
        return now + RACE_RESULT_INTERVAL;
    if (watch->paused || watch_is_over(watch))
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
        watch_show(watch, now);
    }
    while (!watch->left) {
        struct event event = terminal_wait(wake_time(watch, now));
        now = clock_now();
        bool reads = can_read_on(watch) ||
                     (watch->timeline->stopped == STEP_NOT_YET &&
                      (watch->race.count || watch_position(watch) + 1 >= watch->timeline->length));
        if (reads)
            read_more(watch);
        bool frame_due = !watch->joins_live && run_ticks(watch, now);
        if (event.kind == EVENT_KEY || event.kind == EVENT_QUIT)
            act(watch, event);
        if (watch_is_over(watch))
            after_the_end(watch, now);
        if (frame_due || (watch->race.count && watch_is_over(watch)) ||
            (event.kind != EVENT_NONE && event.kind != EVENT_POINTER))
            watch_show(watch, now);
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
    watch.was_live = is_being_played(timeline);
    watch.joins_live = !watch.paused && watch.was_live;
    const char *file = timeline->runner->problems.file;
    if (watch.was_live && file && arcade_take_seat(arcade) &&
        race_watch(&watch.race, &arcade->seats, arcade->home->data, file))
        runner_trust_to_grow(timeline->runner);
    enum step step = watch_until_left(&watch);
    race_close(&watch.race);
    return step;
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
