/* The play screen: its modes, and what each event does in them. */
#include "ui/panel.h"
#include "ui/play_state.h"
#include "ui/race_picture.h"

#define UNATTENDED (60 * SECOND)

static const char suspended[] = "The program was suspended.";
static const char unfocused[] = "The window lost the focus.";

static struct control_run next_controls(struct play *play, nanos when)
{
    struct controls keys = keyboard_tick(&play->keyboard, play->match.progress, when);
    if (play_is_race(play) && !play->match.progress->ticks) /* they are all off together */
        keys.held |= HELD_FIRE;
    return (struct control_run){1, keys, play->request.autopilot && keys.held != HELD_RETRY};
}

static void pause_game(struct play *play, const char *why)
{
    if (play->mode != PLAY_RUNNING && play->mode != PLAY_COUNTING)
        return;
    play->mode = PLAY_PAUSED;
    play->why_paused = why;
    play->resumes_itself = false;
    journal_pause(&play->journal, &play->match);
    keyboard_reset(&play->keyboard, play->match.setup.rules);
}

static bool awaits_fire(const struct play *play)
{
    return play->match.progress->status == STATUS_READY && !play->request.autopilot;
}

/* A game that is waiting for its serve has nothing to lose, so it only lets go of the keys. */
static void interrupt(struct play *play, const char *why, nanos now)
{
    if (play->mode != PLAY_RUNNING || !awaits_fire(play)) {
        pause_game(play, why);
        return;
    }
    keyboard_reset(&play->keyboard, play->match.setup.rules);
    play->scheduler.next_tick = now;
}

static void stall(struct play *play, const char *why, nanos now)
{
    bool was_paused = play->mode == PLAY_PAUSED;
    interrupt(play, why, now);
    if (!was_paused) /* a pilot does not mind being surprised */
        play->resumes_itself = play->request.autopilot;
}

static void go_on(struct play *play, nanos now)
{
    if (!terminal_is_visible() || !journal_continue(&play->journal, &play->match))
        return;
    if (progress_finished(play->match.progress)) { /* it was cut off before it was filed */
        play_run(play, now);
        play_finish(play);
    } else if (awaits_fire(play)) {
        play_run(play, now);
    } else {
        play->mode = PLAY_COUNTING;
        play->count = COUNT_FROM;
        play->next_count = now + COUNT_TIME;
    }
}

static void leave(struct play *play)
{
    play_put_away(play);
    if (play->mode != PLAY_RESULT)
        journal_sync(&play->journal);
    play->mode = PLAY_LEAVING;
}

/* One tick of the pilot's moves the whole game to the AUTO table. */
static void switch_pilot(struct play *play)
{
    const struct match *match = &play->match;
    if (!play->request.autopilot && play->journal.begun && match_is_ranked(match) &&
        !match->now->piloted) {
        pause_game(play, NULL);
        if (!panel_confirm("Hand over? The game will go in the AUTO table."))
            return;
    }
    play->request.autopilot = !play->request.autopilot;
    keyboard_reset(&play->keyboard, match->setup.rules);
    if (play->mode == PLAY_PAUSED && journal_continue(&play->journal, match))
        play_run(play, clock_now());
}

static void act_after_race(struct play *play, enum action action, int key)
{
    const struct racer *leader = play_race_to_watch(play);
    if (play_is_unsaved(play))
        return;
    play->after.wants_another = action == ACTION_RETRY;
    if (key_fold(key) == KEY_WATCH && leader && action != ACTION_RETRY)
        play->after.to_watch = race_recording_of(&play->race, leader);
    if (play->after.wants_another || play->after.to_watch)
        leave(play);
    else if (key == KEYCODE_ENTER && play_can_sign(play))
        play_sign(play);
}

