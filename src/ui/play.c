#include "ui/play_state.h"

#include "format/packs.h"
#include "store/filing.h"
#include "store/scores.h"
#include "ui/help.h"
#include "ui/panel.h"

/* With the ticks since the last frame, a kill loses well under a second. */
#define FLUSH_INTERVAL (750 * MILLISECOND)
#define UNATTENDED (60 * SECOND)

static const char suspended[] = "The program was suspended.";
static const char unfocused[] = "The window lost the focus.";

static void run(struct play *play, nanos now)
{
    const struct setup *setup = &play->match.setup;
    play->mode = PLAY_RUNNING;
    play->next_flush = now + FLUSH_INTERVAL;
    play->last_input = now;
    pace_start(&play->pace, setup_tick_period(setup), setup->game->frames_per_second, now);
}

static void finish(struct play *play)
{
    journal_sign(&play->journal, &play->match, play->arcade->config.player);
    play->mode = PLAY_ENDING;
}

/* It waits for the disk, so it comes after the last effects have run. */
static void file_result(struct play *play)
{
    struct problems problems = {0};
    play->place = filing_enter_score(&play->journal, &play->match, &problems);
    play->fails_to_replay = problems.errors;
    play->mode = PLAY_RESULT;
}

static bool has_unsaved_play(const struct play *play)
{
    return play->journal.error && !play->journal.is_hopeless;
}

/* Brings the disk up to date, as the game may not be played on. */
static void put_away(struct play *play)
{
    if (play->mode == PLAY_ENDING || (play->mode == PLAY_RESULT && has_unsaved_play(play)))
        file_result(play);
    else if (play->mode != PLAY_RESULT)
        journal_pause(&play->journal, &play->match);
}

static void play_tick(struct play *play, struct control_run one)
{
    match_play(&play->match, one);
    journal_tick(&play->journal, &play->match);
    budget_note_tick(&play->budget, &play->match);
    if (progress_finished(play->match.progress))
        finish(play);
}

static struct control_run next_controls(struct play *play, nanos when)
{
    const struct match *match = &play->match;
    struct controls keys = keyboard_tick(&play->keyboard, when);
    if (keys.held & HELD_RETRY)
        return (struct control_run){1, {.held = HELD_RETRY}, false};
    if (play->request.autopilot)
        return (struct control_run){.ticks = 1, .by_pilot = true};
    if (match->setup.rules->assist_keys)
        keys = match->setup.rules->assist_keys(match->progress, keys, match->now->applied,
                                               play->keyboard.creep);
    return (struct control_run){1, keys, false};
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
    play->pace.ticks.next_tick = now;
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
        run(play, now);
        finish(play);
    } else if (awaits_fire(play)) {
        run(play, now);
    } else {
        play->mode = PLAY_COUNTING;
        play->count = COUNT_FROM;
        play->next_count = now + COUNT_TIME;
    }
}

static void begin(struct play *play, struct setup *setup)
{
    if (!setup->seed_is_chosen)
        setup->seed = arcade_fresh_seed();
    setup->piloted = false;
    memcpy(setup->player, play->arcade->config.player, sizeof setup->player);
    match_start(&play->match, setup);
    journal_start(&play->journal, play->arcade->home, &play->match, play->request.record_fd);
    keyboard_reset(&play->keyboard, setup->rules);
    play->best_score = scores_best(play->arcade->home, &play->match, play->request.autopilot);
    play->budget = (struct budget){0};
    play->ticks_after_end = play->place = 0;
    play->fails_to_replay = false;
    run(play, clock_now());
}

/* Nothing is lost with a game that has not begun, or that is over and saved. */
static bool may_drop(const struct play *play, const char *question)
{
    bool is_over = progress_finished(play->match.progress);
    return !play->journal.begun || (is_over && !has_unsaved_play(play)) || panel_confirm(question);
}

/* The game that is given up stays among the replays, but `resume` should not offer it. */
static void end_game(struct play *play)
{
    if (!progress_finished(play->match.progress))
        filing_give_up(&play->journal, &play->match);
    else if (play->mode == PLAY_PAUSED || has_unsaved_play(play))
        file_result(play);
    journal_close(&play->journal);
}

static void retry(struct play *play)
{
    if (!may_drop(play, "Give this game up, and start again?"))
        return;
    end_game(play);
    struct setup setup = play->match.setup;
    play->match.setup.pack = (struct pack){0};
    match_free(&play->match);
    begin(play, &setup);
}

static void reload(struct play *play)
{
    struct setup setup;
    struct problems problems = {0};
    if (!play->request.choices || !may_drop(play, "Give this game up, and reload its pack?"))
        return;
    struct choices choices = *play->request.choices;
    choices.typed[CHOICE_LEVEL] = NULL;
    if (!packs_make_setup(&setup, &choices, &problems)) {
        panel_tell(problems.first);
        return;
    }
    setup.first_level = clamp_int(setup.pack.count, 1, play->match.progress->level_number);
    end_game(play);
    match_free(&play->match);
    begin(play, &setup);
}

static void skip(struct play *play, nanos now)
{
    if (play->match.setup.rules->is_practice || progress_finished(play->match.progress) ||
        !may_drop(play, "Skip this level? The game will not be ranked.") ||
        !journal_continue(&play->journal, &play->match))
        return;
    run(play, now);
    play_tick(play, (struct control_run){1, {.held = HELD_SKIP}, false});
}

static void sign(struct play *play)
{
    struct config *config = &play->arcade->config;
    struct config before = *config;
    if (!panel_ask_name("YOUR NAME", "It goes on this score, and on your later ones.",
                        config->player))
        return;
    journal_sign(&play->journal, &play->match, config->player);
    file_result(play);
    arcade_save_config(play->arcade, &before);
}

