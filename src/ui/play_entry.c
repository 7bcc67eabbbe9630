/* The ways in to the play screen. */
#include "ui/panel.h"
#include "ui/play_state.h"

void play_new(struct arcade *arcade, const struct setup *setup, struct play_request request)
{
    struct play play = {.arcade = arcade, .request = request};
    play_begin(&play, *setup);
    play_until_left(&play);
}

struct after_race play_race(struct arcade *arcade, const struct setup *setup, bool autopilot)
{
    struct play play = {.arcade = arcade, .request = {.autopilot = autopilot, .record_fd = -1}};
    struct setup shared = *setup;
    shared.seed = arcade->seats.own.start.seed;
    shared.seed_is_chosen = true;
    race_enter(&play.race, &arcade->seats, arcade->home->data, &play.match);
    play_begin(&play, shared);
    play_race_count_down(&play);
    play_until_left(&play);
    race_close(&play.race);
    return play.after;
}

void play_beside(struct arcade *arcade, const char *path)
{
    struct rival rival;
    struct problems problems = {0};
    struct choices choices = arcade_choices(arcade, NULL);
    if (!rival_open(&rival, path, &choices, &problems)) {
        panel_tell(problems.first);
        return;
    }
    struct setup setup = rival_setup(&rival);
    play_new(arcade, &setup, (struct play_request){.record_fd = -1, .ghost = &rival});
    rival_close(&rival);
}

static void play_from_pause(struct arcade *arcade, const struct match *match,
                            const struct journal *journal, const char *why)
{
    struct play play = {.arcade = arcade,
                        .request.record_fd = -1,
                        .match = *match,
                        .journal = *journal,
                        .mode = PLAY_PAUSED,
                        .why_paused = why};
    keyboard_reset(&play.keyboard, play.match.setup.rules);
    play.before = scores_standing(arcade->home, &play.match.setup, play.match.now->piloted);
    play_until_left(&play);
}

void play_resumed(struct arcade *arcade, const struct match *match, const struct journal *journal)
{
    play_from_pause(arcade, match, journal, "Your game is as you left it.");
}

void play_taken_over(struct arcade *arcade, const struct timeline *timeline, int record_fd)
{
    enum { TICKS_PER_FLUSH = 600 };
    struct setup setup = timeline->shown.setup;
    setup.is_takeover = setup.seed_is_chosen = true;
    setup.is_daily = false;
    setup.recorded[0] = '\0';
    memcpy(setup.player, arcade->config.player, sizeof setup.player);
    struct match match;
    struct journal journal;
    match_start(&match, &setup);
    journal_start(&journal, arcade->home, &match, record_fd);
    for (int64_t tick = 1; tick <= timeline->shown.progress->ticks; tick++) {
        history_play(&timeline->runner->history, &match, tick);
        journal_tick(&journal, &match);
        if (tick % TICKS_PER_FLUSH == 0)
            journal_flush(&journal, &match);
    }
    journal_pause(&journal, &match);
    match.now->piloting = false;
    play_from_pause(arcade, &match, &journal, "It is your game now, and unranked.");
}