static void act_while_still(struct play *play, enum action action, int key, nanos now)
{
    bool paused = play->mode == PLAY_PAUSED;
    if (paused && (action == ACTION_FIRE || action == ACTION_PAUSE || key == KEYCODE_ENTER))
        go_on(play, now);
    else if (play_is_race(play) && paused) /* the rest would walk out of the race */
        return;
    else if (play_is_race(play))
        act_after_race(play, action, key);
    else if (paused && action == ACTION_SKIP)
        play_skip(play, now);
    else if (action == ACTION_RETRY)
        play_retry(play);
    else if (action == ACTION_RELOAD)
        play_reload(play);
    else if (key == KEYCODE_ENTER && play_can_sign(play))
        play_sign(play);
    else if (key_fold(key) == KEY_BESIDE_BEST && play_offers(play, KEY_BESIDE_BEST))
        play_beside_best(play);
    else if (key_fold(key) == KEY_GO_ON && play_offers(play, KEY_GO_ON))
        play_from_last_level(play);
}

static void act(struct play *play, struct event event, nanos now)
{
    enum action action = arcade_play_action(play->arcade, play->match.setup.rules, event);
    int key = arcade_key(play->arcade, event);
    bool is_live = play->mode == PLAY_RUNNING || play->mode == PLAY_COUNTING;
    if (!terminal_is_visible() && action != ACTION_QUIT)
        return;
    if (is_live && action <= ACTION_FIRE) {
        keyboard_press(&play->keyboard, 1U << action, event, now);
    } else if (event.repeated) {
        return;
    } else if (action == ACTION_QUIT ||
               (action == ACTION_PAUSE && play->mode == PLAY_RESULT && key != 'p')) {
        leave(play);
    } else if (action == ACTION_HELP) {
        pause_game(play, NULL);
        play_put_away(play);
        help_show(play->arcade, play->match.setup.game, play->match.setup.rules);
    } else if (is_live && action == ACTION_AUTO) {
        switch_pilot(play);
    } else if (is_live && action == ACTION_PAUSE) {
        pause_game(play, NULL);
    } else if (is_live && action == ACTION_RETRY && play->match.setup.rules->is_practice) {
        keyboard_press(&play->keyboard, HELD_RETRY, event, now);
    } else if (play->mode == PLAY_PAUSED || play->mode == PLAY_RESULT) {
        act_while_still(play, action, key, now);
    }
    arcade_toggle_displays(play->arcade, action);
}

static void handle(struct play *play, struct event event, nanos now)
{
    switch (event.kind) {
    case EVENT_QUIT:
        leave(play);
        return;
    case EVENT_SUSPENDING:
        interrupt(play, suspended, now);
        play_put_away(play);
        return;
    case EVENT_FOCUS_LOST:
        interrupt(play, unfocused, now);
        return;
    case EVENT_FOCUS_GAINED:
        play->resumes_itself |= play->request.autopilot && play->why_paused == unfocused;
        return;
    case EVENT_RESIZED:
        interrupt(play, "The window was resized.", now);
        return;
    case EVENT_LINK_STALLED:
        stall(play, "The link stalled.", now);
        return;
    case EVENT_KEY:
        act(play, event, now);
        break;
    case EVENT_CLICK:
        if (!terminal_is_visible())
            return;
        if (play->mode == PLAY_PAUSED)
            go_on(play, now);
        /* fall through */
    case EVENT_RELEASE:
    case EVENT_POINTER:
        keyboard_notice(&play->keyboard, event, terminal_frame(), now);
        break;
    default:
        return;
    }
    play->last_input = now;
    if (event.kind != EVENT_POINTER && !event.repeated)
        scheduler_hurry(&play->scheduler);
}

/* Returns whether a frame is due. */
static bool run_ticks(struct play *play, nanos now)
{
    struct scheduler *ticks = &play->scheduler;
    bool any = false;
    while ((play->mode == PLAY_RUNNING || play->mode == PLAY_ENDING) &&
           scheduler_take(ticks, now)) {
        any = true;
        if (play->mode == PLAY_RUNNING)
            play_tick(play, next_controls(play, ticks->next_tick - ticks->period));
        else if (++play->ticks_after_end * ticks->period > ENDING_TIME)
            play_file_result(play);
    }
    return any && scheduler_take_frame(&play->scheduler, now);
}