static void leave(struct play *play)
{
    put_away(play);
    if (play->mode != PLAY_RESULT)
        journal_sync(&play->journal);
    play->mode = PLAY_LEAVING;
}

static void act_while_still(struct play *play, enum action action, int key, nanos now)
{
    bool paused = play->mode == PLAY_PAUSED;
    if (paused && (action == ACTION_FIRE || action == ACTION_PAUSE || key == KEYCODE_ENTER))
        go_on(play, now);
    else if (paused && action == ACTION_SKIP)
        skip(play, now);
    else if (action == ACTION_RETRY)
        retry(play);
    else if (action == ACTION_RELOAD)
        reload(play);
    else if (key == KEYCODE_ENTER && play_can_sign(play))
        sign(play);
}

static void act(struct play *play, struct event event, nanos now)
{
    enum action action = arcade_action(play->arcade, event);
    bool is_live = play->mode == PLAY_RUNNING || play->mode == PLAY_COUNTING;
    if (!terminal_is_visible() && action != ACTION_QUIT)
        return;
    if (is_live && action <= ACTION_FIRE) {
        keyboard_press(&play->keyboard, 1U << action, event, now);
    } else if (event.repeated) {
        return;
    } else if (action == ACTION_QUIT || (action == ACTION_PAUSE && play->mode == PLAY_RESULT)) {
        leave(play);
    } else if (action == ACTION_HELP) {
        pause_game(play, NULL);
        put_away(play);
        help_show(play->arcade, play->match.setup.game, play->match.setup.rules);
    } else if (is_live && action == ACTION_PAUSE) {
        pause_game(play, NULL);
    } else if (is_live && action == ACTION_RETRY && play->match.setup.rules->is_practice) {
        keyboard_press(&play->keyboard, HELD_RETRY, event, now);
    } else if (play->mode == PLAY_PAUSED || play->mode == PLAY_RESULT) {
        act_while_still(play, action, event.key, now);
    }
    play->request.autopilot ^= action == ACTION_AUTO && is_live;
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
        put_away(play);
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
        keyboard_notice(&play->keyboard, event);
        break;
    default:
        return;
    }
    play->last_input = now;
    if (event.kind != EVENT_POINTER && !event.repeated)
        pace_hurry(&play->pace);
}

/* Returns whether a frame is due. */
static bool run_ticks(struct play *play, nanos now)
{
    struct scheduler *ticks = &play->pace.ticks;
    bool any = false;
    while ((play->mode == PLAY_RUNNING || play->mode == PLAY_ENDING) &&
           scheduler_take(ticks, now)) {
        any = true;
        if (play->mode == PLAY_RUNNING)
            play_tick(play, next_controls(play, ticks->next_tick - ticks->period));
        else if (++play->ticks_after_end * ticks->period > ENDING_TIME)
            file_result(play);
    }
    return any && pace_take_frame(&play->pace, now);
}

/* A still screen goes on trying for as long as the disk refuses. */
static void save_when_due(struct play *play, nanos now)
{
    if (now < play->next_flush)
        return;
    if (play->mode == PLAY_RUNNING)
        journal_flush(&play->journal, &play->match);
    else if ((play->mode == PLAY_PAUSED || play->mode == PLAY_RESULT) && has_unsaved_play(play))
        put_away(play);
    play->next_flush = now + FLUSH_INTERVAL;
}

/* Pauses before any tick that the player could not have seen. */
static void watch_for_trouble(struct play *play, enum event_kind event, nanos now)
{
    if (event == EVENT_CONTINUED)
        interrupt(play, suspended, now);
    else if (play->mode != PLAY_RUNNING)
        return;
    else if (scheduler_stalled(&play->pace.ticks, now))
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
        play->next_count = now + COUNT_TIME;
        if (--play->count == 0)
            run(play, now);
    }
}

static nanos wake_time(const struct play *play)
{
    if (play->mode == PLAY_RUNNING || play->mode == PLAY_ENDING)
        return pace_wake(&play->pace);
    if (play->mode == PLAY_COUNTING)
        return play->next_count;
    return has_unsaved_play(play) ? play->next_flush : NEVER;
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

static void play_until_left(struct play *play)
{
    if (play->request.autopilot) /* so that the ready screen is not sent for nothing */
        run_ticks(play, clock_now());
    play_show(play);
    while (play->mode != PLAY_LEAVING) {
        struct event event = terminal_wait(wake_time(play));
        nanos now = clock_now();
        enum play_mode was = play->mode;
        watch_for_trouble(play, event.kind, now);
        bool frame_due = run_ticks(play, now);
        save_when_due(play, now);
        handle(play, event, now);
        advance_mode(play, now);
        if (play->journal.taken && play->mode != PLAY_LEAVING) {
            panel_tell("This game has been resumed somewhere else.");
            play->mode = PLAY_LEAVING;
        }
        if (play->mode != PLAY_LEAVING &&
            (frame_due || play->mode != was || play->mode != PLAY_RUNNING))
            play_show(play);
    }
    say_farewell(play);
    journal_close(&play->journal);
    match_free(&play->match);
}

void play_new(struct arcade *arcade, struct setup *setup, struct play_request request)
{
    struct play play = {.arcade = arcade, .request = request};
    begin(&play, setup);
    play_until_left(&play);
}

void play_resumed(struct arcade *arcade, struct match *match, struct journal *journal)
{
    struct play play = {.arcade = arcade,
                        .request.record_fd = -1,
                        .journal = *journal,
                        .mode = PLAY_PAUSED,
                        .why_paused = "Your game is as you left it."};
    match_move(&play.match, match);
    keyboard_reset(&play.keyboard, play.match.setup.rules);
    play.best_score = scores_best(arcade->home, &play.match, play.match.now->piloted);
    play_until_left(&play);
}