/* A still screen goes on trying for as long as the disk refuses. */
static void save_when_due(struct play *play, nanos now)
{
    if (now < play->next_flush)
        return;
    if (play->mode == PLAY_RUNNING)
        journal_flush(&play->journal, &play->match);
    else if ((play->mode == PLAY_PAUSED || play->mode == PLAY_RESULT) && play_is_unsaved(play))
        play_put_away(play);
    play->next_flush = now + FLUSH_INTERVAL;
}

/* Pauses before any tick that the player could not have seen. */
static void watch_for_trouble(struct play *play, enum event_kind event, nanos now)
{
    if (event == EVENT_CONTINUED)
        interrupt(play, suspended, now);
    else if (play->mode != PLAY_RUNNING)
        return;
    else if (scheduler_stalled(&play->scheduler, now))
        stall(play, "The game was held up.", now);
    else if (!play->request.autopilot && now - play->last_input > UNATTENDED)
        pause_game(play, "Nobody seems to be playing.");
}

static void advance_mode(struct play *play, nanos now)
{
    if (play->mode == PLAY_PAUSED && play->resumes_itself)
        go_on(play, now);
    else if (!terminal_is_visible() && !awaits_fire(play))
        pause_game(play, NULL);
    if (play->mode == PLAY_COUNTING && now >= play->next_count) {
        bool is_start = play_is_race(play) && !play->match.progress->ticks;
        play->next_count = is_start ? play->next_count + SECOND : now + COUNT_TIME;
        if (--play->count == 0)
            play_run(play, now);
    }
}

static bool blanks_frame(struct event event)
{
    return event.kind == EVENT_RESIZED || event.kind == EVENT_REDRAW ||
           event.kind == EVENT_CONTINUED;
}

static nanos wake_time(const struct play *play, nanos now)
{
    if (play->mode == PLAY_RUNNING || play->mode == PLAY_ENDING)
        return scheduler_wake(&play->scheduler);
    if (play->mode == PLAY_COUNTING)
        return play->next_count;
    if (play->mode == PLAY_RESULT && !race_is_decided(&play->race))
        return now + RACE_RESULT_INTERVAL;
    if (play_is_celebrating(play, now))
        return now + FIREWORKS_FRAME_TIME;
    return play_is_unsaved(play) ? play->next_flush : NEVER;
}

static void say_farewell(struct play *play)
{
    struct arcade *arcade = play->arcade;
    char trouble[TROUBLE_SIZE];
    arcade->farewell[0] = '\0';
    if (play_has_trouble(play, trouble))
        snprintf(arcade->farewell, sizeof arcade->farewell, "%lld points. %s.",
                 (long long)play->match.progress->score, trouble);
}

void play_until_left(struct play *play)
{
    if (home_is_guest(play->arcade->home))
        arcade_take_seat(play->arcade);
    if (play->request.autopilot) /* so that the ready screen is not sent for nothing */
        run_ticks(play, clock_now());
    panel_set_backdrop((struct layer){play_draw_game, play});
    play_show(play);
    for (nanos now = clock_now(); play->mode != PLAY_LEAVING;) {
        struct event event = terminal_wait(wake_time(play, now));
        now = clock_now();
        enum play_mode was = play->mode;
        watch_for_trouble(play, event.kind, now);
        play_race_read(play, now);
        bool frame_due = run_ticks(play, now);
        save_when_due(play, now);
        if (play_is_race(play))
            play_race_publish(play, now);
        handle(play, event, now);
        advance_mode(play, now);
        if (play->journal.taken && play->mode != PLAY_LEAVING) {
            panel_tell("This game has been resumed somewhere else.");
            play->mode = PLAY_LEAVING;
        }
        if (play->mode != PLAY_LEAVING &&
            (frame_due || blanks_frame(event) || play->mode != was || play->mode != PLAY_RUNNING))
            play_show(play);
    }
    panel_drop_backdrop();
    say_farewell(play);
    journal_close(&play->journal);
    match_free(&play->match);
    if (play->own_ghost.timeline.runner)
        rival_close(&play->own_ghost);
}
